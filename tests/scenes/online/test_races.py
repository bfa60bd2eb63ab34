"""A race in the window: its own moves show at once, and the server has the last word."""

from game.sessions import progress
from game.squall.puzzles import answer
from tests.support.rooms import FULL_DISK
from tests.support.screens import invite, online_race, run_ahead


def solve(window):
    playback = window.scene.playback
    for move in answer(playback.history.state.puzzle):
        playback.move(move)
    return window.wait(0.3)


def lanes(window):
    return [node.name for node in window.nodes("text") if " solved, " in node.name]


def test_a_race_needs_two_and_counts_down(window):
    board = invite(window, race=True)
    assert "A race needs two players." in window.click("Start the race").text
    board.friend()
    window.wait().press("enter").wait(1.2)
    assert "2 The race is about to start." in [node.name for node in window.nodes("status")]


def test_a_race_of_three_to_its_end_and_the_next(window):
    board, (ben, cleo) = online_race(window)
    solve(solve(window)).press("n").wait()
    run_ahead(ben, 1)
    assert lanes(window.wait()) == [
        "You: 2 solved, 1 missed",
        "Ben: 1 solved, 0 missed",
        "Cleo: 0 solved, 0 missed",
    ]
    assert len(window.read(progress.unfinished_business)) == 1
    window.wait(185)
    board.tick()
    assert ("You win!" in window.wait().text, cleo.state["winner"]) == (True, 0)
    window.press("enter").wait(3.1)
    board.tick()
    assert lanes(window.wait())[0] == "You: 0 solved, 0 missed"
    assert ben.state["game"] == 2


def test_moves_made_while_the_line_is_down_show_at_once_and_arrive_once(window):
    board, (ben, _cleo) = online_race(window)
    board.deaf = True
    assert "Puzzle 3" in solve(solve(window)).text
    assert ben.state["players"][0]["solved"] == 0
    board.deaf = False
    board.cut_all()
    window.wait(2)
    assert (ben.state["players"][0]["solved"], "Puzzle 3" in window.text) == (2, True)


def test_coming_back_in_mid_race_takes_up_the_servers_puzzle_and_clock(window):
    online_race(window)
    solve(window).press("esc", "m").wait(60).press("5").wait().press("down", "right", "enter")
    window.wait(0.5)
    assert "Puzzle 2" in window.text
    assert 117 < window.table.seconds_left < 122


def test_a_move_that_the_server_refuses_is_taken_back(window):
    board, _rivals = online_race(window)
    board.deaf = True
    solve(window)
    board.tell(FULL_DISK)
    assert "Puzzle 1" in window.wait().text
    assert "The disk is full." in window.text


def test_a_refusal_gives_no_time_back(window):
    board, _rivals = online_race(window)
    left = window.wait(10).table.seconds_left
    board.tell(FULL_DISK)
    assert window.wait(0.3).table.seconds_left < left


def test_moves_made_in_another_tab_are_taken_up(window):
    board, (ben, _cleo) = online_race(window)
    board.other_tab().move("skip", "skip")
    assert "Puzzle 3" in window.wait().text
    solve(window)
    assert ben.state["players"][0]["solved"] == 1


def test_no_move_is_made_once_the_time_is_up(window):
    board, _rivals = online_race(window)
    window.wait(181).press("n").wait()
    assert "move" not in [message["type"] for message in board.sent]


def test_drumming_at_the_end_starts_no_new_race(window):
    board, (ben, _cleo) = online_race(window)
    window.wait(181)
    board.tick()
    window.wait(0.1).press("enter", "enter").wait()
    assert (ben.state["phase"], ben.state["game"]) == ("over", 1)

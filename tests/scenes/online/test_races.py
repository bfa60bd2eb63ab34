"""A race in the window: its own moves show at once, and the server has the last word."""

import pytest

from game.squall.puzzles import answer
from tests.support.devices import missed
from tests.support.rooms import FULL_DISK, LINK, Switchboard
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
    assert len(missed(window.app.store)) == 1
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
    solve(window).press("esc", "m").wait(60).press("m", "f").wait().press("down", "right", "enter")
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


def test_a_watcher_gets_a_seat_when_the_race_ends_and_so_does_a_latecomer(window):
    board, (ben, cleo) = online_race(window)
    watcher = board.friend("Di")
    assert watcher.state["seat"] is None
    ben.act("resign")
    cleo.act("resign")
    window.press("esc", "q", "y").wait()
    assert (watcher.state["seat"], board.friend("Ed").state["seat"]) == (3, 4)
    assert "Ed: in the next race" in [node.name for node in window.wait().nodes("text")]


def test_the_race_ends_soon_after_the_last_who_is_there_has_finished(window):
    board, (ben,) = online_race(window, ["Ben"])
    ben.leave()
    assert "The rest are away." in solve(window).press("esc", "q", "y").wait(11).text
    board.tick()
    assert "You win!" in window.wait().text


def test_a_guest_starts_the_race_when_the_maker_has_gone(window):
    board = Switchboard(window)
    ben, cleo = board.friend("Ben", {"mode": "squall"}), board.friend("Cleo")
    window.app.router.open_code(LINK)
    assert "Start the race" not in window.wait().press("enter").wait().text
    ben.leave()
    assert "anyone may start" in window.wait().text
    window.click("Start the race")
    assert cleo.state["phase"] == "playing"


@pytest.mark.parametrize(
    ("solved", "skips", "why"),
    [
        (2, 0, "Ben solved the most."),
        (1, 1, "Level on puzzles solved, but Ben missed fewer."),
        (1, 0, "Level on solved and missed, but Ben got there first."),
    ],
)
def test_the_result_says_why_the_winner_won(window, solved, skips, why):
    _board, (ben,) = online_race(window, ["Ben"])
    run_ahead(ben, solved)
    ben.act("resign")
    solve(window.wait()).wait().press(*"n" * skips).wait().press("esc", "q", "y").wait()
    assert why in window.text
    assert lanes(window) == [f"Ben: {solved} solved, 0 missed", f"You: 1 solved, {skips} missed"]


def test_time_that_the_server_gives_back_is_taken_up_even_after_the_clock_ran_out(window):
    board, _rivals = online_race(window)
    stopped = next(iter(board.rooms.values())).state_for(0)
    board.deaf = True
    for _ in range(37):
        board.tell('{"type": "pong"}')
        window.wait(5)
    assert window.table.seconds_left == 0
    board.tell(stopped)
    assert window.wait(0.2).table.seconds_left > 175
    assert "Puzzle 2" in window.press("n").wait().text

"""The player learns a cost before paying it, and finds their place again."""

from datetime import date, timedelta

import pytest

from game import twofiftysix
from game.catalog import mode_at
from game.links.codes import read_link
from game.progress import queries
from game.sessions.rivals import with_result
from tests.support import screens
from tests.support.games import losing_moves, perfect_moves

HUNT = "sonar-easy-8x4-s-zz"


def cost(window, label):
    """What the button says, both on its face and to a screen reader."""
    said = next(node.value for node in window.nodes("button") if node.name == label)
    area = window.button(label).area
    assert not said or said in [
        each.text for each in window.labels() if area.holds(each.area.centre)
    ]
    return said


def win(window):
    game = window.game
    if isinstance(game, twofiftysix.Game):
        return window.play(twofiftysix.solve(game)).wait()
    for cell in game.chart.grid.cells_in(game.fleet):
        window.click(window.table.board.cell_area(cell))
    return window.wait()


def lose(window):
    return window.play(losing_moves(window.game)).wait()


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)], ids=["desktop", "phone"])
@pytest.mark.parametrize("code", ["stacks-4", "charts-20", "charts-d5", "stacks-64-a"])
def test_the_table_shows_the_try_and_a_control_says_so_before_it_begins_one(window, size, code):
    def costs():
        return [cost(window.wait(), label) for label in ("Undo", "Restart", "Hint")]

    window.resize(*size).start(code)
    assert costs() == ["", "", "−1 star"]
    for move in perfect_moves(window.game)[:2]:
        window.table.playback.move(move)
    assert costs() == ["", "try 2", "−1 star"]
    window.click("Undo")
    assert (costs(), "Try 1" in window.text) == (["try 2", "try 2", "−1 star"], True)
    window.click("Undo")
    assert (costs(), "Try 2" in window.text) == (["", "", ""], True)
    assert win(window).scene.ending.stars == 2


def test_a_hunt_says_that_help_costs_its_best(window):
    window.start(HUNT)
    window.press("enter").wait()
    assert (cost(window, "Hint"), cost(window, "Undo")) == ("no best", "no best")
    window.click("Hint").wait()
    assert (cost(window, "Hint"), cost(window, "Undo")) == ("", "")


def test_undo_says_its_cost_in_classic_256(window):
    screens.classic(window)
    assert cost(window.press("left").wait(), "Undo") == "no best"


def test_the_pause_says_what_restart_and_export_cost_in_a_hunt(window):
    window.start(HUNT)
    window.press("enter").wait().press("esc")
    assert (cost(window, "Restart"), "Seed" in window.text) == ("no best", False)
    assert (cost(window.click("More"), "Export"), "Seed zz." in window.text) == ("no best", True)


@pytest.mark.parametrize(("reviewed", "stars"), [(False, 2), (True, 1)])
def test_the_review_of_a_loss_is_a_full_hint_and_says_so_first(window, reviewed, stars):
    window.start("stacks-4")
    assert (cost(lose(window), "Try again"), cost(window, "Undo")) == ("try 2", "try 2")
    assert cost(window.click("More"), "Review") == "−1 star"
    window.press(*["v"] * reviewed).wait().press("esc").wait().click("Try again")
    assert win(window).scene.ending.stars == stars


@pytest.mark.parametrize("code", ["stacks-4", "charts-5", "stacks-d5"])
def test_the_solution_is_asked_about_and_then_played_out(window, code):
    window.start(code)
    assert cost(window.press("esc"), "Show the solution") == "no stars"
    assert "with no stars" in window.click("Show the solution").text
    assert window.history.position == 0
    window.press("y").wait(0)
    assert window.table.playback.shown < window.history.position
    ending = window.wait(30).scene.ending
    assert (ending.title, ending.stars, ending.good) == ("The solution", None, False)


def test_the_solution_gets_no_send_off(window, monkeypatch):
    heard = []
    monkeypatch.setattr(window.app.sounds, "play", lambda name, *rest: heard.append(name))
    window.start("stacks-1")
    table = window.table
    assert window.press("esc", "l", "y").wait(30).scene.ending.title == "The solution"
    assert table.berth.waiting
    assert not [name for name in heard if name.startswith("horn")]


@pytest.mark.parametrize("end", [win, lose])
@pytest.mark.parametrize("code", ["stacks-4", "stacks-d5", "stacks-r4-a", "stacks-64-a"])
def test_an_ending_has_at_most_four_buttons_and_the_map_is_among_them(window, code, end):
    window.start(code)
    names = [button.label for button in end(window).scene.widgets]
    assert (len(names) <= 4, "Map" in names, "Export" in names) == (True, True, False)


def test_one_press_shares_the_card_from_either_dailys_ending(window):
    link = with_result("day-5", "2034t2s95x0")
    window.app.store.write(*read_link(link).facts)
    window.start("stacks-d5")
    window.click("Play")
    assert "A friend's result to beat: Stacks ★★" in window.wait().text
    assert "Stacks: 1 try to their 2." in win(window).text
    window.click("Copy the card")
    assert "Split & Sink #5\nStacks ★★★\n" in window.host.clipboard.paste()
    assert window.app.toast.text == "The card is copied."
    window.start("charts-d5")
    win(window).wait(9).click("Copy the card")
    assert "\nCharts ★★★" in window.host.clipboard.paste()


def test_the_code_of_an_unfinished_game_resumes_it_with_its_clock(window):
    window.start("charts-easy-q1")
    window.step(120)
    window.press("esc", "m").step(500)
    window.start("charts-easy-q1")
    assert "Time 2:00" in window.text
    win(window)
    (result,) = window.read(queries.results, mode_at("battleship/charts"))
    assert 120 < result.seconds < 125
    assert not result.repeated


@pytest.mark.parametrize("code", ["stacks-1", "charts-1"])
@pytest.mark.parametrize("pause", [0.02, 0.3], ids=["at-once", "drumming"])
def test_keys_pressed_as_a_puzzle_ends_do_not_pass_the_ending(window, code, pause):
    window.start(code)
    for move in perfect_moves(window.game):
        window.table.playback.move(move)
    for key in ("h", "enter", "h", "enter", "enter"):
        window.press(key).step(pause)
    assert "Puzzle 1 solved" in window.wait().text
    assert "Puzzle 2 " in window.press("enter").wait().text


def test_a_daily_that_is_left_over_midnight_counts_for_its_day(window, monkeypatch):
    today = [date(2026, 12, 25)]
    monkeypatch.setattr("game.clock.today", lambda: today[0])
    window.start("stacks-d359")
    first, *rest = twofiftysix.solve(window.game)
    window.play([first])
    today[0] += timedelta(1)
    window.press("esc", "m").wait()
    window.start("stacks-d359")
    assert "Streak: 1 day." in window.play(rest).wait().text

"""The player learns a cost before paying it, and finds their place again."""

from datetime import date, timedelta

import pytest

from game import twofiftysix
from game.catalog import mode_at
from game.sessions.daily import Daily
from game.storage import queries
from tests.support import screens
from tests.support.games import worst_moves
from tests.support.screens import CHARTS, STACKS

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
    return window.play(worst_moves(window.game)).wait()


def tile(window, label):
    return window.wait(0).button(label).detail


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)], ids=["desktop", "phone"])
@pytest.mark.parametrize(
    ("code", "hint", "undo"),
    [
        ("stacks-4", "1 star only", ""),
        ("charts-4", "1 star only", ""),
        ("charts-day-2026-01-05", "1 star only", ""),
        ("stacks-r7-k7m2", "1 star only", ""),
        ("stacks-64-a", "no best", ""),
        ("charts-easy-a", "no best", ""),
        (HUNT, "no best", "no best"),
    ],
)
def test_hint_and_undo_say_their_cost_until_it_is_paid(window, size, code, hint, undo):
    window.resize(*size).start(code)
    window.press("left" if code.startswith("stacks") else "enter").wait()
    assert window.history.can_undo
    assert (cost(window, "Hint"), cost(window, "Undo")) == (hint, undo)
    window.click("Hint").wait()
    assert (cost(window, "Hint"), cost(window, "Undo")) == ("", "")


def test_undo_says_its_cost_in_classic_256(window):
    screens.classic(window)
    assert cost(window.press("left").wait(), "Undo") == "no best"


def test_the_pause_says_what_restart_and_export_cost_in_a_hunt(window):
    window.start(HUNT)
    window.press("enter").wait().press("esc")
    assert (cost(window, "Restart"), cost(window, "Export")) == ("no best", "no best")


def test_restart_after_a_hint_puts_the_stars_at_stake_again(window):
    window.start("stacks-37")
    window.press("h").wait().click("Restart")
    assert cost(window, "Hint") == "1 star only"
    assert win(window).scene.ending.stars == 3


def test_a_loss_a_review_and_try_again_leave_three_stars_to_win(window):
    window.start("stacks-4")
    lose(window).press("v").wait().press("esc").wait().click("Try again")
    assert win(window).scene.ending.stars == 3


@pytest.mark.parametrize(("steps", "said", "stars"), [(0, "", 3), (1, "1 star only", 1)])
def test_a_retry_from_the_middle_of_a_review_is_a_hint_and_says_so(window, steps, said, stars):
    window.start("stacks-4")
    win(window).press("v").wait().press("home", *["right"] * steps)
    assert cost(window, "Retry from here") == said
    assert win(window.click("Retry from here")).scene.ending.stars == stars


@pytest.mark.parametrize("leave", [("esc", "m"), ("esc", "n", "esc", "esc", "m")], ids=str)
def test_the_code_of_an_unfinished_game_resumes_it_with_its_clock(window, leave):
    window.start("charts-easy-q1")
    window.step(120)
    window.press(*leave).step(500)
    window.press("c").type("charts-easy-q1").press("enter")
    assert "Time 2:00" in window.text
    win(window)
    (result,) = window.read(queries.results, mode_at("battleship/charts"))
    assert 120 < result.seconds < 125
    assert not result.repeated


def test_a_daily_that_is_left_over_midnight_counts_for_its_day(window, monkeypatch):
    today = [date(2026, 12, 25)]
    monkeypatch.setattr("game.sessions.clock.today", lambda: today[0])
    window.press("d", "1")
    first, *rest = twofiftysix.solve(window.game)
    window.play([first])
    today[0] += timedelta(1)
    window.press("esc", "m").wait()
    window.start(Daily(mode_at("256/stacks"), "2026-12-25").code)
    assert "Streak: 1 day." in window.play(rest).wait().text


@pytest.mark.parametrize(
    ("key", "mode", "daily"), [(STACKS, "Stacks", "1"), (CHARTS, "Charts", "2")]
)
@pytest.mark.parametrize("solved", [False, True], ids=["half-played", "reached"])
def test_playing_a_daily_leaves_the_place_on_the_ladder(window, key, mode, daily, solved):
    window.start(f"{mode.lower()}-{26 - solved}")
    if solved:
        win(window).press("enter").wait()
    else:
        window.press("left", "enter")
    window.press("esc", "m", "d", daily, "left", "enter", "esc", "m")
    assert tile(window, mode).startswith("Puzzle 26 ")
    win(window.press("d", daily, "t")).press("esc", "esc")
    assert tile(window, mode).startswith("Puzzle 26 ")
    assert "Puzzle 26 " in window.press(key).text


@pytest.mark.parametrize("code", ["stacks-1", "charts-1"])
@pytest.mark.parametrize("pause", [0.02, 0.3], ids=["at-once", "drumming"])
def test_keys_pressed_as_a_puzzle_ends_do_not_pass_the_ending(window, code, pause):
    window.start(code)
    while not window.history.state.status.over:
        window.press("h").wait(0)
        if code.startswith("stacks"):
            window.press(next(b.key for b in window.table.buttons.values() if b.primary))
    for key in ("h", "enter", "h", "enter", "enter"):
        window.press(key).step(pause)
    assert "Puzzle 1 solved" in window.wait().text
    assert "Puzzle 2 " in window.press("enter").wait().text

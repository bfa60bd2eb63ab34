"""Nothing is lost without a word first."""

from game import twofiftysix
from game.sessions import clock
from tests.support import screens
from tests.support.games import worst_moves

THIRD_STAR = "costs the third star"


def test_a_marked_ship_says_what_it_risks_but_not_in_a_trial_or_in_free_play(window):
    for code, moves, warns in (
        ("charts-32", [], True),
        ("charts-33", ["suppose"], False),
        ("charts-easy-k7m2", [], False),
    ):
        table = window.start(code)
        ship = window.game.chart.grid.cells_in(window.game.fleet)[0]
        table.playback.move(*moves, f"ship {ship}")
        assert (THIRD_STAR in window.wait().text) == warns


def test_restart_says_when_redo_will_not_bring_the_moves_back(window):
    window.start("stacks-14")
    assert window.press("left").wait().button("Restart").cost == ""
    assert window.press("h").wait().button("Restart").cost == "no redo"
    assert not window.press("t").history.can_redo


def test_a_win_after_a_loss_says_that_the_loss_stands(window):
    screens.stacks(window)
    win = twofiftysix.solve(window.game)
    window.play(worst_moves(window.game)).wait(2).press("t").wait().play(win).wait(2)
    assert "first ending counts" in window.text


def test_the_cover_warns_once_a_fleet_would_be_lost(window):
    assert window.press(screens.FRIENDS, "h", "enter").wait().button("Menu").cost == ""
    window.press("enter", "r", "s").wait()
    assert window.button("Menu").cost == "the placing is lost"


def test_the_menu_shows_a_daily_that_is_half_played(window):
    window.start(f"stacks-day-{clock.today()}")
    assert window.press("left", "esc", "m").wait().button("Today").detail == "Continue"

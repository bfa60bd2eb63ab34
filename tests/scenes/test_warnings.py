"""Nothing is lost without a word first."""

from game.progress import days
from tests.support import screens


def test_a_press_that_would_take_back_an_older_ship_says_so_and_waits_for_a_second(window):
    table = window.start("charts-32")
    first, second, *_ = window.game.chart.grid.cells_in(window.game.fleet)
    for move in (f"ship {first}", f"ship {second}", f"clear {first}"):
        table.playback.move(move)
    assert ("would begin try 2" in window.wait().text, window.history.position) == (True, 2)
    table.playback.move(f"clear {first}")
    assert ("Try 2" in window.wait().text, window.history.position) == (True, 3)


def test_the_cover_warns_once_a_fleet_would_be_lost(window):
    assert window.press(screens.FRIENDS, "h", "enter").wait().button("Menu").cost == ""
    window.press("enter", "r", "s").wait()
    assert window.button("Menu").cost == "the placing is lost"


def test_the_menu_shows_a_daily_that_is_half_played(window):
    window.start(f"stacks-d{days.number_of(days.today())}")
    assert "Continue" in window.press("left", "esc", "m").wait().text

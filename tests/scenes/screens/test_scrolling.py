"""Pages that are longer than a phone."""

import pytest

from tests.support.driver import driving
from tests.support.screens import SCREENS

LONG = ("day-compared", "progress", "options", "statistics", "battleship-setup", "256-rules")


@pytest.mark.parametrize("size", [(320, 568), (750, 300)], ids=str)
@pytest.mark.parametrize("screen", LONG)
def test_the_title_and_the_way_back_stay_in_place(tmp_path, screen, size):
    with driving(tmp_path, size) as phone:
        SCREENS[screen](phone)
        page = phone.wait().scene
        page.column.scroll_to(0)
        heading, back = phone.nodes("heading")[0], page.back_button.area
        assert page.column.scroll_to(page.column.overflow)
        assert phone.nodes("heading")[0] == heading
        assert phone.tap(back).scene is not page


def test_what_has_passed_under_the_header_cannot_be_pressed(tmp_path):
    with driving(tmp_path, (320, 568)) as phone:
        page = SCREENS["day-compared"](phone).wait().scene
        strip = phone.button("Stacks")
        assert page.column.scroll_to(strip.area.y)
        phone.redraw()
        assert strip.area.holds(under := (160, 20))
        assert phone.tap(under).wait().scene is page


@pytest.mark.parametrize("size", [(320, 568), (1280, 720)], ids=str)
def test_the_calendars_signs_have_a_legend(window, size):
    assert "Stacks Charts Streak" in SCREENS["day-past"](window).resize(*size).wait().text

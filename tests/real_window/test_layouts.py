"""Real key codes, under real keyboard layouts."""

import time

import pytest

from tests.support.databases import stored_record
from tests.support.xserver import eventually

# X's codes for places on the keyboard, named as they are on an American one.
THREE, FOUR, A, M, COMMA, C, V = 12, 13, 38, 58, 59, 54, 55
PAD_2, PAD_4, PAD_7, PAD_POINT, NUM_LOCK = 88, 83, 79, 91, 77


def players_shots():
    return stored_record().get("moves", [])[::2]


@pytest.mark.parametrize(("layout", "comma"), [("fr", M), ("ru", COMMA)])
def test_a_cell_is_typed_on_the_digit_row_and_on_the_pad(real_window, layout, comma):
    with real_window("--code", "sonar-normal-8x4-s-k7m2", layout=layout) as window:
        eventually(stored_record)
        window.press(THREE, comma, FOUR, "Return", PAD_4, "Return")
        window.press(NUM_LOCK, PAD_2, PAD_POINT, PAD_7, "Return")
        eventually(lambda: len(players_shots()) == 3)
    assert players_shots() == ["3,4", "2,4", "2,7"]


def test_with_only_a_russian_layout_shortcuts_type_no_letter(real_window):
    with real_window("256", layout="ru") as window:
        window.press(A, C, V, f"ctrl+{A}", f"ctrl+{C}", "End", f"ctrl+{V}", "Return")
        assert eventually(stored_record)["player"] == "фсмфсм"


def test_a_held_key_stays_with_the_screen_where_it_began(real_window):
    with real_window() as window:
        window.xdotool("keydown", THREE)
        time.sleep(1.5)
        window.xdotool("keyup", THREE)
        window.press("Return")
        assert eventually(stored_record)["player"] == "Player"

"""The names of the modes, and the chapters of their ladders."""

import pytest

from game.catalog import MODES, mode_at, mode_names


def test_a_title_names_its_game_only_where_two_modes_share_it():
    assert [spec.full_title for spec in MODES] == [
        "Stacks",
        "256 · Classic",
        "Sonar",
        "Charts",
        "Battleship · Classic",
        "Squall",
        "Night shift",
        "Two players",
    ]


def test_the_modes_that_a_flag_may_name():
    assert mode_names("battleship") == ["classic", "sonar", "charts"]


def test_which_records_show_what_the_player_may_not_see():
    assert [spec.key for spec in MODES if not spec.hides] == ["256/stacks", "battleship/charts"]


@pytest.mark.parametrize(
    ("number", "name", "has_lesson"),
    [
        (1, "First cargo", True),
        (12, "First cargo", False),
        (13, "Narrow quay", True),
        (48, "Deep water", False),
        (49, "Ferry", True),
        (61, "Trim", True),
        (73, "Salvage", True),
        (84, "Salvage", False),
    ],
)
def test_a_chapter_has_twelve_puzzles_and_a_lesson_on_its_first(number, name, has_lesson):
    chapter, lesson = mode_at("256/stacks").chapter_of(number)
    assert (chapter.name, lesson) == (name, chapter.lesson if has_lesson else "")

import json

import pytest

from game.battleship import Cell
from game.storage.records import parse_record
from sprites.battleship.cells import Kind
from tests.support.games import RECORD_CHART
from tests.support.screens import CHARTS


@pytest.fixture
def at(window):
    """On a chart of 3×3 whose one ship is at 2,1."""
    table = window.begin(parse_record(json.dumps(RECORD_CHART)).history.states[0])
    return lambda x, y: table.board.cell_area(Cell(x, y))


def test_a_click_marks_a_ship_and_a_right_click_water_and_again_takes_it_away(window, at):
    for secondary in (False, True):
        window.click(at(2, 2), secondary).click(at(2, 2), secondary)
    assert window.history.moves == ["ship 2,2", "clear 2,2", "water 2,2", "clear 2,2"]


def test_a_drag_is_one_move_that_spares_ships_and_pings_and_can_rub_out(window, at):
    window.click(at(0, 2)).drag(at(0, 0), at(0, 2), at(2, 2))
    assert window.game.marks == ["...", "~..", "O~~"]
    assert window.drag(at(2, 2), at(0, 2)).game.marks == ["...", "~..", "O.."]
    assert window.press("u", "u").game.marks == ["...", "...", "O.."]


def test_a_click_on_a_ping_marks_the_water_inside_its_ring(window, at):
    assert window.click(at(0, 0)).click(at(0, 0)).game.marks == [".~~", "~~.", "~.."]
    assert window.history.position == 1


def test_a_whole_chart_by_keyboard(window, at):
    window.press("enter", "down", "down", "right", "w", "delete", "right", "up", "space").wait()
    assert window.history.moves[1:] == ["water 1,2", "clear 1,2", "ship 2,1"]
    assert "Solved!" in window.text


def test_only_a_clue_that_is_visibly_broken_shows_it_and_one_that_is_met_dims(window, at):
    def ping():
        return window.table.board.look(Cell(0, 0)).kind

    assert ping() is Kind.PING
    assert "the count of row 1 is not met" in window.click(at(1, 2)).message
    assert ping() == Kind.EXPLAINED_PING
    assert (window.click(at(1, 0)).message, ping()) == (
        "Too many ships: 2 are marked, and the chart holds 1.",
        Kind.BROKEN_PING,
    )


def test_a_hint_explains_a_step_and_a_second_press_takes_it(window, at):
    window.click(at(1, 2)).press("h").wait()
    assert (window.table.advice.step, window.history.position) == ("mistake", 1)
    assert window.table.advice.reason in window.text
    assert (window.press("h").game.ships, window.table.advice) == (0, None)


def test_hints_alone_solve_the_first_chart_for_one_star_and_it_can_be_reviewed(window):
    window.press(CHARTS)
    while window.screen == "table":
        window.press("h").wait()
    assert window.scene.ending.stars == 1
    assert window.press("v").wait().scene.analysis.bars[-1].height == 1
    assert "Puzzle 1 " in window.press("esc", "t").text
    assert not window.frame.session.record.helped

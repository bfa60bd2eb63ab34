import json
import re
from collections import Counter
from itertools import combinations

import pytest

from game.battleship import Cell
from game.battleship.charts import Mark
from game.battleship.charts.pointing import Pointing
from game.storage.records import parse_record
from sprites.battleship.cells import Kind, in_words
from tests.scenes.test_seeing import forms_in
from tests.support.games import RECORD_CHART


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
    assert "a clue on a diamond is not met" in window.click(at(1, 2)).message
    assert ping() == Kind.EXPLAINED_PING
    assert (window.click(at(1, 0)).message, ping()) == (
        "Too many ships: 2 are marked, and the chart holds 1.",
        Kind.BROKEN_PING,
    )


def test_a_hint_points_at_a_wrong_mark_and_takes_it_away(window, at):
    window.click(at(1, 2)).press("h").wait().press("h").wait()
    assert window.table.pointing.marks == ((Mark.CLEAR, window.game.ships),)
    assert "This mark is wrong." in window.text
    window.press("h").wait().press("h").wait()
    assert (window.game.ships, window.table.pointing) == (0, None)


def test_a_press_in_a_berth_marks_all_its_water_and_a_second_shows_ships_that_touch(window):
    board = window.start("charts-49").board
    window.click(board.cell_area(Cell(1, 0))).click(board.cell_area(Cell(0, 1)))
    assert window.game.marks[:2] == ["~O~.", "~~~."]
    assert (board.look(Cell(2, 1)).moored, board.look(Cell(2, 2)).moored) == (True, False)
    assert window.click(board.cell_area(Cell(0, 1))).message == "Two ships touch, and none may."
    assert board.look(Cell(1, 0)).kind is board.look(Cell(0, 1)).kind is Kind.CROWDED_SHIP


def test_land_ignores_a_press_and_a_drag_passes_over_it(window):
    at = window.start("charts-61").board.cell_area
    window.click(at(Cell(0, 2))).click(at(Cell(0, 2)), True).drag(at(Cell(0, 2)), at(Cell(3, 2)))
    assert window.history.moves == ["water 2,2 3,2"]


def test_an_echo_counts_the_ships_on_its_ring(window):
    board = window.start("charts-73").board
    window.click(board.cell_area(Cell(3, 1)))
    assert [(look.echo, look.hits) for look in map(board.look, [Cell(0, 0), Cell(2, 0)])] == [
        (2, 0),
        (2, 1),
    ]
    assert in_words(board.look(Cell(2, 0))) == "ping 2, echo 2"


def test_a_solved_chart_has_all_its_water_filled(window, at):
    board = window.table.board
    window.click(at(2, 1)).wait()
    kinds = Counter(board.look(cell).kind for cell in window.game.chart.grid.cells)
    assert kinds == {Kind.RULED_OUT: 7, Kind.MARKED_SHIP: 1, Kind.EXPLAINED_PING: 1}


def test_the_signs_of_a_hint_differ_in_shape(window):
    table = window.start("charts-3")
    cell, bit = Cell(1, 1), window.game.chart.grid.bit(Cell(1, 1))
    pointings = [Pointing(marks=((mark, bit),)) for mark in Mark]
    pointings += [Pointing(dotted=bit), Pointing(crossed=bit), Pointing(ghosts=(cell,))]
    signs = []
    for pointing in pointings:
        table.point_at(pointing)
        signs.append(forms_in(window.press("tab"), table.board.cell_area(cell)))
    assert all(a - b and b - a for a, b in combinations(signs, 2))


@pytest.mark.parametrize("number", [60, 72, 84])
def test_every_slide_is_drawn_on_a_small_phone_with_no_coordinate(window, number):
    window.resize(320, 568).start(f"charts-{number}")
    for _press in range(220):
        if window.screen == "table":
            assert not re.search(r"\d,\d", window.press("h").wait().text)
    assert window.game.status.over

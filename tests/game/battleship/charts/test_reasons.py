"""Which step a hint picks, and the sentence that explains it."""

import pytest

from game import RNG
from game.battleship import Cell
from game.battleship.charts import Buoy, Game, Line, puzzle, reasons
from game.battleship.charts.hints import advise
from game.battleship.charts.position import Need
from game.battleship.charts.what_if import Link, Trial
from game.battleship.grid import grid_of
from game.work import finish
from tests.game.battleship.charts.playing import after, chart, random_chart, walk


@pytest.mark.parametrize(
    ("number", "reason"),
    [
        (15, "Column 2 needs 1 more ship and has only 1 open cell. It is a ship."),
        (15, "Row 4 needs no more ships, so its open cells are water."),
        (19, "Row 2 needs 2 more ships and has only 2 open cells. They are ships."),
        (
            25,
            "Column 0 needs 1 more ship, and this clue can only get its ship there: ping 0,1. "
            "The column's other cells are water.",
        ),
        (
            35,
            "These share no open cell and take the last 6 ships: "
            "ping 6,6; ping 7,8; row 0; row 1; row 2; column 2. The rest is water.",
        ),
        (
            38,
            "A ship at 2,0 would force ships at 0,1 and 0,2. That would use up the fleet. "
            "Row 1 would fall short, so 2,0 is water.",
        ),
        (
            40,
            "A ship at 4,2 would force one at 4,5. Row 2 would be full. Row 5 would be full. "
            "Column 3 would fall short, so 4,2 is water.",
        ),
        (
            43,
            "A ship at 4,7 would force one at 4,6. Row 6 would be full. Row 7 would be full. "
            "The ping at 1,7 would get no ship, so 4,7 is water.",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_reason_met_on_the_ladder(number, reason):
    assert reason in [hint.reason for _game, hint in walk(puzzle(number))]


def test_the_last_open_cells_hold_the_last_ships():
    game = after(Game(chart(2, 2), fleet=0b0011), "water 0,1 1,1")
    assert finish(advise(game)).reason == (
        "2 ships are still hidden, and only 2 cells are open. They are ships."
    )


def test_many_full_lines_are_not_listed_and_the_sea_can_be_what_breaks():
    sea = Need(0b111_111_111, 2, True, 0, None)
    full = [Need(0, 1, True, 0, Line(False, y, 1)) for y in range(3)]
    assert reasons.what_if(Trial((Link(0b10, sea),)), full, grid_of(3)) == (
        "Suppose a ship at 1,0. Lines through them would be full. "
        "The fleet would not fit, so 1,0 is water."
    )


def test_a_ping_comes_before_a_line_and_a_line_before_the_sea():
    game = Game(chart(3, 1, [(0, 0, 1)], {0: 1}), fleet=0b10)
    assert finish(advise(after(game, "water 2,0 0,1"))).clues == (Buoy(Cell(0, 0), 1),)
    game = Game(chart(2, 1, rows={0: 1}), fleet=0b01)
    assert finish(advise(after(game, "water 1,0 0,1 1,1"))).clues == (Line(False, 0, 1),)


def test_a_step_that_finds_ships_comes_before_one_that_finds_water():
    game = Game.start(chart(2, 2, rows={0: 0, 1: 2}))
    assert str(finish(advise(game)).move) == "ship 0,1 1,1"


def test_the_overlap_with_the_fewest_clues_comes_first():
    """Row 0 needs two ships, which two pings claim. Row 6 needs one, which one ping claims."""
    made = chart(7, 5, [(1, 0, 1), (5, 0, 1), (1, 6, 1)], {0: 2, 6: 1})
    ships = [Cell(0, 0), Cell(4, 0), Cell(0, 6), Cell(3, 3), Cell(4, 3)]
    game = after(Game(made, sum(map(made.grid.bit, ships))), "water 1,1 5,1 1,5")
    assert finish(advise(game)).clues == (Line(False, 6, 1), Buoy(Cell(1, 6), 1))


def test_a_longer_trial_is_on_the_clue_nearest_to_a_single_step():
    game = Game.start(random_chart(RNG("beyond", 321), 8, 10, 15, 80))
    moves = [str(hint.move) for _game, hint in walk(game) if "longer trial" in hint.reason]
    assert moves == [f"water {cell}" for cell in ("3,3", "2,2", "0,7", "4,7", "1,7", "3,7")]

from dataclasses import replace

import pytest

from game import BadInputError, IllegalMoveError, Status
from game.battleship import Cell
from game.battleship.charts import Buoy, Game, Line, Mark, Move
from game.battleship.charts.marks import Standing
from game.errors import UnreadableMoveError
from game.history import History
from tests.game.battleship.charts.playing import after, chart

PING, ROW, COLUMN = Buoy(Cell(0, 0), 3), Line(False, 1, 1), Line(True, 2, 1)


@pytest.fixture
def game():
    """Its ship is at 2,1."""
    return Game.start(chart(3, 1, [(0, 0, 3)], {1: 1}, {2: 1}))


def test_a_chart_knows_the_cells_of_its_clues(game):
    def cells(mask):
        return " ".join(map(str, game.chart.grid.cells_in(mask)))

    assert game.chart.clues == (PING, ROW, COLUMN)
    assert [cells(game.chart.cells_of(clue)) for clue in game.chart.clues] == [
        "2,1 1,2",
        "0,1 1,1 2,1",
        "2,0 2,1 2,2",
    ]
    assert cells(game.chart.inside(PING)) == "0,0 1,0 2,0 0,1 1,1 0,2"
    assert cells(game.chart.buoys) == "0,0"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"size": 0}, "'size' runs from 1 to 12"),
        ({"size": 10**9}, "'size' runs from 1 to 12"),
        ({"ships": 0}, "'ships' runs from 1 to 9"),
        ({"ships": 10}, "'ships' runs from 1 to 9"),
        ({"size": 12, "ships": 21}, "'ships' runs from 1 to 20"),
        ({"pings": (Buoy(Cell(3, 0), 1),)}, "'pings'.*0 to 2"),
        ({"pings": (Buoy(Cell(0, -1), 1),)}, "'pings'.*0 to 2"),
        ({"pings": (PING, PING._replace(distance=1))}, "'pings' has two at 0,0"),
        ({"pings": (Buoy(Cell(1, 1), 0),)}, "'distance' at 1,1"),
        ({"pings": (Buoy(Cell(1, 1), 3),)}, "'distance' at 1,1 .* at most 2"),
        ({"rows": (1, None)}, "length of 'rows'"),
        ({"columns": (None,) * 4}, "length of 'columns'"),
        ({"rows": (-1, None, None)}, "'rows' runs from 0 to 3"),
        ({"columns": (None, 4, None)}, "'columns' runs from 0 to 3"),
    ],
)
def test_a_misshapen_chart_is_refused_by_field(game, change, message):
    with pytest.raises(BadInputError, match=message):
        replace(game.chart, **change)


@pytest.mark.parametrize(
    ("text", "spelling"),
    [
        ("2,1", "ship 2,1"),
        (" 2  1 ", "ship 2,1"),
        ("SHIP\t2, 1", "ship 2,1"),
        ("Water (1, 2)", "water 1,2"),
        ("water( 1 , 2 )", "water 1,2"),
        ("clear 1;2", "clear 1,2"),
        ("ｗａｔｅｒ　１，２", "water 1,2"),
        ("water 2,2 (1, 1) 2,2 0,1", "water 2,2 1,1 0,1"),
    ],
)
def test_spellings(game, text, spelling):
    assert game.spelling(text) == spelling


@pytest.mark.parametrize("text", ["", "ship", "boat 1,1", "ships 1,1", "1 1 2 2", "1,1 2", "1,1,1"])
def test_an_unreadable_move_is_told_the_form(game, text):
    with pytest.raises(UnreadableMoveError, match=r"ship, water or clear.*0 to 2"):
        game.play(text)


def test_a_move_may_cover_the_largest_grid_but_not_run_on():
    everything = Move(Mark.CLEAR, chart(12, 1).grid.cells)
    assert Move.parse(str(everything), 12) == everything
    with pytest.raises(UnreadableMoveError, match="at most 1000 characters"):
        Move.parse("water" + " 1,1" * 250, 12)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("water 1,1 3,0", "0 to 2"),
        ("-1,0", "0 to 2"),
        (Move(Mark.WATER, (Cell(3, 0),)), "0 to 2"),
        ("ship 1,1 0,0", "0,0 holds a ping"),
    ],
)
def test_illegal_moves(game, move, message):
    with pytest.raises(IllegalMoveError, match=message):
        game.play(move)


def test_a_move_needs_a_cell(game):
    with pytest.raises(UnreadableMoveError):
        game.play(Move(Mark.WATER, ()))


def test_each_mark_replaces_the_last(game):
    game = after(game, "water 0,0 1,0 2,0", "ship 1,0 0,2 1,2", "water 0,2", "clear 2,0")
    assert game.marks == ["~O.", "...", "~O."]
    assert not game.ships & game.water
    assert game.play("clear 2,2") == (game, (Move(Mark.CLEAR, (Cell(2, 2),)),))


def test_it_is_solved_when_the_ship_marks_are_the_fleet_and_no_more(game):
    assert not after(game, "water 2,1").misplaced
    game = after(game, "1,1", "2,1")
    assert (game.status, game.misplaced) == (Status.PLAYING, True)
    game, events = game.play("clear 1,1")
    assert events == (Move(Mark.CLEAR, (Cell(1, 1),)), Status.WON)
    assert (game.misplaced, game.outcome, game.legal_moves()) == (False, None, ())
    with pytest.raises(IllegalMoveError, match="over"):
        game.play("water 1,1")


def test_the_legal_moves_are_all_but_a_ship_on_the_ping(game):
    every = {Move(mark, (cell,)) for mark in Mark for cell in game.chart.grid.cells}
    assert every ^ set(game.legal_moves()) == {Move(Mark.SHIP, (PING.cell,))}


def test_a_gesture_is_one_undo(game):
    history = History(game)
    history.play(Move(Mark.WATER, (Cell(1, 1), Cell(1, 2))))
    assert history.state.marks == ["...", ".~.", ".~."]
    history.undo()
    assert history.state == game


@pytest.mark.parametrize(
    ("move", "clue", "standing"),
    [
        ("water 2,1", PING, Standing.OPEN),
        ("ship 1,2", PING, Standing.MET),
        ("ship 1,2 2,1", PING, Standing.MET),
        ("ship 1,2 1,1", PING, Standing.BROKEN),
        ("water 1,2 2,1", PING, Standing.BROKEN),
        ("water 2,1 1,1", ROW, Standing.OPEN),
        ("ship 0,1", ROW, Standing.MET),
        ("ship 0,1 1,1", ROW, Standing.BROKEN),
        ("water 2,0 2,1 2,2", COLUMN, Standing.BROKEN),
        ("water 1,0 2,0", Line(False, 0, 1), Standing.BROKEN),
    ],
)
def test_a_clue_is_judged_by_the_marks_even_when_they_are_wrong(game, move, clue, standing):
    assert after(game, move).standing(clue) is standing

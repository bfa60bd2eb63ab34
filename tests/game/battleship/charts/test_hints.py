import re
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from game import BadInputError
from game.battleship import Cell
from game.battleship.charts import Buoy, Game, Line, Mark, new_game, puzzle
from game.battleship.charts.hints import advise
from game.battleship.charts.reasoning import Kind
from game.rng import RNG
from game.work import finish
from tests.game.battleship.charts.brute_force import fleets
from tests.game.battleship.charts.playing import after, chart, random_chart, walk


@pytest.fixture(scope="module")
def steps():
    """Each position and hint on the way through the ladder and some deals."""
    games = [*map(puzzle, range(1, 49)), *(new_game("hard", f"hint {n}") for n in range(25))]
    return [step for game in games for step in walk(game)]


def told(game):
    hint = finish(advise(game))
    return hint.step, str(hint.move), hint.clues, hint.reason


class Board:
    """The steps as the rules word them, on plain sets and with no short cuts."""

    def __init__(self, game):
        made, cells_in = game.chart, game.chart.grid.cells_in
        self.ships = set(cells_in(game.ships))
        self.open = set(cells_in(made.grid.everywhere & ~(game.ships | game.water | made.buoys)))
        self.clues = {
            clue: (set(cells_in(made.cells_of(clue))), getattr(clue, "ships", 1))
            for clue in made.clues
        } | {"sea": (set(made.grid.cells), made.ships)}

    def overlaps(self):
        """Each as its water."""
        wanting = {
            clue: (cells & self.open, n - len(cells & self.ships))
            for clue, (cells, n) in self.clues.items()
        }
        for clue, (room, n) in wanting.items():
            if n > 0 and not isinstance(clue, Buoy):
                held = [cells for cells, k in wanting.values() if k == 1 and cells < room]
                for claims in combinations(held, n):
                    taken = set().union(*claims)
                    if len(taken) == sum(map(len, claims)) and room - taken:
                        yield room - taken

    def breaks(self, supposed, forced):
        ships = self.ships | supposed
        left = self.open - ships
        for clue, (cells, n) in self.clues.items():
            if not isinstance(clue, Buoy) and len(cells & ships) == n:
                left -= cells
        spare = [(len(cells & (ships | left)) - n, cells) for cells, n in self.clues.values()]
        return any(n < 0 for n, _ in spare) or any(
            self.breaks(supposed | {cell}, forced - 1)
            for n, cells in spare
            if forced and n == 0
            for cell in cells & left
        )


def test_overlaps_and_what_ifs_are_those_of_the_rules_and_the_simplest(steps):
    lengths = Counter()
    for game, hint in steps:
        board = Board(game)
        if hint.step is Kind.OVERLAP:
            assert set(hint.move.cells) in board.overlaps()
        elif hint.step is Kind.WHAT_IF:
            assert not list(board.overlaps())
            forced = min(n for n in range(3) if any(board.breaks({c}, n) for c in board.open))
            assert board.breaks(set(hint.move.cells), forced)
            assert ("Suppose", "force one", "force ships")[forced] in hint.reason
            lengths[forced] += 1
    assert len(lengths) == 3


def test_the_lit_clues_are_enough_for_a_what_if(steps):
    for game, hint in steps:
        if hint.step is Kind.WHAT_IF:
            board = Board(game)
            board.clues = {clue: board.clues[clue] for clue in (*hint.clues, "sea")}
            assert board.breaks(set(hint.move.cells), 2)


def test_a_hint_is_brief_and_leaves_pings_and_marks_alone(steps):
    for game, hint in steps:
        assert len(hint.reason) <= 160
        taken = game.chart.buoys | game.ships | game.water
        assert not any(game.chart.grid.bit(cell) & taken for cell in hint.move.cells)


def test_a_reason_names_only_clues_that_it_lights(steps):
    for _game, hint in steps:
        lit = {
            ("ping", str(clue.cell))
            if isinstance(clue, Buoy)
            else ("column" if clue.upright else "row", str(clue.index))
            for clue in hint.clues
        }
        named = set(re.findall(r"(ping|row|column) (?:at )?(\d+(?:,\d+)?)", hint.reason.lower()))
        assert named <= lit if hint.step is Kind.WHAT_IF else named == lit


def test_hints_solve_a_chart_from_any_marks():
    for seed in range(150):
        rng = RNG("marks", seed)
        game = puzzle(rng.between(1, 48))
        grid = game.chart.grid
        some, wrong = (
            sum(grid.bit(cell) for cell in grid.cells if rng.between(1, 100) <= percent)
            for percent in (rng.between(0, 60), 3)
        )
        believed = (game.fleet ^ wrong) & ~game.chart.buoys
        game = replace(game, ships=some & believed, water=some & ~believed)
        for before, hint in walk(game):
            astray = before.ships & ~game.fleet or before.water & game.fleet
            assert (hint.step is Kind.MISTAKE) == bool(astray)
            assert "longer trial" not in hint.reason


def test_a_step_holds_for_every_fleet_that_fits():
    """On charts with several solutions, where knowing one of them could not hide a lucky guess."""
    seen = Counter()
    for seed in range(400):
        rng = RNG("sound", seed)
        made = random_chart(rng, 5, rng.between(3, 5), 15, 65)
        fitting = list(fleets(made))
        for game, hint in walk(Game(made, rng.pick(fitting))):
            cells = sum(map(made.grid.bit, hint.move.cells))
            ships = cells if hint.move.mark is Mark.SHIP else 0
            agreeing = [fleet for fleet in fitting if fleet & cells == ships]
            if "longer trial" in hint.reason:
                board = Board(game)
                assert not list(board.overlaps())
                assert not any(board.breaks({cell}, 2) for cell in board.open)
                fitting = agreeing
            else:
                assert agreeing == fitting
                seen[hint.step] += len(fitting) > 1
    assert min(seen[step] for step in (Kind.SINGLE, Kind.OVERLAP, Kind.WHAT_IF)) >= 20


def test_a_wrong_mark_comes_first():
    game = Game.start(chart(3, 1, [(0, 0, 3)], {1: 1}))
    assert told(after(game, "water 2,1", "ship 2,2")) == (
        Kind.MISTAKE,
        "clear 2,2",
        (),
        "The ship marked at 2,2 is wrong.",
    )
    assert told(after(game, "water 2,1 2,2"))[1:] == (
        "clear 2,1",
        (),
        "The water marked at 2,1 is wrong.",
    )


def test_single_steps_name_their_clue():
    game = Game.start(chart(4, 2, [(0, 2, 3), (0, 3, 2)], {1: 1}, {2: 1}))
    assert [hint.reason for _game, hint in walk(game)] == [
        "The nearest ship to the ping at 0,2 is 3 steps away, so every nearer cell is water.",
        "The ping at 0,3 needs a ship at distance 2, and 2,3 is the only cell left there.",
        "Column 2 needs no more ships, so its open cells are water.",
        "Row 1 needs 1 more ship and has only 1 open cell. It is a ship.",
    ]
    assert [hint.clues for _game, hint in walk(game)] == [
        (game.chart.clues[place],) for place in (0, 1, 3, 2)
    ]


def test_an_overlap_in_a_line():
    game = Game(chart(4, 3, [(1, 0, 1)], {0: 1}), fleet=0b11 << 14 | 1)
    assert told(after(game, "water 1,1")) == (
        Kind.OVERLAP,
        "water 3,0",
        (Line(False, 0, 1), Buoy(Cell(1, 0), 1)),
        "Row 0 needs 1 more ship, and this clue can only get its ship there: ping 1,0. "
        "The row's other cells are water.",
    )


def test_a_what_if_says_what_fills_and_what_breaks():
    game = Game.start(chart(4, 3, [(0, 0, 3), (2, 0, 2)], {2: 1, 3: 1}, {1: 1, 2: 1}))
    hint = next(hint for _game, hint in walk(game) if hint.step is Kind.WHAT_IF)
    assert hint.clues == (Buoy(Cell(0, 0), 3), Line(False, 3, 1), Line(True, 1, 1))
    assert hint.reason == (
        "Suppose a ship at 1,3. Row 3 would be full. Column 1 would be full. "
        "The ping at 0,0 would get no ship, so 1,3 is water."
    )


def test_a_chart_beyond_the_steps_gets_honest_hints():
    beyond = 0
    for seed in range(400):
        try:
            game = Game.start(random_chart(RNG("beyond", seed), 8, 10, 15, 80))
        except BadInputError:
            continue
        for _game, hint in walk(game):
            assert hint.step is not Kind.MISTAKE
            if "Only a longer trial" in hint.reason:
                assert (hint.step, hint.move.mark, hint.clues) == (Kind.WHAT_IF, Mark.WATER, ())
                beyond += 1
    assert beyond

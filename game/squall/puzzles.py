"""The puzzles of a run: which comes when, what counts as a miss, and what was right."""

from typing import TypeAlias

from game import twofiftysix
from game.battleship import charts
from game.battleship.charts.dealer import deal_ranked
from game.battleship.charts.marks import SeatView as ChartView
from game.errors import IllegalMoveError
from game.language import later
from game.ranks import RankedDeal
from game.rng import seed_from
from game.twofiftysix import ranked
from game.twofiftysix.position import SeatView as StacksView
from game.work import Work

Puzzle: TypeAlias = twofiftysix.Game | charts.Game
PuzzleView: TypeAlias = StacksView | ChartView

HIGHEST_RANK = 10


def name_of(seed: str, index: int) -> RankedDeal:
    mode = "battleship/charts" if index % 2 else "256/stacks"
    return RankedDeal(mode, min(HIGHEST_RANK, 1 + index // 2), seed_from(seed, "squall", index))


def deal(seed: str, index: int) -> Work[Puzzle]:
    name = name_of(seed, index)
    return (yield from (deal_ranked if index % 2 else ranked.deal)(name.rank, name.seed))


def head_start(puzzle: Puzzle) -> tuple[str, ...]:
    """The moves that are made for the player: water inside each ring."""
    if isinstance(puzzle, twofiftysix.Game):
        return ()
    chart = puzzle.chart
    cells = tuple(chart.grid.cells_in(chart.inside_rings & ~chart.buoys))
    return (str(charts.Move(charts.Mark.WATER, cells)),) if cells else ()


def is_spoiled(puzzle: Puzzle) -> bool:
    if isinstance(puzzle, twofiftysix.Game):
        return twofiftysix.solve(puzzle) is None
    if puzzle.supposing:
        raise IllegalMoveError(later("a Squall has no trials"))
    return puzzle.misplaced


def answer(puzzle: Puzzle) -> tuple[str, ...]:
    """The moves that finish a puzzle which is not spoiled."""
    if isinstance(puzzle, twofiftysix.Game):
        return tuple(map(str, twofiftysix.solve(puzzle) or ()))
    return tuple(
        f"ship {cell}" for cell in puzzle.chart.grid.cells_in(puzzle.fleet & ~puzzle.ships)
    )

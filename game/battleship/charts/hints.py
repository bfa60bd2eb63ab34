"""The next thing to do on a chart: mend a wrong mark, or else take the simplest step."""

from collections.abc import Iterable
from typing import NamedTuple

from game.battleship.charts import reasons
from game.battleship.charts.clues import Clue
from game.battleship.charts.game import Game
from game.battleship.charts.marks import Mark, Move, Trial
from game.battleship.charts.overlap import simplest_overlap
from game.battleship.charts.position import Need, Needs, Position, needs_of, unmet
from game.battleship.charts.reasoning import Kind, singles
from game.battleship.charts.what_if import simplest_trial
from game.battleship.grid import Cell
from game.language import _
from game.work import Work


class Hint(NamedTuple):
    """`move` makes all the marks of the step, and `clues` are those to light."""

    step: Kind
    move: Move | Trial
    clues: tuple[Clue, ...]
    reason: str

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Those that the move marks: none if it ends a trial."""
        return self.move.cells if isinstance(self.move, Move) else ()

    @property
    def single_moves(self) -> list[Move | Trial]:
        """The same step, a cell at a time."""
        if isinstance(self.move, Trial):
            return [self.move]
        return [Move(self.move.mark, (cell,)) for cell in self.cells]


def advise(game: Game) -> Work[Hint | None]:
    """None once the chart is solved."""
    if game.status.over:
        return None
    if mistake := _mistake(game):
        return mistake
    if game.ships == game.fleet:
        return Hint(Kind.SINGLE, Trial.KEEP, (), _("The supposed marks fit every clue. Keep them."))
    grid, needs = game.chart.grid, needs_of(game.chart)
    position = Position(game.ships, grid.everywhere & ~(game.ships | game.water | game.chart.buoys))

    def hint(step: Kind, mark: Mark, cells: int, used: Iterable[Need], reason: str) -> Hint:
        clues = dict.fromkeys(need.clue for need in used if need.clue is not None)
        return Hint(step, Move(mark, tuple(grid.cells_in(cells))), tuple(clues), reason)

    if on_offer := singles(needs, position):
        single = on_offer[0]
        mark = Mark.SHIP if single.ships else Mark.WATER
        return hint(Kind.SINGLE, mark, single.cells, [single.need], reasons.single(single, grid))
    if overlap := simplest_overlap(needs, position):
        used = [overlap.holder, *overlap.claims]
        return hint(Kind.OVERLAP, Mark.WATER, overlap.water, used, reasons.overlap(overlap))
    if trial := (yield from simplest_trial(needs, position)):
        filled = trial.filled(needs, position)
        used = [link.squeezed for link in trial.links] + [n for lines in filled for n in lines]
        reason = reasons.what_if(trial, filled[-1], grid)
        return hint(Kind.WHAT_IF, Mark.WATER, trial.cell, used, reason)
    cell = _telling_water(needs, position, game.fleet)
    return hint(Kind.WHAT_IF, Mark.WATER, cell, [], reasons.long_trial(grid.cells_in(cell)[0]))


def _mistake(game: Game) -> Hint | None:
    grid = game.chart.grid
    wrong_ships, wrong_water = game.ships & ~game.fleet, game.water & game.fleet
    if supposed := (wrong_ships | wrong_water) & game.tentative:
        cell = grid.cells_in(supposed)[0]
        reason = _("The mark supposed at {cell} is wrong. Drop the trial.", cell=cell)
        return Hint(Kind.MISTAKE, Trial.DROP, (), reason)
    if not (wrong := wrong_ships or wrong_water):
        return None
    cell = grid.cells_in(wrong)[0]
    reason = reasons.mistake(cell, bool(wrong_ships))
    return Hint(Kind.MISTAKE, Move(Mark.CLEAR, (cell,)), (), reason)


def _telling_water(needs: Needs, position: Position, fleet: int) -> int:
    """A cell of water in the clue with the least of it, which is the nearest to a single step."""
    choices = (need.cells & position.open & ~fleet for need in unmet(needs, position))
    water = min(filter(None, choices), key=int.bit_count)
    return water & -water

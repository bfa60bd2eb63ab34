"""The next thing to do on a chart: mend a wrong mark, or else take the simplest step."""

from typing import NamedTuple

from game.battleship.charts.game import Game
from game.battleship.charts.ideas.step import Kind, Method, Step
from game.battleship.charts.marks import Mark, Move, Trial
from game.battleship.charts.position import Position, Problem
from game.battleship.charts.solving import next_deduction
from game.work import Work


class Advice(NamedTuple):
    """`move` makes all the marks of the step."""

    kind: Kind
    move: Move | Trial
    step: Step
    method: Method | None = None
    """None if no idea is needed, or none fits."""

    @property
    def single_moves(self) -> list[Move | Trial]:
        """The same step, a cell at a time."""
        if isinstance(self.move, Trial):
            return [self.move]
        return [Move(self.move.mark, (cell,)) for cell in self.move.cells]


def advise(game: Game) -> Work[Advice | None]:
    """None once the chart is solved."""
    if game.status.over:
        return None
    if mistake := _mistake(game):
        return mistake
    if game.ships == game.fleet:
        return Advice(Kind.SINGLE, Trial.KEEP, Step((), game.ships & game.tentative, ships=True))
    problem, position = Problem.of(game.chart), Position(game.ships, game.open)
    found = yield from next_deduction(problem, position)
    method, step = found or (None, Step((), _telling_water(problem, position, game.fleet)))
    move = Move(
        Mark.SHIP if step.ships else Mark.WATER, tuple(game.chart.grid.cells_in(step.cells))
    )
    return Advice(method.kind if method else Kind.WHAT_IF, move, step, method)


def _mistake(game: Game) -> Advice | None:
    wrong_ships, wrong_water = game.ships & ~game.fleet, game.water & game.fleet
    supposed = (wrong_ships | wrong_water) & game.tentative
    if not (wrong := supposed or wrong_ships or wrong_water):
        return None
    cell = wrong & -wrong
    move = Trial.DROP if supposed else Move(Mark.CLEAR, tuple(game.chart.grid.cells_in(cell)))
    return Advice(Kind.MISTAKE, move, Step((), cell, ships=bool(cell & wrong_ships)))


def _telling_water(problem: Problem, position: Position, fleet: int) -> int:
    """A cell of water in the clue with the least of it, which is the nearest to a single step."""
    choices = (need.room(position) & ~fleet for need in problem.unmet(position))
    water = min(filter(None, choices), key=int.bit_count)
    return water & -water

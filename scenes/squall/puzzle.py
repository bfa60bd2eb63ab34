"""One puzzle of a run, on its own mode's table."""

from typing import Any

from game.battleship import charts
from game.language import _, plural
from game.squall.puzzles import PuzzleView
from game.squall.view import SeatView
from game.twofiftysix import Merged
from game.twofiftysix.position import SeatView as StacksView
from scenes.charts.table import ChartTable
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Layout
from scenes.twofiftysix.stacks.berth import Ship
from scenes.twofiftysix.stacks.table import StacksTable
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.scales import Space

SAILING_SECONDS = 0.45


class PuzzlePlayback(Playback[Any]):
    """Passes a puzzle's moves on to the run, until that has gone on to another."""

    def __init__(self, run: Playback[SeatView]) -> None:
        super().__init__(run.scene, run.view.puzzle)
        self.message, self._run, self._index = run.message, run, len(run.view.outcomes)

    def move(self, *moves: object) -> None:
        for move in filter(None, map(self._meant, moves)):
            if len(self._run.view.outcomes) == self._index:
                self._run.move(move)

    def _meant(self, move: object) -> object:
        """In a chart, a press on what is settled can only be a slip."""
        if not isinstance(move, charts.Move):
            return move
        chart = self.view.chart
        settled = self.view.ships | chart.inside_rings
        cells = tuple(cell for cell in move.cells if not chart.grid.bit(cell) & settled)
        return cells and charts.Move(move.mark, cells)


class _BareChart(ChartTable):
    """A press places a ship, so it needs no tools."""

    def layout(self, canvas: Canvas, bounds: Bounds) -> Layout:
        self._fleet, sea = Area(), bounds.area.inset(Space.SNUG / 2)
        if canvas.compact:
            sea = self._on_a_phone(canvas, bounds._replace(docked=True))
        return Layout(self.place_sea(canvas, sea))


class BriskStacks(StacksTable):
    """The next puzzle will not wait for the crane, so the ship is off at once."""

    def _load(self, merge: Merged, ship: Ship) -> None:
        self.crane.show(None)
        self.berth.send_off(ship, 0, SAILING_SECONDS)


def table_for(run: Playback[SeatView]) -> BriskStacks | ChartTable:
    playback = PuzzlePlayback(run)
    return BriskStacks(playback) if isinstance(playback.view, StacksView) else _BareChart(playback)


def goal_of(puzzle: PuzzleView) -> str:
    if isinstance(puzzle, StacksView):
        return _("Reach {target}.", target=puzzle.setup.target)
    return plural("Find {n} ship.", "Find {n} ships.", puzzle.chart.ships)

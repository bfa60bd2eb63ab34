"""The review of a chart."""

from game.battleship.charts import Game, Mark, Trial
from game.battleship.charts.marks import read_move
from game.history import History
from game.language import _
from game.work import Work
from scenes.play.analysis import Analysis
from sprites.widgets.chart import Bar


class MarkAnalysis(Analysis):
    """How many ships were rightly marked after each move."""

    def __init__(self, history: History[Game]) -> None:
        super().__init__()
        self.legend = _("Ships found · × a wrong ship is marked")
        self.stops = range(history.position + 1)
        self._history = history

    def extend(self) -> Work[bool]:
        for game in self._history.states[len(self.bars) : len(self.stops)]:
            self.bars.append(Bar((game.real.ships & game.fleet).bit_count(), bad=game.misplaced))
            yield None
        return False

    def caption(self, stop: int) -> str:
        if stop == self.stops[-1]:
            return _("The chart is solved.")
        return _(
            "Move {number} of {last}: {move}.",
            number=stop + 1,
            last=self.stops[-1],
            move=self._wording(stop),
        )

    def turning_point(self) -> int | None:
        return next((stop for stop, bar in enumerate(self.bars) if bar.bad), None)

    def _wording(self, stop: int) -> str:
        move = read_move(self._history.moves[stop], self._history.state.chart.size)
        if isinstance(move, Trial):
            return {Trial.SUPPOSE: _("Suppose"), Trial.KEEP: _("Keep"), Trial.DROP: _("Drop")}[move]
        names = {Mark.SHIP: _("Ship"), Mark.WATER: _("Water"), Mark.CLEAR: _("Clear")}
        return f"{names[move.mark]} {move.cells[0]}{'…' if move.cells[1:] else ''}"

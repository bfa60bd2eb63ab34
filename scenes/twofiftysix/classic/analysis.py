"""The review of Classic 256: the odds, move by move."""

from itertools import pairwise

from game.history import History
from game.language import _
from game.messages import chance_in_words, percent
from game.twofiftysix import Game, Move
from game.twofiftysix.messages import situation
from game.twofiftysix.odds import find_chance
from game.work import Work
from scenes.play.analysis import Analysis
from sprites.widgets.chart import Bar


class OddsAnalysis(Analysis):
    legend = ""
    _worst: int | None = None

    def __init__(self, history: History[Game]) -> None:
        super().__init__()
        self.stops = range(history.position + 1)
        self._states = history.states[: history.position + 1]
        self._moves = [Move.parse(text) for text in history.moves[: history.position]]

    def caption(self, stop: int) -> str:
        if stop == len(self._moves):
            return situation(self._states[stop])
        played = _(
            "Move {number} of {last}: {move}.",
            number=stop + 1,
            last=len(self._moves),
            move=self._moves[stop].label,
        )
        return f"{played} {self._comment(stop)}" if stop < len(self.bars) else played

    def extend(self) -> Work[bool]:
        stop = len(self.bars)
        if stop and self._moves[stop - 1].is_merge:  # best play, so the odds stand
            self.bars.append(self.bars[-1])
        else:
            self.bars.append(Bar((yield from find_chance(self._states[stop]))))
        self.legend = _(
            "Chance to win, up to {chance}", chance=percent(max(bar.height for bar in self.bars))
        )
        if len(self.bars) < len(self.stops):
            return True
        falls = [before.height - after.height for before, after in pairwise(self.bars)]
        self._worst = falls.index(max(falls)) if any(fall > 0 for fall in falls) else None
        return False

    def turning_point(self) -> int | None:
        return self._worst

    def _comment(self, stop: int) -> str:
        missed = not self._moves[stop].is_merge and self._states[stop].merges()
        odds = _("Your odds: {odds}.", odds=chance_in_words(self.bars[stop].height))
        if missed:
            return f"{odds} {_('A merge was on offer.')}"
        return f"{odds} {_('This draw hurt most.')}" if stop == self._worst else odds

"""The reviews of 256: the odds move by move in Classic, and the losing move in Stacks."""

from abc import abstractmethod
from itertools import pairwise

from game.history import History
from game.language import _
from game.messages import chance_in_words, percent
from game.twofiftysix import Game, Move
from game.twofiftysix.hints import last_winnable
from game.twofiftysix.messages import situation
from game.twofiftysix.odds import find_chance
from game.twofiftysix.solver import search
from game.work import Work
from scenes.play.analysis import Analysis
from sprites.widgets.chart import Bar


class _MoveByMove(Analysis):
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

    @abstractmethod
    def _comment(self, stop: int) -> str: ...


class OddsAnalysis(_MoveByMove):
    legend = ""
    _worst: int | None = None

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


class StacksAnalysis(_MoveByMove):
    legend = ""
    _unknown = False
    _last: int | None = None
    _better: Move | None = None

    def extend(self) -> Work[bool]:
        self._last = last = yield from last_winnable(self._states)
        if last is not None and (solution := (yield from search(self._states[last])).solution):
            self._better = solution[0]
        self.legend = _("Tall: can be won · × cannot")
        self._unknown = last is None and (yield from search(self._states[0])).winnable is not False
        # Each bar is of the position after its move, so the move that lost has the first ×.
        winnable = len(self.stops) if last == self.stops[-1] else last or 0
        self.bars = [
            Bar(1) if stop < winnable else Bar(0, bad=not self._unknown) for stop in self.stops
        ]
        return False

    def turning_point(self) -> int | None:
        return self._last if self._better else None

    def _comment(self, stop: int) -> str:
        if stop == self._last and self._better:
            return _("This lost the game. {move} would still win.", move=self._better.label)
        if self._unknown:
            return _("The search reached its limit with no win found. There may be one.")
        return _("No win from here.") if self.bars[stop].bad else _("The game can still be won.")

"""The reviews of 256: the odds move by move in Classic, and the losing move in Stacks."""

from abc import abstractmethod
from itertools import pairwise

from game.history import History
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
            return f"The end. {situation(self._states[stop])}"
        played = f"Move {stop + 1} of {len(self._moves)}: {self._moves[stop].label.lower()}."
        return f"{played} {self._comment(stop)}" if stop < len(self.bars) else played

    @abstractmethod
    def _comment(self, stop: int) -> str: ...


class OddsAnalysis(_MoveByMove):
    legend = "Chance to win"
    _worst: int | None = None

    def extend(self) -> Work[bool]:
        stop = len(self.bars)
        if stop and self._moves[stop - 1].is_merge:  # best play, so the odds stand
            self.bars.append(self.bars[-1])
        else:
            self.bars.append(Bar((yield from find_chance(self._states[stop]))))
        self.legend = f"Chance to win, up to {percent(max(bar.height for bar in self.bars))}"
        if len(self.bars) < len(self.stops):
            return True
        falls = [before.height - after.height for before, after in pairwise(self.bars)]
        self._worst = falls.index(max(falls)) if any(fall > 0 for fall in falls) else None
        return False

    def turning_point(self) -> int | None:
        return self._worst

    def _comment(self, stop: int) -> str:
        missed = not self._moves[stop].is_merge and self._states[stop].legal_moves()[0].is_merge
        odds = f"The odds: {chance_in_words(self.bars[stop].height)}."
        if missed:
            return f"{odds} A merge was on offer."
        return f"{odds} This draw hurt most." if stop == self._worst else odds


class StacksAnalysis(_MoveByMove):
    legend = "Tall: can be won · × cannot"
    _last: int | None = None
    _better: Move | None = None

    def extend(self) -> Work[bool]:
        self._last = last = yield from last_winnable(self._states)
        if last is not None and (solution := (yield from search(self._states[last]))):
            self._better = solution[0]
        winnable = 0 if last is None else last + 1
        self.bars = [Bar(1) if stop < winnable else Bar(0, bad=True) for stop in self.stops]
        return False

    def turning_point(self) -> int | None:
        return self._last if self._better else None

    def _comment(self, stop: int) -> str:
        if stop == self._last and self._better:
            return f"This lost the game. {self._better.label} would still win."
        return "No win is left." if self.bars[stop].bad else "The game can still be won."

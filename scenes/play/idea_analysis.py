"""The review of a puzzle: the idea behind each step, and the move that lost."""

from collections.abc import Callable
from copy import copy
from typing import Any, cast

from game.catalog import ModeSpec
from game.history import History
from game.ideas import Coach, Hint, Idea, Slide, Stage, Trouble
from game.language import _
from game.work import Work
from scenes.play.analysis import Analysis
from sprites.widgets.chart import Bar

_ROUTINE = 0.3
"""The height of a bar where there was nothing to see."""


class IdeaAnalysis(Analysis):
    def __init__(
        self, spec: ModeSpec, history: History[Any], point_at: Callable[[Any], object]
    ) -> None:
        super().__init__()
        self.legend = _("Tall: a harder idea · × gone wrong")
        self.stops = range(history.position + 1)
        self.teaches, self._coach = spec, cast(Coach[Any], spec.rules.coach)
        self._history, self._point_at = history, point_at
        self._hints: dict[int, Hint] = {}
        self._key: Idea | None = None

    def extend(self) -> Work[bool]:
        stop, last = len(self.bars), self.stops[-1]
        if (lost_at := (yield from self._hint_at(last)).back_to) is not None:
            yield from self._hint_at(lost_at)
            self.legend = _("Tall: can be won · × cannot")
            self.bars = [Bar(1) if each < lost_at else Bar(0, bad=True) for each in self.stops]
            return False
        if not stop:
            self._key = yield from self._coach.key_idea(self._history.states[0])
        ideas, idea = self._coach.ideas, _idea_here((yield from self._hint_at(stop)))
        after = yield from self._hint_at(min(last, stop + 1))
        height = 1 + ideas.index(idea) / len(ideas) if idea else _ROUTINE
        self.bars.append(Bar(height, bad=after.trouble in (Trouble.NO_WIN, Trouble.WRONG_MARK)))
        return stop < last

    def caption(self, stop: int) -> str:
        return self._told(stop).words

    def spoken(self, stop: int) -> str:
        return self._told(stop).spoken

    def idea_at(self, stop: int) -> Idea | None:
        return _idea_here(self._hints[stop]) if stop in self._hints else None

    def point_out(self, stop: int) -> None:
        self._point_at(self._told(stop).pointing)

    def close(self) -> None:
        self._point_at(None)

    def turning_point(self) -> int | None:
        """The first move that went wrong, or else the one that the puzzle turned on."""
        slips = (stop for stop, bar in enumerate(self.bars) if bar.bad)
        keys = (stop for stop, hint in self._hints.items() if _idea_here(hint) == self._key)
        return next(slips, min(keys, default=None) if self._key else None)

    def _hint_at(self, stop: int) -> Work[Hint]:
        if stop not in self._hints:
            history = copy(self._history)
            history.go_to(stop)
            self._hints[stop] = yield from self._coach.hint(history)
        return self._hints[stop]

    def _told(self, stop: int) -> Slide:
        hint, last = self._hints.get(stop), self.stops[-1]
        head = _("Move {number} of {last}.", number=stop + 1, last=last) * (stop < last)
        if stop >= len(self.bars):
            return _after(head, Slide("", ""))
        if not hint:
            words = (
                _("No win from here.") if self.bars[stop].bad else _("The game can still be won.")
            )
            return _after(head, Slide(words, words))
        if hint.trouble:
            return _after(head, hint.look)
        if self.bars[stop].bad:
            head = _("Move {number} of {last} went wrong.", number=stop + 1, last=last)
        if hint.lead_in:
            words = _("The routine move would still win.") * self.bars[stop].bad
            return _after(head, Slide(words, words))
        return _after(head, _reason(hint))


def _idea_here(hint: Hint) -> Idea | None:
    return None if hint.lead_in or hint.trouble else hint.idea


def _reason(hint: Hint) -> Slide:
    """No link of a what-if makes sense alone, so its idea's sentence stands for them all."""
    why, idea = hint.why[-1], hint.idea
    if not idea:
        return why
    words = _(idea.sentence) if len(hint.why) > 1 else why.words
    named = _("{idea}: {why}", idea=_(idea.title), why=words)
    return Slide(named, hint.told(Stage.IDEA), why.pointing)


def _after(head: str, slide: Slide) -> Slide:
    words, spoken = (f"{head} {text}".strip() for text in (slide.words, slide.spoken))
    return Slide(words, spoken, slide.pointing)

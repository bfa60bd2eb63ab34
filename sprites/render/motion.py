"""Animations. They only decorate a position that has already changed, so any can be dropped."""

import math
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from sprites.render.canvas import Canvas

Effect: TypeAlias = Callable[[Canvas, float], None]
"""Draws one moment of an animation, given its progress from 0 to 1."""


class _Animation(NamedTuple):
    start: float
    end: float
    effect: Effect | None


class Motion:
    """One scene's running animations, by name. Starting a name again replaces it."""

    def __init__(self, now: Callable[[], float], pace: Callable[[], float]) -> None:
        """`pace` scales every duration; at 0 nothing moves."""
        self._now = now
        self._pace = pace
        self._running: dict[str, _Animation] = {}
        self._awaited: set[str] = set()

    @property
    def running(self) -> bool:
        return bool(self._running)

    def running_besides(self, name: str) -> bool:
        return any(other != name for other in self._running)

    def start(
        self, name: str, seconds: float, effect: Effect | None = None, delay: float = 0
    ) -> None:
        if pace := self._pace():
            start = self._now() + delay * pace
            self._running[name] = _Animation(start, start + seconds * pace, effect)

    def progress(self, name: str) -> float:
        """0 until the animation begins, and 1 once it is over or if there is none."""
        if name not in self._running:
            return 1.0
        start, end, _ = self._running[name]
        return max(0.0, min(1.0, (self._now() - start) / (end - start)))

    def is_under_way(self, name: str) -> bool:
        """For what changes only once, at its end. Unlike `progress`, it does not read the clock."""
        if name in self._running:
            self._awaited.add(name)
        return name in self._running

    def finish(self) -> None:
        self._running.clear()

    def drop_finished(self) -> bool:
        """Says whether `is_under_way` now has another answer."""
        now = self._now()
        self._running = {name: a for name, a in self._running.items() if now < a.end}
        ended = self._awaited.difference(self._running)
        self._awaited -= ended
        return bool(ended)

    def draw(self, canvas: Canvas) -> None:
        for name, animation in self._running.items():
            if animation.effect and self._now() >= animation.start:
                animation.effect(canvas, self.progress(name))


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_both(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """From 0 to 1 by way of a little more."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def bump(progress: float) -> float:
    """Up from 0 to 1 and back."""
    return math.sin(math.pi * progress)


def shake(progress: float) -> float:
    """A sideways offset that dies away."""
    return 8 * math.sin(progress * 5 * math.pi) * (1 - progress)

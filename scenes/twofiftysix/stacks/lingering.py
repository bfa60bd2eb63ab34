"""Animations that the next move does not cut short, since they are in nobody's way."""

from typing import Any, NamedTuple

from scenes.play.playback import Playback
from sprites.render.motion import Effect


class _Planned(NamedTuple):
    asked_at: float
    seconds: float
    effect: Effect | None
    delay: float


class Lingering:
    def __init__(self, playback: Playback[Any]) -> None:
        self._app, self._motion = playback.app, playback.motion
        self._planned: dict[str, _Planned] = {}

    def start(
        self, name: str, seconds: float, effect: Effect | None = None, delay: float = 0
    ) -> None:
        self._planned[name] = _Planned(self._app.now, seconds, effect, delay)
        self._motion.start(name, seconds, effect, delay)

    def resume(self) -> None:
        """Take each up again where it would be by now."""
        for name, (asked_at, seconds, effect, delay) in self._planned.items():
            passed = (self._app.now - asked_at) / (self._app.pace or 1)
            if passed < delay + seconds:
                self._motion.start(name, seconds, effect, delay - passed)

    def forget(self) -> None:
        self._planned.clear()

"""A scene's timers and sliced computations. Leaving the scene drops them all."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.work import Work, finish

T = TypeVar("T")


class Agenda:
    """Entries have names, and a new one replaces its namesake, so a stale answer never arrives."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._timers: dict[str, tuple[float, Callable[[], object]]] = {}
        self._jobs: dict[str, tuple[Work[Any], Callable[[Any], object]]] = {}

    @property
    def working(self) -> bool:
        return bool(self._jobs)

    @property
    def waiting(self) -> bool:
        return bool(self._timers)

    def after(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        self._timers[name] = (self._now() + seconds, action)

    def run(self, name: str, work: Work[T], then: Callable[[T], object]) -> None:
        self._jobs[name] = (work, then)

    def cancel(self, *names: str) -> None:
        for name in names:
            self._timers.pop(name, None)
            self._jobs.pop(name, None)

    def hurry(self, name: str) -> bool:
        """Complete an entry now, and say whether there was one."""
        if name in self._jobs:
            work, then = self._jobs.pop(name)
            then(finish(work))
        elif name in self._timers:
            self._timers.pop(name)[1]()
        else:
            return False
        return True

    def ring_timers(self) -> bool:
        due = [name for name, (time, _) in self._timers.items() if time <= self._now()]
        for name in due:
            self.hurry(name)
        return bool(due)

    def work_a_slice(self) -> bool:
        """Advance the newest job, which the player is likeliest to be waiting for.

        Says whether that finished it.
        """
        name = next(reversed(self._jobs))
        work, then = self._jobs[name]
        try:
            next(work)
        except StopIteration as stop:
            del self._jobs[name]
            then(stop.value)
            return True
        return False

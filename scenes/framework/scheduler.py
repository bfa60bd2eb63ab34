"""Timers and sliced computations. Leaving a scene drops all of its own."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.errors import BadInputError
from game.work import Work

T = TypeVar("T")


class Scheduler:
    """Entries have names, and a new one replaces its namesake, so a stale answer never arrives."""

    def __init__(
        self, now: Callable[[], float], on_refusal: Callable[[BadInputError], object]
    ) -> None:
        self._now = now
        self._on_refusal = on_refusal
        self._timers: dict[str, tuple[float, Callable[[], object]]] = {}
        self._jobs: dict[str, tuple[Work[Any], Callable[[Any], object]]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._jobs or name in self._timers

    @property
    def working(self) -> bool:
        return bool(self._jobs)

    @property
    def next_timer(self) -> float | None:
        return min((time for time, _ in self._timers.values()), default=None)

    def after(self, name: str, seconds: float, action: Callable[[], object]) -> None:
        self._timers[name] = (self._now() + seconds, action)

    def run(self, name: str, work: Work[T], then: Callable[[T], object] = lambda _: None) -> None:
        self._jobs.pop(name, None)
        self._jobs[name] = (work, then)

    def run_last(self, name: str, work: Work[T], then: Callable[[T], object]) -> None:
        """For a job that nobody waits for: it goes on only while this scheduler has no other."""
        self.cancel(name)
        self._jobs = {name: (work, then), **self._jobs}

    def cancel(self, *names: str) -> None:
        for name in names:
            self._timers.pop(name, None)
            self._jobs.pop(name, None)

    def complete_now(self, name: str) -> None:
        """Finish the job or ring the timer of this name, if there is one."""
        if name in self._timers:
            self._timers.pop(name)[1]()
        else:
            while name in self._jobs and not self._advance(name):
                pass

    def ring_timers(self) -> bool:
        due = [name for name, (time, _) in self._timers.items() if time <= self._now()]
        for name in due:
            self.complete_now(name)
        return bool(due)

    def work_a_slice(self) -> bool:
        """Advance the newest job, which the player is likeliest to be waiting for.

        Says whether that finished it.
        """
        return self._advance(next(reversed(self._jobs)))

    def _advance(self, name: str) -> bool:
        work, then = self._jobs[name]
        try:
            next(work)
        except StopIteration as stop:
            del self._jobs[name]
            then(stop.value)
        except BadInputError as error:
            del self._jobs[name]
            self._on_refusal(error)
        else:
            return False
        return True

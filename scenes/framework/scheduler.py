"""Timers and jobs. Whoever starts one keeps it, to cancel it before its answer is stale."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from game.errors import BadInputError
from game.work import Work

T = TypeVar("T")


class Timer:
    """`Timer()` is one that has already rung."""

    def __init__(self, due: float = 0, action: Callable[[], object] | None = None) -> None:
        self.due = due
        self._action = action

    @property
    def pending(self) -> bool:
        return self._action is not None

    def cancel(self) -> None:
        self._action = None

    def ring(self) -> None:
        """Now, if it is still pending."""
        action, self._action = self._action, None
        if action:
            action()


class Job:
    """Work that is computing, waiting or done. `Job()` is one that is done."""

    def __init__(self, work: Work[None] | None = None) -> None:
        self._work = work
        self.awaited: Future[Any] | None = None

    @property
    def pending(self) -> bool:
        return self._work is not None

    @property
    def ready(self) -> bool:
        """Whether it can go on without waiting."""
        return self.pending and (self.awaited is None or self.awaited.done())

    def cancel(self) -> None:
        self._work = None

    def advance(self) -> None:
        work, self._work = self._work, None  # its last slice may ask whether it is pending
        try:
            self.awaited = next(work) if work else None
        except StopIteration:
            return
        self._work = work

    def hurry(self) -> None:
        """Compute all that can be computed now. What it waits for is not waited for."""
        while self.ready:
            self.advance()

    def finish(self) -> None:
        """As `hurry`, but it does wait, so it is for when there is no frame to keep up."""
        while self.pending:
            wait(filter(None, [self.awaited]))
            self.hurry()


class Scheduler:
    """Jobs take turns, so none starves another. Leaving a scene drops all of its own."""

    def __init__(
        self,
        now: Callable[[], float],
        wake: Callable[[], object],
        on_refusal: Callable[[BadInputError], object],
    ) -> None:
        self._now = now
        self._wake = wake
        self._on_refusal = on_refusal
        self._timers: list[Timer] = []
        self._jobs: list[Job] = []

    @property
    def ready(self) -> bool:
        return any(job.ready for job in self._jobs)

    @property
    def pending(self) -> bool:
        """Whether any job is unfinished, even one that waits."""
        return any(job.pending for job in self._jobs)

    @property
    def next_timer(self) -> float | None:
        return min((timer.due for timer in self._timers if timer.pending), default=None)

    def after(self, seconds: float, action: Callable[[], object]) -> Timer:
        self._timers.append(timer := Timer(self._now() + seconds, action))
        return timer

    def run(self, work: Work[T], then: Callable[[T], object] = lambda answer: None) -> Job:
        self._jobs.append(job := Job(self._carry_out(work, then)))
        return job

    def ring_timers(self) -> bool:
        """Says whether any was due."""
        self._timers = [timer for timer in self._timers if timer.pending]
        due = [timer for timer in self._timers if timer.due <= self._now()]
        for timer in due:
            timer.ring()
        return bool(due)

    def work_a_round(self) -> bool:
        """Give each job that is ready one slice. Says whether any has finished."""
        for job in self._jobs.copy():
            if job.ready:
                job.advance()
        before = len(self._jobs)
        self._jobs = [job for job in self._jobs if job.pending]
        return len(self._jobs) < before

    def _carry_out(self, work: Work[T], then: Callable[[T], object]) -> Work[None]:
        try:
            while True:
                if awaited := next(work):
                    awaited.add_done_callback(lambda done: self._wake())
                yield awaited
        except StopIteration as stop:
            then(stop.value)
        except BadInputError as error:
            self._on_refusal(error)

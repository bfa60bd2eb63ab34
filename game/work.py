"""Long computations and waits as generators, so that a window can run them a slice at a time."""

import threading
from collections.abc import Callable, Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""Yields about every millisecond and returns its answer. Dropping it cancels it."""

_SLICE_SECONDS = 0.001


def finish(work: Work[T]) -> T:
    """Run what is left of `work` and return its answer."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer


class Task(Generic[T]):
    """A call for another thread to make. `concurrent.futures` would slow every start."""

    def __init__(self, action: Callable[[], T]) -> None:
        self._action = action
        self._done = threading.Event()
        self._error: Exception | None = None

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def run(self) -> None:
        try:
            self._answer = self._action()
        except Exception as error:  # noqa: BLE001 - raised again in the thread that waits
            self._error = error
        finally:
            self._done.set()

    def answer(self) -> Work[T]:
        while not self._done.wait(_SLICE_SECONDS):
            yield
        if self._error:
            raise self._error
        return self._answer


def in_background(action: Callable[[], T], *, must_finish: bool = False) -> Work[T]:
    """For a call that may hang on a disk or a device. Exit waits for it only if it must."""
    task = Task(action)
    threading.Thread(target=task.run, daemon=not must_finish).start()
    return task.answer()

"""Long work as generators, so that a window can run it between frames.

Computing yields None about every millisecond. Waiting yields the `Future` that it waits for.
"""

from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future, wait
from typing import Any, ParamSpec, TypeAlias, TypeVar

T = TypeVar("T")
P = ParamSpec("P")

Work: TypeAlias = Generator[Future[Any] | None, None, T]
"""It returns its answer. Dropping it cancels it."""


def finish(work: Work[T]) -> T:
    """Run what is left of `work`, however long it waits, and return its answer."""
    while True:
        try:
            awaited = next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        if awaited:
            wait([awaited])


def begun(work: Work[T]) -> Work[T]:
    """Take its first step now, so that what it waits for is under way."""

    def steps() -> Work[T]:
        try:
            awaited = next(work)
        except StopIteration as stop:
            answer: T = stop.value
            yield None  # it rests here, or at the next of these, until it is wanted
            return answer
        yield None
        yield awaited
        return (yield from work)

    next(rest := steps())
    return rest


def result_of(future: Future[T]) -> Work[T]:
    while not future.done():
        yield future
    return future.result()


class InlineExecutor(Executor):
    """Makes each call at once, for a front end that has no threads or no frames to keep up."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:  # noqa: BLE001 - raised again by `result`
            future.set_exception(error)
        return future

"""Long computations as generators, so that a window can run them a slice at a time."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""Yields about every millisecond and returns its answer. Dropping it cancels it."""


def finish(work: Work[T]) -> T:
    """Run what is left of `work` and return its answer."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer

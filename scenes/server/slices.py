"""Runs the engine's long work on an event loop, as a window runs it between frames."""

import asyncio
from typing import TypeVar

from game.work import Work

T = TypeVar("T")


async def in_slices(work: Work[T]) -> T:
    """For work that only computes. Other rooms have their turn after every slice."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        await asyncio.sleep(0)

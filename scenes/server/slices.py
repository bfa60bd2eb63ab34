"""Runs the engine's long work on an event loop, as a window runs it between frames."""

import asyncio
from contextlib import suppress
from typing import TypeVar

from game.errors import MoveError
from game.work import Work

T = TypeVar("T")


async def in_slices(work: Work[T]) -> T:
    """Other rooms have their turn after every slice, and while it waits."""
    while True:
        try:
            awaited = next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        if awaited:
            with suppress(MoveError):  # the work itself takes it from the future
                await asyncio.wrap_future(awaited)
        else:
            await asyncio.sleep(0)

"""Ends countdowns and runs as they fall due, and sees that an outage costs no racer any time."""

import asyncio
from contextlib import suppress

from game.rooms.refusals import StorageError
from scenes.server.clock import RaceClock
from scenes.server.directory import Directory

_TICK_SECONDS = 1
"""At most this much of a race's time is given back by a server that is killed."""
_RETURN_SECONDS = 4
"""A client tries again at least this often."""
_ROLL_CALL_SECONDS = 0.05


class Timekeeper:
    def __init__(self, directory: Directory, clock: RaceClock) -> None:
        self._directory, self._clock = directory, clock

    async def resume(self, races: list[str]) -> None:
        """Start the clock, once the last server's races are replayed and their racers are back."""
        awaited = [name for name in races if await self._lacks_a_racer(name)]
        with suppress(TimeoutError):
            async with asyncio.timeout(_RETURN_SECONDS):
                for name in awaited:
                    while await self._lacks_a_racer(name):
                        await asyncio.sleep(_ROLL_CALL_SECONDS)
        self._clock.start()
        self._directory.alarm_moved.set()

    async def run(self) -> None:
        """Until it is cancelled."""
        clock, alarms_ms = self._clock, self._directory.alarms_ms
        ran, stops = clock.runs, clock.stops
        while True:
            await self._rest()
            with suppress(StorageError):  # which stops the clock
                await clock.save()
            # The racers' own clocks have run on meanwhile.
            stood = not (ran and clock.runs and stops == clock.stops)
            ran, stops = clock.runs, clock.stops
            due = [name for name, at_ms in alarms_ms.items() if stood or at_ms <= clock.now_ms]
            await asyncio.gather(*(self._attend(name, stood=stood) for name in due))

    async def _rest(self) -> None:
        alarms_ms, moved = self._directory.alarms_ms, self._directory.alarm_moved
        seconds: float | None = _TICK_SECONDS if alarms_ms else None
        if alarms_ms and self._clock.runs:
            seconds = min(_TICK_SECONDS, (min(alarms_ms.values()) - self._clock.now_ms) / 1000)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await moved.wait()
        moved.clear()

    async def _attend(self, name: str, *, stood: bool) -> None:
        with suppress(StorageError):
            async with self._directory.visit(name) as live:
                if live and self._clock.runs:
                    await live.advance()
                if live and stood:
                    live.tell_everyone()

    async def _lacks_a_racer(self, name: str) -> bool:
        with suppress(StorageError):
            async with self._directory.visit(name) as live:
                return live is not None and not live.all_present
        return False

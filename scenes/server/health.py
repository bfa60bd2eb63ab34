"""Whether the server is doing its job: its chores go on, and its disk takes a write."""

import asyncio
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any

from aiohttp import web

from config import VERSION
from game.rooms.protocol import PROTOCOL
from game.rooms.refusals import StorageError
from scenes.server.clock import RaceClock
from scenes.server.disk import Disk
from scenes.server.log import log


class Health:
    def __init__(self, disks: Sequence[Disk], clock: RaceClock) -> None:
        self._disks, self._clock = disks, clock
        self._chores: list[asyncio.Task[None]] = []
        self._broken = ""

    def start_chore(self, chore: Coroutine[Any, Any, None]) -> None:
        self._chores.append(task := asyncio.create_task(chore))
        task.add_done_callback(self._note_its_end)

    async def stop_chores(self) -> None:
        for task in self._chores:
            task.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)

    async def report(self, _request: web.Request) -> web.Response:
        with suppress(StorageError):  # the disk says what its trouble is
            await self._clock.save()
        problem = next(filter(None, [self._broken, *(disk.trouble for disk in self._disks)]), None)
        return web.json_response(
            {"protocol": PROTOCOL, "version": VERSION, "problem": problem},
            status=503 if problem else 200,
            headers={"Cache-Control": "no-store"},
        )

    def _note_its_end(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            self._broken = "a part of the server has stopped; restart it"
            log.critical(self._broken, exc_info=task.exception())

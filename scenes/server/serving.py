"""A running server, for as long as a `with` lasts. It prints nothing and handles no signal."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from aiohttp import web

from game.errors import BadInputError
from game.rooms.protocol import ROOM
from game.rooms.refusals import StorageError
from game.sync.protocol import COOKIE, SHELF
from scenes.server.clock import RaceClock
from scenes.server.copies import shelves
from scenes.server.copies.desk import Desk
from scenes.server.database import FILE, RoomDatabase
from scenes.server.directory import Directory
from scenes.server.disk import Disk
from scenes.server.health import Health
from scenes.server.listeners import Listeners
from scenes.server.log import log
from scenes.server.other_sites import refusing_other_sites
from scenes.server.settings import ServerSettings
from scenes.server.site_files import SiteFiles
from scenes.server.sockets import RoomSockets
from scenes.server.timekeeper import Timekeeper

_STOPPING_SECONDS = 1
_SWEEP_SECONDS = 600


@asynccontextmanager
async def serving(settings: ServerSettings) -> AsyncIterator[int]:
    """Gives the port, or raises `BadInputError`."""
    async with ready_to_serve(settings) as listeners:
        yield await listeners.open([settings.host], settings.port)


@asynccontextmanager
async def ready_to_serve(settings: ServerSettings) -> AsyncIterator[Listeners]:
    """It does not listen anywhere yet."""
    async with AsyncExitStack() as stack:
        disk = Disk(settings.data_folder, FILE)
        stack.push_async_callback(disk.close)
        # A file and a thread of their own, so that no duel waits for anyone's ten years.
        copies_disk = Disk(settings.data_folder, shelves.FILE)
        stack.push_async_callback(copies_disk.close)
        database = RoomDatabase(disk)
        try:
            clock, races = await RaceClock.as_saved(disk), await database.running_races()
        except StorageError:
            raise BadInputError(disk.trouble) from None
        directory, desk = Directory(database, clock, settings.limits), Desk(copies_disk, settings)
        health = Health([disk, copies_disk], clock)
        timekeeper = Timekeeper(directory, clock)
        stack.push_async_callback(health.stop_chores)
        for chore in (timekeeper.resume(races), timekeeper.run(), _sweep(directory, desk, disk)):
            health.start_chore(chore)
        runner = web.AppRunner(
            _application(directory, desk, health, settings),
            logger=log,
            access_log=None,
            keepalive_timeout=settings.limits.seconds_to_join,
            shutdown_timeout=_STOPPING_SECONDS,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        yield Listeners(runner)


def _application(
    directory: Directory, desk: Desk, health: Health, settings: ServerSettings
) -> web.Application:
    app = web.Application(logger=log, middlewares=[refusing_other_sites(settings)])
    sockets = RoomSockets(directory, settings)
    app.on_shutdown.append(sockets.close_all)
    app.router.add_get(f"/rooms/{{room:{ROOM.pattern}}}", sockets.accept, allow_head=False)
    app.router.add_post(f"/copies/{{shelf:{SHELF.pattern}|{COOKIE}}}", desk.answer)
    app.router.add_get("/health", health.report)
    if settings.site:
        copies = "linked" if settings.personal else "anyone"
        site = SiteFiles(settings.site, behind_proxy=settings.behind_proxy, copies=copies)
        app.router.add_get("/{name:.*}", site.serve)
    return app


async def _sweep(directory: Directory, desk: Desk, disk: Disk) -> None:
    """Until it is cancelled. A failure is in the log, and the next sweep may do better."""
    while True:
        with suppress(StorageError):
            await directory.forget_the_expired()
        with suppress(StorageError):
            await desk.forget_the_expired()
        await asyncio.sleep(_SWEEP_SECONDS)
        with suppress(StorageError):
            await disk.check()

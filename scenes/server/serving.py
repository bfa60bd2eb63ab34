"""A running server, for as long as a `with` lasts."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from aiohttp import web

from config import VERSION
from game.checks import printable
from game.errors import BadInputError
from game.language import _
from game.rooms.protocol import PROTOCOL, ROOM
from scenes.server.database import RoomDatabase
from scenes.server.directory import Directory
from scenes.server.log import log
from scenes.server.settings import ServerSettings
from scenes.server.site_files import SiteFiles
from scenes.server.sockets import RoomSockets

_STOPPING_SECONDS = 1
_BACKLOG = 1024
"""Every client comes back at once after a restart."""


@asynccontextmanager
async def serving(settings: ServerSettings) -> AsyncIterator[int]:
    """Gives the port, or raises `BadInputError`. It prints nothing and handles no signal."""
    async with AsyncExitStack() as stack:
        database = stack.enter_context(closing(RoomDatabase(settings.data_folder)))
        directory = Directory(database, settings.limits)
        for chore in (directory.time_races, directory.sweep):
            task = asyncio.create_task(chore())
            task.add_done_callback(_log_a_failure)
            stack.push_async_callback(_stop, task)
        runner = web.AppRunner(
            _application(directory, settings),
            logger=log,
            access_log=None,
            keepalive_timeout=settings.limits.seconds_to_join,
            shutdown_timeout=_STOPPING_SECONDS,
        )
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        yield await _listen(runner, settings.host, settings.port)


def _application(directory: Directory, settings: ServerSettings) -> web.Application:
    app, sockets = web.Application(logger=log), RoomSockets(directory, settings)
    app.on_shutdown.append(sockets.close_all)
    app.router.add_get(f"/rooms/{{room:{ROOM.pattern}}}", sockets.accept, allow_head=False)
    app.router.add_get("/health", _health)
    if settings.site:
        app.router.add_get("/{name:.*}", SiteFiles(settings.site).serve)
    return app


async def _health(_request: web.Request) -> web.Response:
    facts = {"protocol": PROTOCOL, "version": VERSION}
    return web.json_response(facts, headers={"Cache-Control": "no-store"})


async def _listen(runner: web.AppRunner, host: str, port: int) -> int:
    try:
        await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
    except (OSError, UnicodeError) as error:
        place = printable(f"{host}:{port}")
        raise BadInputError(
            _("cannot listen on {address} ({cause})", address=place, cause=_cause_of(error))
        ) from None
    return int(runner.addresses[0][1])


def _cause_of(error: Exception) -> object:
    if isinstance(error, socket.gaierror):
        return error.strerror
    # asyncio's own wording repeats the address.
    return os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error


def _log_a_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled():
        log.critical("a part of the server has stopped; restart it", exc_info=task.exception())


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])

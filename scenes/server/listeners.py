"""The addresses and ports at which a running server can be reached."""

import os
import socket
from collections.abc import Collection

from aiohttp import web

from game.checks import printable
from game.errors import BadInputError
from game.language import _

_BACKLOG = 1024
"""Every client comes back at once after a restart."""


class Listeners:
    def __init__(self, runner: web.AppRunner) -> None:
        self._runner = runner
        self._sites: dict[tuple[str, int], web.TCPSite] = {}

    async def open(self, hosts: Collection[str], port: int) -> int:
        """Listen at this port of each, or raise `BadInputError`. With 0, the system picks one."""
        for host in hosts:
            if (host, port) not in self._sites:
                site = await self._start(host, port)
                port = site.port
                self._sites[host, port] = site
        return port

    async def close_all_but(self, hosts: Collection[str]) -> None:
        """Sockets that are open stay open."""
        for host, port in [place for place in self._sites if place[0] not in hosts]:
            await self._sites.pop((host, port)).stop()

    async def _start(self, host: str, port: int) -> web.TCPSite:
        site = web.TCPSite(self._runner, host, port, backlog=_BACKLOG)
        try:
            await site.start()
        except (OSError, UnicodeError) as error:
            await site.stop()
            place = printable(f"{host}:{port}")
            raise BadInputError(
                _("cannot listen on {address} ({cause})", address=place, cause=_cause_of(error))
            ) from None
        return site


def _cause_of(error: Exception) -> object:
    if isinstance(error, socket.gaierror):
        return error.strerror
    # asyncio's own wording repeats the address.
    return os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error

"""Turns a request for `/rooms/ROOM` into a connection, and knows all that are open."""

import asyncio
from collections import Counter

from aiohttp import WSCloseCode, web

from scenes.server.addresses import caller_of
from scenes.server.connection import Connection
from scenes.server.directory import Directory
from scenes.server.settings import ServerSettings


class RoomSockets:
    def __init__(self, directory: Directory, settings: ServerSettings) -> None:
        self._directory, self._settings = directory, settings
        self._connections: set[Connection] = set()
        self._by_address: Counter[str] = Counter()

    async def accept(self, request: web.Request) -> web.StreamResponse:
        limits = self._settings.limits
        socket = web.WebSocketResponse(
            max_msg_size=limits.message_bytes + 1,  # aiohttp's is the first size that is refused
            heartbeat=limits.seconds_between_pings,
            autoping=False,  # so that pings count as messages
            compress=False,  # it would take a few hundred kilobytes for each socket
        )
        if not (transport := request.transport) or not socket.can_prepare(request):
            raise web.HTTPBadRequest(text="This address is for a WebSocket.")
        await socket.prepare(request)
        caller = caller_of(request, self._settings)
        room, address = request.match_info["room"], caller.address
        connection = Connection(socket, transport, room, caller, self._directory, limits)
        self._connections.add(connection)
        self._by_address[address] += 1
        try:
            await connection.serve(crowded=self._by_address[address] > limits.sockets_per_address)
        finally:
            self._connections.remove(connection)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]
        return socket

    async def close_all(self, _app: web.Application) -> None:
        await asyncio.gather(*(each.close(WSCloseCode.GOING_AWAY) for each in self._connections))

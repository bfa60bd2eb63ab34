"""What is still to be written to one socket, so that a slow one holds up nobody else."""

import asyncio
from contextlib import suppress

from aiohttp import web


class Outbox:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, most_bytes: int
    ) -> None:
        self._socket, self._transport, self._most_bytes = socket, transport, most_bytes
        self._queue: asyncio.Queue[str] = asyncio.Queue()
        self._bytes = 0

    def put(self, text: str) -> None:
        """A socket that falls too far behind is cut off. It gets the whole state on its return."""
        if self._bytes > self._most_bytes:
            self._transport.abort()
        else:
            self._bytes += len(text)
            self._queue.put_nowait(text)

    async def deliver(self) -> None:
        """Until it is cancelled."""
        while True:
            text = await self._queue.get()
            with suppress(ConnectionError):  # its reader finds that out too
                await self._socket.send_str(text)
            self._bytes -= len(text)
            self._queue.task_done()

    async def emptied(self) -> None:
        await self._queue.join()

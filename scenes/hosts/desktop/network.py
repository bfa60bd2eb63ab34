"""The desktop's sockets and its own server. They run on one thread, apart from the frames."""

import asyncio
import logging
import ssl
from collections.abc import Coroutine
from concurrent.futures import Future, wait
from contextlib import AsyncExitStack, suppress
from threading import Event, Thread
from typing import Any, TypeVar

import aiohttp
import truststore

from config.flags import Flags
from config.limits import DEFAULT_PORT
from config.options import Options, among
from game.errors import BadInputError
from game.language import _
from game.work import Work, result_of
from scenes.framework.network import Hosting, Socket
from scenes.hosts.desktop.addresses import own_addresses
from scenes.server.log import log
from scenes.server.serving import serving
from scenes.server.settings import ServerSettings
from scenes.server.site_cache import built_site

T = TypeVar("T")

_PORT_OPTION = "online.port"
_EVERYWHERE, _HERE = "0.0.0.0", "127.0.0.1"
_LARGEST_MESSAGE = 1 << 20
_CLOSING_SECONDS = 3


class DesktopNetwork:
    home = ""

    def __init__(self, flags: Flags, options: Options) -> None:
        self.hosting: Hosting | None = None
        self._flags, self._options = flags, options
        self._tls = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        self._starting: Future[tuple[int, str]] | None = None
        self._running = AsyncExitStack()
        self._loop = asyncio.new_event_loop()
        log.addHandler(logging.NullHandler())  # a window has no operator to read it
        Thread(target=self._loop.run_forever, daemon=True).start()

    def connect(self, url: str) -> Socket:
        outbox: asyncio.Queue[str | None] = asyncio.Queue()

        def post(text: str | None) -> None:
            self._loop.call_soon_threadsafe(outbox.put_nowait, text)

        def close() -> None:
            abandoned.set()
            post(None)

        socket, abandoned = Socket(post, close), Event()
        self._submit(self._talk(url, socket, outbox, abandoned))
        return socket

    def host(self, language: str) -> Work[Hosting]:
        port = self._options.recall(_PORT_OPTION, DEFAULT_PORT, among(range(1, 1 << 16)))
        self._starting = self._starting or self._submit(self._serve(port, language))
        try:
            port, no_page = yield from result_of(self._starting)
        except BadInputError:
            self._starting = None
            raise
        self._options.remember(_PORT_OPTION, port)  # links that were sent hold it
        listening = self._flags.host or _EVERYWHERE
        if listening == _EVERYWHERE:
            here = _HERE
            addresses = yield from result_of(self._submit(asyncio.to_thread(own_addresses)))
        else:
            here = f"[{listening}]" if ":" in listening else listening
            addresses = [here]
        self.hosting = Hosting(
            f"http://{here}:{port}/", [f"http://{each}:{port}/" for each in addresses], no_page
        )
        return self.hosting

    def close(self) -> None:
        wait([self._submit(self._stop())], _CLOSING_SECONDS)
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _submit(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _talk(
        self, url: str, socket: Socket, outbox: asyncio.Queue[str | None], abandoned: Event
    ) -> None:
        async def listen(line: aiohttp.ClientWebSocketResponse[Any]) -> None:
            async for message in line:
                socket.arrived(message.data if message.type is aiohttp.WSMsgType.TEXT else "")
            outbox.put_nowait(None)

        # Whatever the cause, the player is told that the line is down, and it is tried again.
        with suppress(aiohttp.ClientError, OSError, ValueError):
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(10)) as session,
                session.ws_connect(url, ssl=self._tls, max_msg_size=_LARGEST_MESSAGE) as line,
            ):
                if not abandoned.is_set():  # a late greeting would take a seat for nobody
                    listening = asyncio.create_task(listen(line))
                    while (text := await outbox.get()) is not None:
                        await line.send_str(text)
                    listening.cancel()
        socket.arrived(None)

    async def _serve(self, last_port: int, language: str) -> tuple[int, str]:
        """The port, and why there is no page if there is none."""
        flags, site, no_page = self._flags, None, ""
        try:
            site = flags.site or await asyncio.to_thread(built_site, language)
        except BadInputError as error:
            no_page = _(
                "No page can be built for a browser: {cause}.", cause=str(error).rstrip(".")
            )
        port = last_port if flags.port is None else flags.port
        settings = ServerSettings(flags.host or _EVERYWHERE, port, flags.data_folder, site)
        try:
            return await self._running.enter_async_context(serving(settings)), no_page
        except BadInputError:
            if flags.port is not None:
                raise
        return await self._running.enter_async_context(serving(settings._replace(port=0))), no_page

    async def _stop(self) -> None:
        await self._running.aclose()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

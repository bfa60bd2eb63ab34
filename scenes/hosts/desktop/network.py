"""The desktop's sockets and its own server. They run on one thread, apart from the frames."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future, wait
from contextlib import AsyncExitStack
from pathlib import Path
from threading import Event, Thread
from typing import Any, TypeVar
from urllib.parse import urlsplit

import aiohttp

from config.flags import Flags
from config.limits import DEFAULT_PORT
from config.options import Options, among
from game.errors import BadInputError
from game.language import _
from game.work import Work, result_of
from scenes.framework.network import Hosting, Socket
from scenes.hosts.desktop.addresses import can_listen_at, own_addresses
from scenes.server import client
from scenes.server.listeners import Listeners
from scenes.server.personal import Ports, listen_only_at
from scenes.server.serving import ready_to_serve
from scenes.server.settings import ServerSettings
from scenes.server.site_cache import built_site

T = TypeVar("T")

_PORT_OPTION, _SPARE_PORT_OPTION = "online.port", "online.spare_port"
_ADDRESS_OPTION = "online.address"
_EVERYWHERE, _HERE = "0.0.0.0", "127.0.0.1"
_LARGEST_MESSAGE = 1 << 20
_CLOSING_SECONDS = 3


class DesktopNetwork:
    home = copies = ""

    def __init__(self, flags: Flags, options: Options) -> None:
        self.hosting: Hosting | None = None
        self._flags, self._options = flags, options
        self._listeners: Listeners | None = None
        self._no_page, self._asked_port = "", flags.port
        self._changing = asyncio.Lock()
        self._running = AsyncExitStack()
        self._loop = asyncio.new_event_loop()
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

    def post(self, url: str, text: str) -> Work[tuple[int, str]]:
        return result_of(self._submit(client.post(url, text)))

    def host(self, language: str) -> Work[Hosting]:
        """Each call tries for the usual port again, and follows a change of network."""
        addresses = yield from self._addresses()
        hosts, ports = self._hosts_for(addresses), self._ports()
        port = yield from result_of(self._submit(self._serve(hosts, ports, language)))
        notice = ""
        if ports.spare is None:
            self._asked_port = port  # the system's pick, if 0 was asked for
            self._options.remember(_PORT_OPTION, port)
        elif port != ports.usual:
            self._options.remember(_SPARE_PORT_OPTION, port)
            notice = _(
                "Another program is using port {port}, so links with that number do not work. "
                "Close it, and open this room again.",
                port=str(ports.usual),
            )
        here = _HERE if hosts[0] == _EVERYWHERE else hosts[0]
        links = [_link(address, port) for address in addresses]
        self.hosting = Hosting(_link(here, port), links, self._no_page, notice, self._move_to)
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

        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(10)) as session,
                session.ws_connect(url, ssl=client.tls(), max_msg_size=_LARGEST_MESSAGE) as line,
            ):
                if not abandoned.is_set():  # a late greeting would take a seat for nobody
                    listening = asyncio.create_task(listen(line))
                    while (text := await outbox.get()) is not None:
                        await line.send_str(text)
                    listening.cancel()
        except (aiohttp.ClientError, OSError, ValueError) as error:
            socket.problem = client.problem_of(error, urlsplit(url).netloc)
        socket.arrived(None)

    def _addresses(self) -> Work[list[str]]:
        """For links. The one that was last chosen comes first."""
        if self._flags.host and self._flags.host != _EVERYWHERE:
            return [self._flags.host]
        found = yield from result_of(self._submit(asyncio.to_thread(own_addresses)))
        chosen = self._options.recall(_ADDRESS_OPTION, "", among(found))
        return sorted(filter(can_listen_at, found), key=lambda address: address != chosen)

    def _hosts_for(self, addresses: list[str]) -> list[str]:
        return [self._flags.host] if self._flags.host else [_HERE, *addresses[:1]]

    def _ports(self) -> Ports:
        if self._asked_port is not None:
            return Ports(self._asked_port, None)
        recall, is_a_port = self._options.recall, among(range(1, 1 << 16))
        return Ports(
            recall(_PORT_OPTION, DEFAULT_PORT, is_a_port), recall(_SPARE_PORT_OPTION, 0, is_a_port)
        )

    def _move_to(self, link: str) -> None:
        address = urlsplit(link).hostname or _HERE
        self._options.remember(_ADDRESS_OPTION, address)
        self._submit(self._serve(self._hosts_for([address]), self._ports()))

    async def _serve(self, hosts: list[str], ports: Ports, language: str = "en") -> int:
        async with self._changing:
            if not self._listeners:
                site, folder = await self._site(language), self._flags.data_folder
                settings = ServerSettings(hosts[0], ports.usual, folder, site, personal=True)
                self._listeners = await self._running.enter_async_context(ready_to_serve(settings))
            return await listen_only_at(self._listeners, hosts, ports)

    async def _site(self, language: str) -> Path | None:
        self._no_page = ""
        try:
            return self._flags.site or await built_site(language)
        except BadInputError as error:
            cause = str(error).rstrip(".")
            self._no_page = _("No page can be built for a browser: {cause}.", cause=cause)
            return None

    async def _stop(self) -> None:
        await self._running.aclose()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)


def _link(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

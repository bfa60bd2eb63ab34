"""`main.py serve` in a process of its own on loopback, and a small blocking client for it."""

import asyncio
import json
import ssl
import subprocess
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import aiohttp

from game.rooms.protocol import PROTOCOL, new_room, new_token
from scenes.server.serving import serving
from scenes.server.settings import ServerSettings
from tests.support.program import MAIN

PATIENCE_SECONDS = 15
SONAR = {"mode": "sonar", "size": 8, "ships": 2, "multiple_hits": False}
SQUALL = {"mode": "squall"}
FLEETS = (["0,0", "1,0"], ["7,7", "6,7"])
"""Those that `duel` places, by seat."""


@cache
def _loop():
    """On a thread of its own, so that it is at peace with Playwright's."""
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop


def wait_for(awaitable, seconds=PATIENCE_SECONDS):
    return asyncio.run_coroutine_threadsafe(asyncio.wait_for(awaitable, seconds), _loop()).result()


def make_certificate(folder):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
    command = ["openssl", *request.split(), *files.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "certificate.pem")


class Client:
    """`state` is the last that it has read. Once the socket has closed, it reads a `closed`."""

    def __init__(self, address, room, token=None, source=None, **options):
        """`source` is the loopback address that it comes from. `options` are for `ws_connect`."""
        self.room, self.token, self.state = room, token or new_token(), None
        wait_for(self._connect(f"{address}rooms/{room}", source, options))

    async def _connect(self, url, source, options):
        connector = aiohttp.TCPConnector(local_addr=source and (source, 0))
        self._session = aiohttp.ClientSession(connector=connector)
        try:
            self.socket = await self._session.ws_connect(url, **options)
        except aiohttp.ClientError:
            await self._session.close()
            raise

    def close(self):
        wait_for(self.socket.close())
        wait_for(self._session.close())

    def send_text(self, text):
        wait_for(self.socket.send_str(text))
        return self

    def send(self, kind, **fields):
        return self.send_text(json.dumps({"type": kind, **fields}))

    def receive(self):
        frame = wait_for(self.socket.receive())
        if frame.type is not aiohttp.WSMsgType.TEXT:
            code = frame.data if frame.type is aiohttp.WSMsgType.CLOSE else None
            return {"type": "closed", "code": code}
        message = json.loads(frame.data)
        if message["type"] == "state":
            self.state = message
        return message

    def until(self, test=lambda state: True, **wanted):
        """The first state, from the present one on, that passes `test` and has these values."""
        while not (self.state and wanted.items() <= self.state.items() and test(self.state)):
            message = self.receive()
            assert message["type"] == "state", message
        return self.state

    def unread(self):
        """All that the server had to say before now."""
        self.send("ping")
        messages = []
        while (message := self.receive())["type"] != "pong":
            assert message["type"] != "closed", messages
            messages.append(message)
        return messages

    def ask(self, kind, **fields):
        """The last thing that the server says, once it has dealt with this."""
        return self.send(kind, **fields).unread()[-1]

    def open(self, name="Ada", game=SONAR):
        return self.ask("open", protocol=PROTOCOL, token=self.token, name=name, game=game)

    def join(self, name="Ben"):
        return self.ask("join", protocol=PROTOCOL, token=self.token, name=name)

    def act(self, kind, **fields):
        """In the game as it now stands."""
        self.unread()
        return self.ask(kind, game=self.state["game"], **fields)

    def move(self, move):
        self.unread()
        return self.ask("move", game=self.state["game"], at=self.state["at"], move=move)


class Reachable:
    """Makes clients for the server at `address`, and closes them in the end."""

    def __init__(self, address=None):
        self.address = address
        self.clients = ExitStack()

    @property
    def port(self):
        return urlsplit(self.address).port if self.address else 0

    def get(self, path, method="GET", headers=None):
        """The status, headers and body. The path is sent just as it is written."""
        with closing(HTTPConnection("127.0.0.1", self.port, PATIENCE_SECONDS)) as connection:
            connection.request(method, path, headers=headers or {})
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def client(self, room=None, token=None, **options):
        client = Client(self.address, room or new_room(), token, **options)
        self.clients.callback(client.close)
        return client

    def again(self, client, **options):
        """The same player on a new socket."""
        returned = self.client(client.room, client.token, **options)
        assert returned.join()["type"] == "state"
        return returned

    def room(self, game=SONAR, names=("Ada", "Ben"), **options):
        """A client for each name. The first has opened the room, and the rest have joined it."""
        host = self.client(**options)
        assert host.open(names[0], game)["type"] == "state"
        others = [self.client(host.room, **options) for _name in names[1:]]
        for client, name in zip(others, names[1:], strict=True):
            assert client.join(name)["type"] == "state"
        for client in (host, *others):
            client.unread()
        return [host, *others]

    def duel(self, **options):
        """Two players who have placed `FLEETS`."""
        players = self.room(**options)
        for player, ships in zip(players, FLEETS, strict=True):
            player.act("place", ships=ships)
        for player in players:
            player.until(phase="playing")
        return players


class Server(Reachable):
    """It keeps its port when it is started again."""

    def __init__(self, folder, flags, options):
        super().__init__()
        self.folder, self.process = Path(folder), None
        self._flags, self._options = flags, options
        self._log = self.folder.with_name(f"{self.folder.name}.log")

    @property
    def log(self):
        return self._log.read_text("utf-8")

    def start(self):
        where = ["--host", "127.0.0.1", "--port", self.port, "--data-dir", self.folder]
        command = [*MAIN, "serve", *map(str, [*where, *self._flags])]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, text=True, **self._options
            )
        with self.process.stdout as output:
            line = output.readline()
        assert line.startswith("Serving on "), self.log
        self.address = line.split()[-1]
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        return self

    def stop(self):
        """As a service manager would. It gives the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def restart(self):
        return self.kill().start()


@contextmanager
def running_server(folder, *flags, site=None, **options):
    """With its data in `folder`. `site` is a built site's folder, or True to let it build one."""
    site_flags = [] if site is True else ["--site", site] if site else ["--no-site"]
    server = Server(folder, [*site_flags, *flags], options)
    try:
        with server.clients:
            yield server.start()
    finally:
        server.kill()


@contextmanager
def server_on_a_thread(folder, **settings):
    """It starts at once and takes any `ServerSettings`, but it cannot be killed."""
    context = serving(ServerSettings("127.0.0.1", 0, Path(folder), **settings))
    server = Reachable(f"http://127.0.0.1:{wait_for(context.__aenter__())}/")
    with server.clients:
        try:
            yield server
        finally:
            wait_for(context.__aexit__(None, None, None))

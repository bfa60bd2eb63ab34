"""The real rooms with no socket, on a driver's own clock, and players who sit elsewhere."""

import json
from collections import defaultdict
from functools import partial
from urllib.parse import urlsplit

from game.errors import MoveError
from game.rooms.gathering import Gathering
from game.rooms.keys import holder_of
from game.rooms.kinds import empty_room
from game.rooms.protocol import PROTOCOL, new_token
from game.rooms.refusals import NoRoomError, StorageError, refusal
from game.rooms.replies import PONG
from game.rooms.requests import Glance, Join, Look, Open, Ping, read_request
from game.work import finish
from scenes.framework.network import Hosting, Socket
from scenes.server.guest import Guest

ROOM = "k7m29xqa"
LINK = f"http://192.168.1.20:8256/#room-{ROOM}"
FULL_DISK = '{"type": "refused", "cause": "storage", "message": "the disk is full"}'


class Switchboard:
    """A host's `Network`, and the server behind it. Set `down`, `deaf` or `full` to spoil it."""

    home, copies = "", "linked"

    def __init__(self, driver, addresses=("192.168.1.20",), no_page=""):
        self._driver, self.rooms, self.lines, self.sent = driver, {}, {}, []
        self._offer = Hosting(
            "http://127.0.0.1:8256/", [f"http://{a}:8256/" for a in addresses], no_page
        )
        self.hosting, self.down, self.deaf, self.urls = None, False, False, []
        self.full, self.heard_at = False, defaultdict(str)
        self.serve(driver)

    @property
    def token(self):
        """That of the driver's first seat."""
        return next(each["token"] for each in self.sent if each["type"] in ("open", "join"))

    def serve(self, driver):
        def network():
            yield
            return self

        driver.host.network = network

    def host(self, language):
        yield
        self.hosting = self._offer
        return self.hosting

    def connect(self, url):
        self.urls.append(url)
        socket = Socket(None, None)
        socket.send, socket.close = (
            partial(self._take_at, url, socket),
            partial(self._cut, socket),
        )
        if self.down:
            socket.arrived(None)
        return socket

    def post(self, url, text):
        yield
        return 0, ""

    def cut_all(self):
        for socket in self._sockets():
            self._cut(socket)

    def tell(self, text):
        for socket in self._sockets():
            socket.arrived(text)

    def tick(self):
        for gathering in self.rooms.values():
            finish(gathering.advance())

    def _sockets(self):
        return [each for each in self.lines if isinstance(each, Socket)]

    def _now_ms(self):
        return int(1000 * self._driver.now)

    def _keep(self, room, text):
        yield
        if self.full:
            raise StorageError

    def _cut(self, socket):
        socket.arrived(None)
        if joined := self.lines.pop(socket, None):
            gathering, guest = joined
            gathering.leave(guest)

    def _take_at(self, url, socket, text):
        self.heard_at[urlsplit(url).hostname] += text
        self._take(socket, url[-8:], text)

    def _take(self, socket, name, text):
        if isinstance(socket, Socket):
            self.sent.append(json.loads(text))
            if self.down or self.deaf:
                return
        try:
            self._pass_on(socket, name, read_request(text))
        except MoveError as error:
            socket.arrived(json.dumps(refusal(error)))

    def _pass_on(self, socket, name, request):
        if isinstance(request, Open) and name not in self.rooms:
            room = empty_room(request.setup, "secret")
            room.admit(holder_of(request.token), request.name)
            self.rooms[name] = Gathering(room, self._now_ms, self._keep, most_watchers=50)
        match request, self.rooms.get(name):
            case Ping(), _:
                socket.arrived(PONG)
            case _, None:
                raise NoRoomError
            case Look(token), gathering:
                socket.arrived(gathering.state_for(gathering.room.seat_of(holder_of(token))))
            case Glance(key), gathering:
                socket.arrived(gathering.outlook_for(key))
            case Join(token, player), gathering:
                guest = Guest(holder_of(token), player, "", socket.arrived)
                finish(gathering.enter(guest))
                self.lines[socket] = gathering, guest
            case action, gathering:
                finish(gathering.act(self.lines[socket][1], action, self._now_ms()))

    def friend(self, name="Ben", game=None):
        """Joins the latest room, or with a `game` opens `ROOM`."""
        return Friend(self, ROOM if game else list(self.rooms)[-1], name, game)

    def other_tab(self):
        """A second screen on the driver's own seat."""
        return Friend(self, list(self.rooms)[-1], "Ada", None, self.token)


class Friend:
    def __init__(self, board, room, name, game, token=None):
        self._board, self.room, self.state = board, room, None
        self._hello = {"protocol": PROTOCOL, "token": token or new_token(), "name": name}
        self.send("open" if game else "join", game=game, **self._hello)

    def arrived(self, text):
        if text and (message := json.loads(text))["type"] == "state":
            self.state = message

    def send(self, kind, **fields):
        self._board._take(self, self.room, json.dumps({"type": kind, **fields}))
        return self

    def act(self, kind, **fields):
        return self.send(kind, game=self.state["game"], **fields)

    def move(self, *moves):
        for move in moves:
            self.act("move", at=self.state["at"], move=move)
        return self

    def leave(self):
        self._board._cut(self)
        return self

"""The real rooms with no socket, on a driver's own clock, and players who sit elsewhere."""

import json
from functools import partial

from game.errors import MoveError
from game.rooms.kinds import empty_room
from game.rooms.protocol import PROTOCOL, new_token
from game.rooms.refusals import NoRoomError, refusal
from game.rooms.requests import Join, Look, Open, Ping, read_request
from game.rooms.room import Moment
from game.work import finish
from scenes.framework.network import Hosting, Socket

ROOM = "k7m29xqa"
LINK = f"http://192.168.1.20:8256/#room-{ROOM}"
FULL_DISK = '{"type": "refused", "cause": "storage", "message": "the disk is full"}'


class Switchboard:
    """A host's `Network`, and the server behind it. Set `down` or `deaf` to spoil the line."""

    home = ""

    def __init__(self, driver, addresses=("192.168.1.20",), no_page=""):
        self._driver, self.rooms, self.lines, self.sent = driver, {}, {}, []
        self._offer = Hosting(
            "http://127.0.0.1:8256/", [f"http://{a}:8256/" for a in addresses], no_page
        )
        self.hosting, self.down, self.deaf, self.urls = None, False, False, []
        self.serve(driver)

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
            partial(self._take, socket, url[-8:]),
            partial(self._cut, socket),
        )
        if self.down:
            socket.arrived(None)
        return socket

    def cut_all(self):
        for socket in [each for each in self.lines if isinstance(each, Socket)]:
            self._cut(socket)

    def tell(self, text):
        for socket in [each for each in self.lines if isinstance(each, Socket)]:
            socket.arrived(text)

    def tick(self):
        for name, room in self.rooms.items():
            room.advance(self.moment(name).now_ms)
            self._announce(name)

    def _cut(self, socket):
        socket.arrived(None)
        if joined := self.lines.pop(socket, None):
            self._announce(joined[0])

    def moment(self, name):
        seats = {self.rooms[name].seat_of(token) for at, token in self.lines.values() if at == name}
        return Moment(int(1000 * self._driver.now), seats)

    def _announce(self, name):
        room = self.rooms[name]
        for socket, (at, token) in self.lines.items():
            if at == name:
                socket.arrived(json.dumps(room.state(room.seat_of(token), self.moment(name))))

    def _take(self, socket, name, text):
        if isinstance(socket, Socket):
            self.sent.append(json.loads(text))
            if self.down or self.deaf:
                return
        try:
            match request := read_request(text):
                case Ping():
                    socket.arrived('{"type": "pong"}')
                    return
                case Look(token):
                    if name not in self.rooms:
                        raise NoRoomError
                    room = self.rooms[name]
                    socket.arrived(json.dumps(room.state(room.seat_of(token), self.moment(name))))
                    return
                case Join():
                    if isinstance(request, Open):
                        self.rooms.setdefault(name, empty_room(request.setup, "secret"))
                    if name not in self.rooms:
                        raise NoRoomError
                    self.rooms[name].admit(request.token, request.name)
                    self.lines[socket] = name, request.token
                case _:
                    room = self.rooms[name]
                    finish(
                        room.act(room.seat_of(self.lines[socket][1]), request, self.moment(name))
                    )
            self._announce(name)
        except MoveError as error:
            socket.arrived(json.dumps(refusal(error)))

    def friend(self, name="Ben", game=None):
        """Joins the latest room, or with a `game` opens `ROOM`."""
        return Friend(self, ROOM if game else list(self.rooms)[-1], name, game)

    def other_tab(self):
        """A second screen on the driver's own seat."""
        return self.friend().send(
            "join", protocol=PROTOCOL, token=self.sent[0]["token"], name="Ada"
        )


class Friend:
    def __init__(self, board, room, name, game):
        self._board, self.room, self.state = board, room, None
        self._hello = {"protocol": PROTOCOL, "token": new_token(), "name": name}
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

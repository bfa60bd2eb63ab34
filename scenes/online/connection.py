"""One seat's line to its room. It comes back by itself, and never holds up a frame."""

import json
import random
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import Any

from config import tickets
from config.options import Options
from config.tickets import Ticket
from game.battleship.setup import checked_seat_name
from game.errors import BadInputError
from game.language import _
from game.messages import sentence
from game.rooms.protocol import PROTOCOL, RACE
from game.work import Work
from scenes.framework.app import App
from scenes.framework.network import Hosting, Network, Socket
from scenes.framework.scheduler import Job, Timer
from scenes.online.state import Refusal, RoomState, read_message

_NAME_OPTION = "online.name"
_PING = {"type": "ping"}
_PING_SECONDS = 20
_ANSWER_SECONDS = 8
_WAKING_SECONDS = 2.5
_BACK_OFF_SECONDS = (0.25, 0.5, 1, 2, 3)
_TRIES_FOR_A_NEW_ROOM = 3


def own_name(options: Options) -> str:
    return options.recall(_NAME_OPTION, options.player, checked_seat_name)


def set_own_name(options: Options, name: str) -> None:
    options.remember(_NAME_OPTION, name)


class Line(Enum):
    STARTING = auto()
    """This desktop's own server is."""
    CONNECTING = auto()
    UP = auto()
    LOST = auto()
    """And being tried again."""
    FAILED = auto()
    """For good, with a `problem`."""


class Connection:
    def __init__(
        self,
        app: App,
        ticket: Ticket,
        on_change: Callable[[], object],
        on_refusal: Callable[[Refusal], object] = lambda refusal: None,
    ) -> None:
        """`on_change` is called for each new `state`, and whenever the `line` changes."""
        self.ticket, self.line, self.problem = ticket, Line.CONNECTING, ""
        self.state: RoomState | None = None
        self._heard_at = 0.0
        self.joins = 0
        """How many times it has come up."""
        self.server = ticket.server
        self.hosting: Hosting | None = None
        self._app, self._on_change, self._on_refusal = app, on_change, on_refusal
        self._socket: Socket | None = None
        self._job, self._failures = Job(), 0
        self._timer, self._deadline = Timer(), Timer()

    @property
    def age(self) -> float:
        """Of the `state`, in seconds. Its clocks have run on by so much."""
        return self._app.now - self._heard_at

    def open(self, *, only_looking: bool = False) -> None:
        """To look takes no seat, and starts no server."""
        self._only_looking = only_looking
        self._job = self._app.scheduler.run(self._prepare(), self._choose_server)

    def close(self) -> None:
        self._job.cancel()
        self._timer.cancel()
        self._deadline.cancel()
        if self._socket:
            self._socket.close()
        self._socket = None

    def act(self, kind: str, **fields: object) -> bool:
        """Says whether it could be sent."""
        if self.state and self.line is Line.UP:
            self._ask({"type": kind, "game": self.state.game, **fields})
        return self.line is Line.UP

    def act_or_refuse(self, kind: str, **fields: object) -> None:
        """For a button: the screen that is up says when nothing could be sent."""
        if not self.act(kind, **fields):
            self._app.scenes.top.refuse(_("there is no connection just now"))

    def check(self) -> None:
        """After a sleep, a socket may be dead and not know it."""
        if self.line is Line.UP:
            self._ask(_PING, _WAKING_SECONDS)

    def _prepare(self) -> Work[Network]:
        yield from self._app.store.settled()  # a token that has been used must never be lost
        return (yield from self._app.host.network())

    def _choose_server(self, network: Network) -> None:
        self._network, self.server = network, network.home or self.server
        if self.server:
            self._connect()
        elif network.hosting or not self._only_looking:
            self._job = self._app.scheduler.run(self._host(), self._use_own_server)
            self._set(Line.STARTING)

    def _host(self) -> Work[Hosting | BadInputError]:
        try:
            return (yield from self._network.host(self._app.language))
        except BadInputError as error:
            return error

    def _use_own_server(self, hosting: Hosting | BadInputError) -> None:
        if isinstance(hosting, BadInputError):
            self._fail(sentence(hosting))
            return
        self.hosting, self.server = hosting, hosting.here
        self._connect()
        self._set(Line.CONNECTING)

    def _connect(self) -> None:
        ticket = self.ticket
        self._socket = self._network.connect(f"ws{self.server[4:]}rooms/{ticket.room}")
        name = own_name(self._app.options) or _("Player")
        kind = "look" if self._only_looking else "join"
        hello = {"type": kind, "protocol": PROTOCOL, "token": ticket.token, "name": name}
        making = {"type": "open", "game": ticket.to_open} if ticket.to_open else {}
        self._ask(hello | making)
        self._job = self._app.scheduler.run(self._socket.receive(), self._take)

    def _take(self, text: str | None) -> None:
        if text is None or not self._socket:
            self._drop()
            return
        try:
            message = read_message(text)
        except BadInputError as error:
            self._drop(sentence(error))
            return
        self._job = self._app.scheduler.run(self._socket.receive(), self._take)
        if isinstance(message, RoomState) or self.line is Line.UP:
            self._deadline.cancel()
            self._after(_PING_SECONDS, partial(self._ask, _PING))
        if isinstance(message, RoomState):
            self._note(message)
        elif message and self.line is Line.UP and message.cause != "no-room":
            self._on_refusal(message)
        elif message:
            self._turned_away(message)

    def _note(self, state: RoomState) -> None:
        self.joins += self.line is not Line.UP
        self.state, self._heard_at = state, self._app.now
        self._failures, self.problem, me = 0, "", state.me
        placing = state.phase == "placing" and me is not None and not me.ready
        self._keep(
            to_open=None,
            mode=state.setup.mode if state.setup else RACE,
            rivals=", ".join(player.name for player in state.others),
            unfinished=me is not None and (state.phase != "over" or me.rematch),
            my_turn=placing or (me is not None and state.to_move == state.seat),
        )
        self._set(Line.UP)

    def _turned_away(self, refusal: Refusal) -> None:
        if refusal.cause == "no-room":
            self._keep(unfinished=False)
            self._fail(_("That room has expired, or is on another server. Ask for a new link."))
        elif refusal.cause == "protocol":
            self._fail(_("That server runs another version of the game. Update the older one."))
        elif self.state:
            self._drop(sentence(refusal.message))
        else:
            self._fail(sentence(refusal.message))

    def _ask(self, message: Mapping[str, object], patience: float = _ANSWER_SECONDS) -> None:
        """Every message is answered, so silence means a dead line, however many more are sent."""
        if not self._socket:
            return
        self._socket.send(json.dumps(message))
        if not self._deadline.pending or self._app.now + patience < self._deadline.due:
            self._deadline.cancel()
            self._deadline = self._app.scheduler.after(patience, self._drop)

    def _drop(self, problem: str = "") -> None:
        self.close()
        self._failures += 1
        if self.ticket.to_open and self._failures >= _TRIES_FOR_A_NEW_ROOM:
            self._fail(
                problem
                or _(
                    "Online play needs a server, and none answers at {address}", address=self.server
                )
            )
            return
        wait = _BACK_OFF_SECONDS[min(self._failures, len(_BACK_OFF_SECONDS)) - 1]
        self._after(wait * random.uniform(0.7, 1), self._connect)  # so that not all come at once
        self.problem = problem
        self._set(Line.LOST)

    def _fail(self, problem: str) -> None:
        self.close()
        self.problem = problem
        self._set(Line.FAILED)

    def _keep(self, **news: Any) -> None:
        self.ticket = self.ticket._replace(**news)
        tickets.keep(self._app.options, self.ticket)

    def _after(self, seconds: float, action: Callable[[], object]) -> None:
        self._timer.cancel()
        self._timer = self._app.scheduler.after(seconds, action)

    def _set(self, line: Line) -> None:
        self.line = line
        self._on_change()


def look_in(app: App, ticket: Ticket, on_news: Callable[[], object]) -> None:
    """Bring a ticket up to date, with one try, and leave again."""

    def changed() -> None:
        if connection.line not in (Line.STARTING, Line.CONNECTING):
            connection.close()
            on_news()

    connection = Connection(app, ticket, changed)
    connection.open(only_looking=True)

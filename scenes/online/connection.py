"""One seat's line to its room. It comes back by itself, and never holds up a frame."""

import random
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial

from config import tickets
from config.options import Options
from config.tickets import Ticket
from game.battleship.setup import checked_seat_name
from game.errors import BadInputError
from game.fields import Fields
from game.language import _
from game.messages import sentence
from game.rooms.refusals import NoRoomError, ProtocolError, Refusal
from game.rooms.replies import read_reply
from game.rooms.requests import Action, Join, Leave, Open, Ping, Request, request_text
from game.rooms.setups import read_setup
from game.rooms.states import RaceState, RoomState
from game.work import Work
from scenes.framework.app import App
from scenes.framework.network import Hosting, Network, Socket
from scenes.framework.scheduler import Job, Timer
from scenes.online.enquiry import socket_to

_NAME_OPTION = "online.name"
_PING_SECONDS = 20
_ANSWER_SECONDS = 8
_WAKING_SECONDS = 2.5
_BACK_OFF_SECONDS = (0.25, 0.5, 1, 2, 3)
_TRIES_FOR_A_NEW_ROOM = 3


def own_name(options: Options) -> str:
    return options.recall(_NAME_OPTION, options.player, checked_seat_name)


def set_own_name(options: Options, name: str) -> None:
    options.remember(_NAME_OPTION, name)


def room_not_found() -> str:
    return _("That room has expired, or is on another server. Ask for a new link.")


def _greeting(ticket: Ticket, name: str) -> Join:
    with suppress(BadInputError):  # a stored game that is damaged can make no room
        if ticket.to_open:
            return Open(ticket.token, name, read_setup(Fields(ticket.to_open)))
    return Join(ticket.token, name)


class Contact(Enum):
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
        """`on_change` is called for each new `state`, and whenever the `contact` changes."""
        self.ticket, self.contact, self.problem = ticket, Contact.CONNECTING, ""
        self.state: RoomState | None = None
        self._heard_at = 0.0
        self.joins = 0
        """How many times it has come up."""
        self.server = ticket.server
        self.hosting: Hosting | None = None
        self._app, self._on_change, self._on_refusal = app, on_change, on_refusal
        self._socket: Socket | None = None
        self._job, self._failures, self._leaving = Job(), 0, False
        self._timer, self._deadline = Timer(), Timer()

    @property
    def age(self) -> float:
        """Of the `state`, in seconds. Its clocks have run on by so much."""
        return self._app.now - self._heard_at

    @property
    def seconds_to_start(self) -> float:
        """Of a race that is counting down."""
        starts_in_ms = self.state.starts_in_ms if isinstance(self.state, RaceState) else None
        return (starts_in_ms or 0) / 1000 - self.age

    def open(self) -> None:
        self._job = self._app.scheduler.run(self._prepare(), self._choose_server)

    def leave(self) -> None:
        """For good, and for the menu. The line stays open until the server has had its say."""
        self.ticket = tickets.give_up(self._app.options, self.ticket)
        self._leaving = bool(self.state and self.state.me and self.act(Leave(self.state.game)))
        self._app.scenes.go_home()

    def close(self) -> None:
        if self._leaving:
            return
        if self.state and self.ticket.news:  # it came out of sight
            self._keep_ticket(self.state)
        self._hang_up()

    def _hang_up(self) -> None:
        self._job.cancel()
        self._timer.cancel()
        self._deadline.cancel()
        if self._socket:
            self._socket.close()
        self._socket = None

    def act(self, action: Action) -> bool:
        """Says whether it could be sent."""
        if self.contact is Contact.UP:
            self._ask(action)
        return self.contact is Contact.UP

    def act_or_refuse(self, action: Action) -> None:
        """For a button: the screen that is up says when nothing could be sent."""
        if not self.act(action):
            self._app.scenes.top.refuse(_("there is no connection just now"))

    def check(self) -> None:
        """After a sleep, a socket may be dead and not know it."""
        if self.state and self.contact is Contact.UP:
            self._keep_ticket(self.state)
            self._ask(Ping(), _WAKING_SECONDS)

    def _prepare(self) -> Work[Network]:
        yield from self._app.store.settled()  # a token that has been used must never be lost
        yield from self._app.options.read_again()  # and another tab may have stored one first
        token = self._app.options.token_for(self.ticket.room)
        self.ticket = self.ticket._replace(token=token or self.ticket.token)
        return (yield from self._app.host.network())

    def _choose_server(self, network: Network) -> None:
        self._network, self.server = network, network.home or self.server
        if self.server:
            self._connect()
        else:
            self._job = self._app.scheduler.run(self._host(), self._use_own_server)
            self._set(Contact.STARTING)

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
        self._set(Contact.CONNECTING)

    def _connect(self) -> None:
        ticket = self.ticket
        self._socket = socket_to(self._network, self.server, ticket.room)
        name = own_name(self._app.options) or _("Player")
        self._ask(_greeting(ticket, name))
        self._job = self._app.scheduler.run(self._socket.receive(), self._take)

    def _take(self, text: str | None) -> None:
        if text is None or not self._socket or self._leaving:
            self._drop(self._socket.problem if self._socket else "")
            return
        try:
            message = read_reply(text)
        except BadInputError as error:
            self._drop(sentence(error))
            return
        self._job = self._app.scheduler.run(self._socket.receive(), self._take)
        if isinstance(message, RoomState) or self.contact is Contact.UP:
            self._deadline.cancel()
            self._after(_PING_SECONDS, partial(self._ask, Ping()))
        if isinstance(message, RoomState):
            self._note(message)
        elif isinstance(message, Refusal):
            in_the_room = self.contact is Contact.UP and message.cause != NoRoomError.cause
            (self._on_refusal if in_the_room else self._turned_away)(message)

    def _note(self, state: RoomState) -> None:
        self.joins += self.contact is not Contact.UP
        self.state, self._heard_at = state, self._app.now
        self._failures, self.problem = 0, ""
        self._keep_ticket(state)
        self._set(Contact.UP)

    def _keep_ticket(self, state: RoomState) -> None:
        options, ticket = self._app.options, self.ticket
        if state.me:  # only now is a new address known to be the room's
            tickets.amend(
                options, ticket, server=ticket.server, mode=state.setup.mode, to_open=None
            )
            self.ticket = tickets.note(options, ticket, state.outlook, seen=self._app.in_sight)
        else:
            self.ticket = tickets.give_up(options, ticket)._replace(server=ticket.server)

    def _turned_away(self, refusal: Refusal) -> None:
        if refusal.cause == NoRoomError.cause:
            tickets.amend(self._app.options, self.ticket, missing=True)
            self._fail(room_not_found())
        elif refusal.cause == ProtocolError.cause:
            self._fail(_("That server runs another version of the game. Update the older one."))
        elif self.state:
            self._drop(sentence(refusal.message))
        else:
            self._fail(sentence(refusal.message))

    def _ask(self, request: Request, patience: float = _ANSWER_SECONDS) -> None:
        """Every message is answered, so silence means a dead line, however many more are sent."""
        if not self._socket:
            return
        self._socket.send(request_text(request))
        if not self._deadline.pending or self._app.now + patience < self._deadline.due:
            self._deadline.cancel()
            self._deadline = self._app.scheduler.after(patience, self._drop)

    def _drop(self, problem: str = "") -> None:
        self._hang_up()
        if self._leaving:
            return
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
        self._set(Contact.LOST)

    def _fail(self, problem: str) -> None:
        self._hang_up()
        self.problem = problem
        self._set(Contact.FAILED)

    def _after(self, seconds: float, action: Callable[[], object]) -> None:
        self._timer.cancel()
        self._timer = self._app.scheduler.after(seconds, action)

    def _set(self, contact: Contact) -> None:
        self.contact = contact
        self._on_change()

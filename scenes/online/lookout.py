"""Keeps the tickets up to date while the player waits at a menu, or is in another tab."""

from collections.abc import Callable
from functools import partial

from config import tickets
from config.tickets import Ticket
from game.rooms.keys import glance_key, holder_of
from game.rooms.refusals import NoRoomError, Refusal
from game.rooms.replies import Reply
from game.rooms.requests import Glance
from game.rooms.states import Outlook
from scenes.framework.app import App
from scenes.framework.scheduler import Timer
from scenes.online.enquiry import Enquiry

_ROOMS_IN_A_LATER_ROUND = 8
_SHORTEST_REST, _LONGEST_REST = 4, 30


class Lookout:
    """It asks about one room at a time, since a whole class may share an address."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._enquiry: Enquiry | None = None
        self._rest = Timer()

    def watch(self, on_news: Callable[[], object]) -> None:
        """For the scene that is on top, in place of any earlier one."""
        self._rest.cancel()
        if self._enquiry:
            self._enquiry.cancel()
        self._scene, self._on_news, self._since = self._app.scenes.top, on_news, self._app.now
        self._ask_about(tickets.watched_rooms(self._app.options))

    def _next_round(self) -> None:
        rooms = [each for each in tickets.watched_rooms(self._app.options) if not each.missing]
        rooms.sort(key=lambda ticket: ticket.day, reverse=True)
        if rooms:
            wanted = self._app.scenes.top is self._scene or not self._app.in_sight
            self._ask_about(rooms[: _ROOMS_IN_A_LATER_ROUND * wanted])

    def _ask_about(self, rooms: list[Ticket]) -> None:
        app = self._app
        if rooms:
            first = rooms[0]
            glance = Glance(glance_key(holder_of(first.token)))
            self._enquiry = Enquiry(
                app, first.server, first.room, glance, partial(self._hear, rooms)
            )
        else:
            seconds = min(_LONGEST_REST, max(_SHORTEST_REST, (app.now - self._since) / 10))
            self._rest = app.scheduler.after(seconds, self._next_round)

    def _still_watches(self, ticket: Ticket) -> bool:
        """The player may have left it since the round began."""
        return any(each.room == ticket.room for each in tickets.watched_rooms(self._app.options))

    def _hear(self, rooms: list[Ticket], reply: Reply | None) -> None:
        asked, *rest = rooms
        match reply:
            case Outlook() if self._still_watches(asked):
                tickets.note(self._app.options, asked, reply, seen=False)
            case Refusal(NoRoomError.cause):
                tickets.amend(self._app.options, asked, missing=True)
            case None:
                rest = [each for each in rest if each.server != asked.server]
        self._on_news()
        self._ask_about(rest)

"""The player's seats in rooms. Each is an option of this device alone, so no backup holds one."""

from datetime import timedelta
from typing import Any, NamedTuple

from config.options import Options
from game.errors import BadInputError
from game.fields import Fields
from game.language import _
from game.sessions import clock
from game.storage.changes import TICKET

SERVER_OPTION = "online.server"
_LISTED_DAYS = 30
"""As long as a server keeps a room."""


class Ticket(NamedTuple):
    room: str
    server: str
    """Empty for the one that this desktop runs, or that this page came from."""
    token: str
    to_open: dict[str, Any] | None = None
    """The game to make the room with, until the server has answered."""
    mode: str = ""
    rivals: str = ""
    unfinished: bool = False
    """Not before the server has answered, so that a link which led nowhere is not listed."""
    my_turn: bool = False
    day: str = ""
    """When it last changed."""


def _checked(data: dict[str, object]) -> dict[str, object]:
    fields = Fields(data)
    for name, kind in Ticket.__annotations__.items():
        if name != "to_open" or name in fields:
            fields.get(name, dict if name == "to_open" else kind)
    if data.keys() != set(Ticket._fields):
        raise BadInputError
    return data


def chosen_server(options: Options) -> str:
    from game.sessions.room_links import server_address

    return options.recall(SERVER_OPTION, "", server_address)


def ticket_for(options: Options, room: str) -> Ticket | None:
    data: dict[str, Any] = options.recall(TICKET + room, {}, _checked)
    return Ticket(**data) if data else None


def keep(options: Options, ticket: Ticket) -> None:
    options.remember(TICKET + ticket.room, ticket._replace(day=str(clock.today()))._asdict())


def open_rooms(options: Options) -> list[Ticket]:
    """Those in which it is the player's turn first, and then the latest."""
    since = str(clock.today() - timedelta(_LISTED_DAYS))
    rooms = (name.removeprefix(TICKET) for name in options.names if name.startswith(TICKET))
    tickets = filter(None, (ticket_for(options, room) for room in rooms))
    live = (ticket for ticket in tickets if ticket.unfinished and ticket.day >= since)
    return sorted(live, key=lambda ticket: (ticket.my_turn, ticket.day), reverse=True)


def turn_line(ticket: Ticket) -> str:
    if not ticket.rivals:
        return _("Waiting for a friend")
    if ticket.mode == "squall":
        return _("A race with {name}", name=ticket.rivals)
    if ticket.my_turn:
        return _("Your turn against {name}", name=ticket.rivals)
    return _("{name}'s turn", name=ticket.rivals)

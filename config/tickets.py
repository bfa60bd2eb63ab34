"""The player's seats in rooms. Each is an option of this device alone, so no backup holds one."""

from datetime import timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from config.options import Options
from game import clock
from game.fields import Fields
from game.language import _, later

if TYPE_CHECKING:  # the menu needs no game
    from game.rooms.states import Outlook

TICKET = "room."
"""Begins the name of a ticket's option. Its token is stored apart, and never replaced."""
SERVER_OPTION = "online.server"
_LISTED_DAYS = 30
"""As long as a server keeps a room."""
_DAYS_FOR_A_REMATCH = 1
_NEWS = {
    "won": later("You beat {name}"),
    "lost": later("{name} wins!"),
    "drawn": later("A draw with {name}"),
    "offered": later("{name} wants a rematch"),
}


class Ticket(NamedTuple):
    room: str
    server: str
    """The only one that its token goes to.

    It is empty for the one that this desktop runs, or that this page came from.
    """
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
    made: str = ""
    """The day and the time, as `2026-12-31 14:05`."""
    over: bool = False
    """Between games. A room that the player has left is neither this nor `unfinished`."""
    news: str = ""
    """What the player has yet to see: `won`, `lost`, `drawn` or `offered`."""
    winner: str = ""
    ending_seen: int = 0
    offer_seen: int = 0
    """Both are numbers of games."""
    draft: str = ""
    """A fleet that is being placed: the number of its game, and then its cells."""
    missing: bool = False
    """Whether its server last denied it. Another Wi-Fi may have another server at that address."""


def _checked(data: dict[str, object]) -> dict[str, object]:
    fields = Fields(data)
    for name, kind in Ticket.__annotations__.items():
        if name not in Ticket._field_defaults or name in fields:
            fields.get(name, dict if name == "to_open" else kind)
    return {name: data[name] for name in Ticket._fields if name in fields}


def chosen_server(options: Options) -> str:
    from game.links.room_links import server_address

    return options.recall(SERVER_OPTION, "", server_address)


def ticket_for(options: Options, room: str) -> Ticket | None:
    token = {"token": options.token_for(room)}
    data: dict[str, Any] = options.recall(TICKET + room, {}, lambda data: _checked(data | token))
    return Ticket(**data) if data else None


def keep(options: Options, ticket: Ticket) -> None:
    fields = ticket._replace(day=str(clock.today()))._asdict()
    options.keep_token(ticket.room, fields.pop("token"))
    options.remember(TICKET + ticket.room, fields)


def amend(options: Options, ticket: Ticket, **changes: Any) -> Ticket:
    """The stored ticket, which may be newer than this one, with these changes."""
    stored = ticket_for(options, ticket.room) or ticket
    if (amended := stored._replace(**changes)) != stored:
        keep(options, amended)
    return amended


def note(options: Options, ticket: Ticket, outlook: "Outlook", *, seen: bool) -> Ticket:
    """`seen` is whether the player is looking at the room."""
    ticket, game = ticket_for(options, ticket.room) or ticket, outlook.game
    ending_seen = game if seen and outlook.over else ticket.ending_seen
    offer_seen = game if seen and outlook.offered else ticket.offer_seen
    if outlook.over and ending_seen != game:
        news = "lost" if outlook.winner in outlook.rivals else "won" if outlook.winner else "drawn"
    else:
        news = "offered" if outlook.offered and offer_seen != game else ""
    return amend(
        options,
        ticket,
        rivals=", ".join(outlook.rivals),
        unfinished=not outlook.over or outlook.asked,
        my_turn=outlook.my_turn,
        over=outlook.over,
        news=news,
        winner=outlook.winner or "",
        ending_seen=ending_seen,
        offer_seen=offer_seen,
        missing=False,
    )


def give_up(options: Options, ticket: Ticket) -> Ticket:
    """It is no longer listed or asked about. Its token stays, so its link still leads back."""
    return amend(options, ticket, unfinished=False, over=False, my_turn=False, news="")


def watched_rooms(options: Options) -> list[Ticket]:
    """Those that wait for the player first, and then the latest."""

    def is_watched(ticket: Ticket) -> bool:
        days = _LISTED_DAYS if ticket.unfinished or ticket.news else _DAYS_FOR_A_REMATCH
        return (ticket.unfinished or ticket.over) and ticket.day >= str(today - timedelta(days))

    today = clock.today()
    rooms = (name.removeprefix(TICKET) for name in options.names if name.startswith(TICKET))
    return sorted(
        filter(is_watched, filter(None, (ticket_for(options, room) for room in rooms))),
        key=lambda ticket: (not ticket.missing, awaits(ticket), ticket.day, ticket.made),
        reverse=True,
    )


def listed_rooms(options: Options) -> list[Ticket]:
    return [ticket for ticket in watched_rooms(options) if ticket.unfinished or ticket.news]


def open_rooms(options: Options) -> list[Ticket]:
    return [ticket for ticket in listed_rooms(options) if not ticket.missing]


def awaits(ticket: Ticket) -> bool:
    """Whether there is something for the player to do or to see."""
    return not ticket.missing and (ticket.my_turn or bool(ticket.news))


def turn_line(ticket: Ticket) -> str:
    if ticket.missing:
        line = later("Not found, with {name}") if ticket.rivals else later("Not found")
    elif not ticket.rivals:
        line = later("Waiting for a friend")
    elif ticket.news in _NEWS:
        line = _NEWS[ticket.news]
    elif ticket.mode == "squall":
        line = later("A race with {name}")
    elif ticket.over:
        line = later("Waiting for {name}") if ticket.unfinished else later("The game is over")
    else:
        line = later("Your turn against {name}") if ticket.my_turn else later("{name}'s turn")
    return _(
        line, name=ticket.winner if ticket.news == "lost" and not ticket.missing else ticket.rivals
    )

"""What a client may send, as text and back. Keys that are not known are ignored."""

import json
import re
from dataclasses import asdict, dataclass, field
from typing import TypeAlias

from game.battleship.setup import checked_seat_name
from game.errors import BadInputError, MoveError
from game.fields import Fields
from game.messages import quoted
from game.rooms.protocol import PROTOCOL
from game.rooms.refusals import BadMessageError, ProtocolError
from game.rooms.setups import RoomSetup, read_setup, setup_fields


@dataclass(frozen=True, slots=True)
class Ping:
    """Asks only for an answer."""


@dataclass(frozen=True, slots=True)
class Look:
    """Asks for one state, and takes no seat."""

    token: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Glance:
    """Asks how the room stands for a seat, without that seat's token."""

    key: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Join:
    token: str = field(repr=False)
    name: str


@dataclass(frozen=True, slots=True)
class Open(Join):
    setup: RoomSetup


@dataclass(frozen=True, slots=True)
class Action:
    game: int
    """The number in the state that it answers."""


@dataclass(frozen=True, slots=True)
class Place(Action):
    ships: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Move(Action):
    at: int
    move: str


@dataclass(frozen=True, slots=True)
class Free(Action):
    seat: int
    name: str | None = None
    """Whom the sender saw there, since seats move up."""


class Start(Action):
    """Begins a race, or the next one."""


class Resign(Action):
    """Gives up a duel, or ends the sender's run."""


class Rematch(Action):
    """Asks for the next duel."""


class Leave(Action):
    """Gives up the seat, and any game in play."""


Request: TypeAlias = Ping | Look | Glance | Join | Action

_PLAIN_ACTIONS = {"start": Start, "resign": Resign, "rematch": Rematch, "leave": Leave}


def request_text(request: Request) -> str:
    fields = {"type": type(request).__name__.lower(), **asdict(request)}
    if isinstance(request, Look | Glance | Join):
        fields["protocol"] = PROTOCOL
    if isinstance(request, Open):
        del fields["setup"]
        fields["game"] = setup_fields(request.setup)
    return json.dumps(fields)


def read_request(text: str) -> Request:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise BadMessageError("one JSON object is expected")
    try:
        return _request_in(Fields(data))
    except MoveError:
        raise
    except BadInputError as error:
        raise BadMessageError(error) from None


def _request_in(fields: Fields) -> Request:
    kind = fields.get("type", str)
    if kind == "ping":
        return Ping()
    if kind == "look":
        return Look(_digits_in(fields, "token", 32))
    if kind == "glance":
        return Glance(_digits_in(fields, "key", 64))
    if kind in ("open", "join"):
        return _arrival_in(fields, opens=kind == "open")
    game = fields.get("game", int) if "game" in fields else 1
    if kind == "move":
        return Move(game, fields.get("at", int), fields.get("move", str))
    if kind == "place":
        return Place(game, tuple(fields.list_of("ships", str)))
    if kind == "free":
        return Free(
            game, fields.get("seat", int), fields.get("name", str) if "name" in fields else None
        )
    if kind in _PLAIN_ACTIONS:
        return _PLAIN_ACTIONS[kind](game)
    raise BadMessageError(f"no message has the type {quoted(kind)}")


def _digits_in(fields: Fields, key: str, length: int) -> str:
    # First, since another protocol may have other keys.
    if fields.get("protocol", int) != PROTOCOL:
        raise ProtocolError
    if not re.fullmatch(f"[0-9a-f]{{{length}}}", digits := fields.get(key, str).lower()):
        raise BadMessageError(f"'{key}' is {length} hexadecimal digits")
    return digits


def _arrival_in(fields: Fields, *, opens: bool) -> Join:
    token, name = _digits_in(fields, "token", 32), checked_seat_name(fields.get("name", str))
    if opens:
        return Open(token, name, read_setup(Fields(fields.get("game", dict))))
    return Join(token, name)

"""What a client may send, read from its text. Keys that are not known are ignored."""

import json
from dataclasses import dataclass, field
from typing import TypeAlias

from game.battleship.setup import checked_seat_name
from game.errors import BadInputError, MoveError
from game.fields import Fields
from game.messages import quoted
from game.rooms.protocol import PROTOCOL, TOKEN
from game.rooms.refusals import BadMessageError, ProtocolError
from game.rooms.setups import RoomSetup, read_setup


@dataclass(frozen=True, slots=True)
class Ping:
    """Asks only for an answer."""


@dataclass(frozen=True, slots=True)
class Look:
    """Asks for one state, and takes no seat."""

    token: str = field(repr=False)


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


class Start(Action):
    """Begins a race, or the next one."""


class Resign(Action):
    """Gives up a duel, or ends the sender's run."""


class Rematch(Action):
    """Asks for the next duel."""


Request: TypeAlias = Ping | Look | Join | Action

_PLAIN_ACTIONS = {"start": Start, "resign": Resign, "rematch": Rematch}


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
        return Look(_token_in(fields))
    if kind in ("open", "join"):
        return _arrival_in(fields, opens=kind == "open")
    game = fields.get("game", int) if "game" in fields else 1
    if kind == "move":
        return Move(game, fields.get("at", int), fields.get("move", str))
    if kind == "place":
        return Place(game, tuple(fields.list_of("ships", str)))
    if kind == "free":
        return Free(game, fields.get("seat", int))
    if kind in _PLAIN_ACTIONS:
        return _PLAIN_ACTIONS[kind](game)
    raise BadMessageError(f"no message has the type {quoted(kind)}")


def _token_in(fields: Fields) -> str:
    # First, since another protocol may have other keys.
    if fields.get("protocol", int) != PROTOCOL:
        raise ProtocolError
    if not TOKEN.fullmatch(token := fields.get("token", str).lower()):
        raise BadMessageError("'token' is 32 hexadecimal digits")
    return token


def _arrival_in(fields: Fields, *, opens: bool) -> Join:
    token, name = _token_in(fields), checked_seat_name(fields.get("name", str))
    if opens:
        return Open(token, name, read_setup(Fields(fields.get("game", dict))))
    return Join(token, name)

"""The causes that rooms add to those of a refused move, and the message that carries any."""

from typing import NamedTuple

from game.checks import printable
from game.errors import IllegalMoveError, MoveError, StaleMoveError, UnreadableMoveError
from game.fields import Fields
from game.language import _, later, looked_up
from game.rooms.protocol import LONGEST_TEXT, PROTOCOL


class Refusal(NamedTuple):
    cause: str
    message: str
    """In the reader's language, if its reason is a known one."""


class BadMessageError(MoveError):
    cause = "bad-message"

    def __init__(self, problem: object) -> None:
        super().__init__(later("the server cannot use that ({problem})"), problem=str(problem))


class ProtocolError(MoveError):
    cause = "protocol"

    def __init__(self) -> None:
        super().__init__(
            later("the server speaks protocol {protocol}; update the game or the server"),
            protocol=PROTOCOL,
        )


class NoRoomError(MoveError):
    cause = "no-room"

    def __init__(self) -> None:
        super().__init__(later("there is no such room, or it has expired; ask for a new link"))


class RoomTakenError(MoveError):
    cause = "room-taken"

    def __init__(self) -> None:
        super().__init__(later("another room has that name"))


class LimitError(MoveError):
    cause = "limit"

    def __init__(self, name: str, limit: int) -> None:
        super().__init__(
            later("the server has reached a limit ({name}: {limit:,})"), name=name, limit=limit
        )


class StorageError(MoveError):
    cause = "storage"

    def __init__(self) -> None:
        super().__init__(later("the server cannot save just now; try again"))


def too_late() -> MoveError:
    return StaleMoveError(later("that move came too late"))


def not_now() -> MoveError:
    return IllegalMoveError(later("you cannot do that now"))


def refusal(error: MoveError) -> dict[str, object]:
    """In English, whatever this process speaks, and with all that a client needs to reword it."""
    unreadable = isinstance(error, UnreadableMoveError)
    return {
        "type": "refused",
        "cause": IllegalMoveError.cause if unreadable else error.cause,
        "message": error.reason.format(**error.fields) if error.fields else error.reason,
        "reason": error.reason,
        "fields": error.fields,
    }


def read_refusal(fields: Fields) -> Refusal:
    message = fields.get("message", str)
    reason = fields.get("reason", str) if "reason" in fields else ""
    if reason and looked_up(reason) != reason:  # only a message that we know is filled in
        message = _(reason, **fields.get("fields", dict) if "fields" in fields else {})
    return Refusal(fields.get("cause", str), printable(message)[:LONGEST_TEXT])

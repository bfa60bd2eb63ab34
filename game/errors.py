"""Refusals. Each message is written for the player, so both front ends show it as it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from game.language import _, looked_up


class BadInputError(ValueError):
    """A value, move or file that the game refuses. Nothing has changed."""


class MoveError(BadInputError):
    """A refused move. It is worded where it is shown, which may be in another language."""

    cause: ClassVar[str]

    def __init__(self, reason: str, /, **fields: str | int) -> None:
        """`reason` is a message marked with `later`, and `fields` fill it in."""
        self.reason, self.fields = reason, fields
        super().__init__(str(self))

    def __str__(self) -> str:
        return _(self.reason, **self.fields) if self.fields else looked_up(self.reason)


class UnreadableMoveError(MoveError):
    """Text that does not spell a move."""

    cause = "unreadable"


class IllegalMoveError(MoveError):
    """A move that the rules forbid in this position."""

    cause = "illegal"


class OutOfTurnError(MoveError):
    cause = "not-your-turn"


class StaleMoveError(MoveError):
    """A move that answers a position which has passed."""

    cause = "stale"


class NewerFormatError(BadInputError):
    """A sound record, perhaps, but one that needs a later version."""


class SearchLimitError(BadInputError):
    """A search looked at as many positions as it may, and found no answer either way."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of any refusal raised inside."""
    try:
        yield None
    except BadInputError as error:
        raise type(error)(_("{place}: {problem}", place=place, problem=error)) from None

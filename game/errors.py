"""Refusals. Each message is written for the player, so both front ends show it as it is."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.language import _


class BadInputError(ValueError):
    """A value, move or file that the game refuses. Nothing has changed."""


class UnreadableMoveError(BadInputError):
    """Text that does not spell a move."""


class IllegalMoveError(BadInputError):
    """A move that the rules forbid in this position."""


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

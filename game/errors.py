"""Refusals. Each message is written for the player, so both front ends show it as it is."""

from collections.abc import Iterator
from contextlib import contextmanager


class BadInputError(ValueError):
    """A value, move or file that the game refuses. Nothing has changed."""


class UnreadableMoveError(BadInputError):
    """Text that does not spell a move."""


class IllegalMoveError(BadInputError):
    """A move that the rules forbid in this position."""


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of any refusal raised inside."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{place}: {error}") from None

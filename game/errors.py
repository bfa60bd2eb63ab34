"""Refusals. Each message is written for the player, so both front ends show it as it is."""


class BadInputError(ValueError):
    """A value, move or file that the game refuses. Nothing has changed."""


class UnreadableMoveError(BadInputError):
    """Text that does not spell a move."""


class IllegalMoveError(BadInputError):
    """A move that the rules forbid in this position."""

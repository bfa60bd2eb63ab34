"""The headless engines: no pygame, no printing, and no I/O outside `game.storage`."""

from game.errors import BadInputError, IllegalMoveError, SearchLimitError, UnreadableMoveError
from game.history import History
from game.rng import RNG
from game.state import Status

__all__ = [
    "RNG",
    "BadInputError",
    "History",
    "IllegalMoveError",
    "SearchLimitError",
    "Status",
    "UnreadableMoveError",
]

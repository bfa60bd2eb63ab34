"""What storage needs to know about one game. Each game implements this once."""

from typing import NamedTuple, Protocol

from game.history import History
from game.state import StateT
from game.storage.fields import Fields


class Heading(NamedTuple):
    """How a game is filed."""

    game: str
    mode: str
    setup: str
    """Bests are kept for each value of this, so its wording is part of the stored format."""
    daily: str | None = None


class Figures(NamedTuple):
    score: int
    moves: int
    hits: int | None = None


class Codec(Protocol[StateT]):
    name: str
    outcome_file: str

    def start(self, fields: Fields, seed: str | None, moves: list[str]) -> StateT:
        """The first position of a record; `moves` includes the undone ones."""

    def opening(self, start: StateT) -> dict[str, object]:
        """The record's fields that no move changes."""

    def rolled(self, history: History[StateT]) -> dict[str, object]:
        """The record's fields for random results that the moves do not show."""

    def heading(self, start: StateT) -> Heading: ...

    def figures(self, history: History[StateT]) -> Figures: ...

    def starts_helped(self, start: StateT) -> bool: ...

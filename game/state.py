"""What every game's state offers, so that history, saving and scenes are written once."""

from enum import StrEnum
from typing import Protocol, Self, TypeVar


class Status(StrEnum):
    """How the game stands for the player. An ending is also its move's last event."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"

    @property
    def over(self) -> bool:
        return self is not Status.PLAYING


class State(Protocol):
    """An immutable position."""

    @property
    def mode_key(self) -> str:
        """Which of the catalog's modes this is, as `game/mode`."""

    @property
    def status(self) -> Status: ...

    @property
    def players_turn(self) -> bool:
        """Whether the first seat is to move."""

    @property
    def names(self) -> tuple[str, str] | None:
        """Who sits in the seats, in a game between two people."""

    @property
    def seed(self) -> str | None: ...

    @property
    def outcome(self) -> str | None:
        """The line for the outcome file, once the game is over."""

    def spelling(self, move: str, /) -> str:
        """The one way in which a move is recorded, however it was typed."""

    def play(self, move: str, /) -> tuple[Self, tuple[object, ...]]:
        """The position after a move in its text form, and what happened."""


StateT = TypeVar("StateT", bound=State)


class SeenState(Protocol):
    """All that one seat may know of a position. It has no field that could hold more."""

    @property
    def status(self) -> Status: ...

    @property
    def event(self) -> object:
        """What the last move did, or None before the first."""


ViewT = TypeVar("ViewT", bound=SeenState)

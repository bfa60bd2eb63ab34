"""What can be told of a battle from its shots alone."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from game.battleship.grid import Cell
from game.battleship.setup import Seat, Setup
from game.battleship.view import View
from game.battleship.waters import ShotResult
from game.state import Status

POINTS_PER_HIT = 10


@dataclass(frozen=True, slots=True)
class Shot:
    """A shot and what it did. `ship` is the name of the ship on the cell, if any."""

    seat: Seat
    cell: Cell
    result: ShotResult
    ship: str | None
    ping: int | None

    @property
    def scored(self) -> bool:
        return self.result in (ShotResult.HIT, ShotResult.DESTROYED)


class Position(ABC):
    """What a `Game` and a `SeatView` share."""

    __slots__ = ()
    setup: Setup
    shots: int
    names: tuple[str, str] | None

    @abstractmethod
    def view_of(self, seat: Seat) -> View:
        """All that `seat` may know of the other's sea."""

    @property
    def to_move(self) -> Seat:
        return Seat.SECOND if self.shots % 2 else Seat.FIRST

    @property
    def view(self) -> View:
        """All that the seat to move may know."""
        return self.view_of(self.to_move)

    @property
    def winner(self) -> Seat | None:
        if not self.view_of(Seat.FIRST).afloat:
            return Seat.FIRST
        return None if self.view_of(Seat.SECOND).afloat else Seat.SECOND

    @property
    def status(self) -> Status:
        """From the first seat."""
        if (winner := self.winner) is None:
            return Status.PLAYING
        return Status.WON if winner is Seat.FIRST else Status.LOST

    @property
    def round(self) -> int:
        """The round being played, or the one in which the game ended."""
        return (self.shots + 1) // 2 if self.status.over else self.shots // 2 + 1

    def score(self, seat: Seat) -> int:
        return self.view_of(seat).hits * POINTS_PER_HIT

    def shots_by(self, seat: Seat) -> int:
        return (self.shots + 1 - seat) // 2

    def misses_by(self, seat: Seat) -> int:
        """The shots that scored nothing."""
        return self.shots_by(seat) - self.view_of(seat).hits

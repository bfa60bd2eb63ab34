"""What the player sees of a run: one puzzle, the tally and the time."""

from dataclasses import dataclass
from typing import NamedTuple

from game.squall.puzzles import PuzzleView
from game.state import Status

RUN_MS, SOLVE_MS, MISS_MS = 180_000, 3000, 10_000


class Closed(NamedTuple):
    """A puzzle has given way to the next."""

    solved: bool
    puzzle: PuzzleView
    """As it was solved; or as it stood before the miss."""
    move: str
    answer: tuple[str, ...] = ()
    """After a miss, the moves that would have finished it."""


class Tally:
    """What a `Game` and a `SeatView` share."""

    __slots__ = ()
    outcomes: tuple[bool, ...]
    """For each puzzle that is closed, whether it was solved."""
    at_ms: int
    """The time of the last move."""
    status: Status

    @property
    def solved(self) -> int:
        return sum(self.outcomes)

    @property
    def missed(self) -> int:
        return len(self.outcomes) - self.solved

    @property
    def deadline_ms(self) -> int:
        return RUN_MS + SOLVE_MS * self.solved - MISS_MS * self.missed

    @property
    def left_ms(self) -> int:
        """As of the last move."""
        return self.left_at(self.at_ms)

    def time_at(self, clock_ms: int) -> int:
        """The run's time by a clock that began with it. A clock may be set back; this never is."""
        if self.status.over:
            return self.at_ms
        return max(self.at_ms, min(clock_ms, self.deadline_ms))

    def left_at(self, clock_ms: int) -> int:
        return max(0, self.deadline_ms - self.time_at(clock_ms))

    def is_due_to_end(self, clock_ms: int) -> bool:
        return not (self.status.over or self.left_at(clock_ms))

    def stamped(self, move: object, clock_ms: int) -> str:
        """The move with its time, as `Game.play` takes it."""
        return f"{self.time_at(clock_ms)} {move}"


@dataclass(frozen=True, slots=True)
class SeatView(Tally):
    seed: str
    puzzle: PuzzleView
    outcomes: tuple[bool, ...]
    at_ms: int
    status: Status
    event: Closed | str | None
    """A move that closed no puzzle is given as its text."""

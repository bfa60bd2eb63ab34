"""What the player sees of a run: one puzzle, the tally and the time."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from game.battleship.charts.marks import SeatView as ChartView
from game.squall.puzzles import PuzzleView
from game.state import Status
from game.twofiftysix.position import SeatView as StacksView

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
        return max(0, self.deadline_ms - self.at_ms)


@dataclass(frozen=True, slots=True)
class SeatView(Tally):
    seed: str
    puzzle: PuzzleView
    outcomes: tuple[bool, ...]
    at_ms: int
    status: Status
    event: Closed | str | None
    """A move that closed no puzzle is given as its text."""

    def to_text(self) -> str:
        event: object = self.event
        if isinstance(self.event, Closed):
            event = [self.event.solved, self.event.puzzle.to_text(), *self.event[2:]]
        return json.dumps(
            [self.seed, self.puzzle.to_text(), self.outcomes, self.at_ms, self.status, event]
        )

    @classmethod
    def from_text(cls, text: str) -> "SeatView":
        seed, puzzle, outcomes, at_ms, status, event = json.loads(text)
        kinds = (ChartView, StacksView) if len(outcomes) % 2 else (StacksView, ChartView)
        if isinstance(event, list):
            event = Closed(event[0], kinds[1].from_text(event[1]), event[2], tuple(event[3]))
        return cls(seed, kinds[0].from_text(puzzle), tuple(outcomes), at_ms, Status(status), event)

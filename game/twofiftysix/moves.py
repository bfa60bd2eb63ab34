"""The four moves of 256, and the events that they cause."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from game.checks import plain_width
from game.errors import UnreadableMoveError
from game.language import _, later
from game.messages import quoted
from game.state import Status


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def other(self) -> "Side":
        return Side.RIGHT if self is Side.LEFT else Side.LEFT


class Move(StrEnum):
    """Merges come first, so the first legal move is best play in Classic."""

    MERGE_LEFT = "ML"
    MERGE_RIGHT = "MR"
    SPLIT_LEFT = "SL"
    SPLIT_RIGHT = "SR"

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read `SL` or `split left`, in any case."""
        spelling = r"\s*(s(?:plit)?|m(?:erge)?)[\s_-]*(l(?:eft)?|r(?:ight)?)\s*"
        found = re.fullmatch(spelling, plain_width(text).lower())
        if not found:
            raise UnreadableMoveError(
                later("{text} is not a move; use SL, SR, ML or MR"), text=quoted(text)
            )
        return cls((found[1][0] + found[2][0]).upper())

    @classmethod
    def of(cls, side: Side, *, merge: bool) -> "Move":
        return cls(("M" if merge else "S") + side.name[0])

    @property
    def is_merge(self) -> bool:
        return self[0] == "M"

    @property
    def side(self) -> Side:
        return Side.LEFT if self[1] == "L" else Side.RIGHT

    @property
    def label(self) -> str:
        return _(_LABELS[self])

    @property
    def stacks_label(self) -> str:
        """On screen, only Classic splits."""
        return _(_PARKS.get(self, _LABELS[self]))


_LABELS = {
    Move.MERGE_LEFT: later("Merge left"),
    Move.MERGE_RIGHT: later("Merge right"),
    Move.SPLIT_LEFT: later("Split left"),
    Move.SPLIT_RIGHT: later("Split right"),
}
_PARKS = {Move.SPLIT_LEFT: later("Park left"), Move.SPLIT_RIGHT: later("Park right")}


@dataclass(frozen=True, slots=True)
class Split:
    """`tile` was parked in `slot`, and `draw` became the total."""

    side: Side
    slot: int
    tile: int
    draw: int


@dataclass(frozen=True, slots=True)
class Merged:
    """`tile` left `slot` and made the total `total`."""

    side: Side
    slot: int
    tile: int
    total: int


Event: TypeAlias = Split | Merged | Status

"""What can be told of a game of 256 from the table, and the view that holds just that."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from game.errors import IllegalMoveError
from game.language import later
from game.state import Status
from game.twofiftysix.buffer import Buffer
from game.twofiftysix.moves import Merged, Move, Side, Split
from game.twofiftysix.setup import Mode, Setup

# By whether the buffer is a stack, and its side.
_FULL = {
    (False, Side.LEFT): later("the left buffer is full"),
    (False, Side.RIGHT): later("the right buffer is full"),
    (True, Side.LEFT): later("the left barge is full"),
    (True, Side.RIGHT): later("the right barge is full"),
}
_NO_DRAW = {False: later("no draw is left for a split"), True: later("no crate is left to come")}
_NO_TWIN = {
    (False, Side.LEFT): later("the left buffer holds no {total} to merge with"),
    (False, Side.RIGHT): later("the right buffer holds no {total} to merge with"),
    (True, Side.LEFT): later("the left barge has no {total} on top"),
    (True, Side.RIGHT): later("the right barge has no {total} on top"),
}


_NOT_AT_THE_RAMP = later("the ferry's lowest crate is not a {total}")
# By whether the left barge would be ahead.
_OUT_OF_TRIM = {
    True: later("the left barge would be too far ahead of the right"),
    False: later("the right barge would be too far ahead of the left"),
}


class Position(ABC):
    """What a `Game` and a `SeatView` share. Odds, hints and the solver need no more."""

    __slots__ = ()
    setup: Setup
    draws: tuple[int, ...]
    buffers: tuple[Buffer, ...]
    total: int
    highest: int
    drawn: int

    @property
    @abstractmethod
    def _can_draw(self) -> bool: ...

    @property
    def sides(self) -> tuple[Side, ...]:
        return (Side.LEFT, Side.RIGHT)[: len(self.buffers)]

    def buffer(self, side: Side) -> Buffer:
        return self.buffers[self.sides.index(side)]

    @property
    def left(self) -> tuple[int, ...]:
        return self.buffers[0].tiles

    @property
    def right(self) -> tuple[int, ...]:
        return self.buffers[1].tiles if len(self.buffers) > 1 else ()

    @property
    def stacked(self) -> bool:
        return self.setup.mode is Mode.STACKS

    @property
    def upcoming(self) -> tuple[int, ...]:
        """The draws to come that the player may see: none in Classic."""
        return self.draws[self.drawn :] if self.stacked else ()

    @property
    def status(self) -> Status:
        if self.total >= self.setup.target:
            return Status.WON
        can_split = self._can_draw or not self.stacked  # a record of Classic may just end there
        for side, buffer in zip(Side, self.buffers, strict=False):
            if (can_split and not buffer.full and self.stays_in_trim(side, 1)) or (
                buffer.match(self.total) is not None and self.stays_in_trim(side, -1)
            ):
                return Status.PLAYING
        return Status.LOST

    def dead_weight(self, side: Side) -> int:
        """How many of that barge's crates, from the lowest up, the rules keep aboard for good."""
        return 0

    def stays_in_trim(self, side: Side, crates: int) -> bool:
        """Whether that barge may have so many more."""
        left, right = len(self.left), len(self.right)
        return self.setup.in_trim(left + (crates if side is Side.LEFT else -crates), right)

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in Move if self._objection(move) is None)

    def merges(self) -> tuple[Move, ...]:
        return tuple(move for move in Move if move.is_merge and self._objection(move) is None)

    def refusal(self, move: Move) -> str | None:
        """Why `move` is illegal here, or None if it is legal."""
        objection = self._objection(move)
        return str(objection) if objection else None

    def seen(self, event: Split | Merged | None = None) -> "SeatView":
        deal = self.draws if self.stacked else ()
        return SeatView(
            self.setup,
            deal,
            self.buffers,
            self.total,
            self.highest,
            self.drawn,
            self._can_draw,
            event,
        )

    def after_merge(self, side: Side) -> "SeatView":
        """A legal merge draws nothing, so whoever sees the table can tell what it leads to."""
        buffer, total = self.buffer(side), self.total * 2
        slot = buffer.match(self.total) or 0
        return replace(
            self.seen(Merged(side, slot, self.total, total)),
            buffers=self._swapped(side, buffer.without_slot(slot)),
            total=total,
            highest=max(self.highest, total),
        )

    def _objection(self, move: Move) -> IllegalMoveError | None:
        if self.status.over:
            return IllegalMoveError(later("the game is over"))
        if move.side not in self.sides:
            return IllegalMoveError(later("this game has no right buffer"))
        buffer = self.buffer(move.side)
        if move.is_merge and buffer.match(self.total) is None:
            reason = _NOT_AT_THE_RAMP if buffer.ferry else _NO_TWIN[self.stacked, move.side]
            return IllegalMoveError(reason, total=self.total)
        if not move.is_merge and buffer.full:
            return IllegalMoveError(_FULL[self.stacked, move.side])
        if not (move.is_merge or self._can_draw):
            return IllegalMoveError(_NO_DRAW[self.stacked])
        if not self.stays_in_trim(move.side, -1 if move.is_merge else 1):
            return IllegalMoveError(_OUT_OF_TRIM[(move.side is Side.LEFT) != move.is_merge])
        return None

    def _swapped(self, side: Side, buffer: Buffer) -> tuple[Buffer, ...]:
        return tuple(buffer if each is side else self.buffer(each) for each in self.sides)


@dataclass(frozen=True, slots=True)
class SeatView(Position):
    """It has no seed, and in Classic no draws."""

    setup: Setup
    draws: tuple[int, ...]
    buffers: tuple[Buffer, ...]
    total: int
    highest: int
    drawn: int
    can_draw: bool
    event: Split | Merged | None

    @property
    def _can_draw(self) -> bool:
        return self.can_draw

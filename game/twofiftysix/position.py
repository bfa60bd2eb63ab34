"""What can be told of a game of 256 from the table, and the view that holds just that."""

import json
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass, replace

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
_NO_TWIN = {
    (False, Side.LEFT): later("the left buffer holds no {total} to merge with"),
    (False, Side.RIGHT): later("the right buffer holds no {total} to merge with"),
    (True, Side.LEFT): later("the left barge has no {total} on top"),
    (True, Side.RIGHT): later("the right barge has no {total} on top"),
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
        dealt_out = self.stacked and not self._can_draw
        stuck = all(
            (buffer.full or dealt_out) and buffer.match(self.total) is None
            for buffer in self.buffers
        )
        return Status.LOST if stuck else Status.PLAYING

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in Move if self._objection(move) is None)

    def merges(self) -> tuple[Move, ...]:
        return tuple(move for move in self.legal_moves() if move.is_merge)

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
        if not move.is_merge:
            if buffer.full:
                return IllegalMoveError(_FULL[self.stacked, move.side])
            return (
                None if self._can_draw else IllegalMoveError(later("no draw is left for a split"))
            )
        if buffer.match(self.total) is not None:
            return None
        return IllegalMoveError(_NO_TWIN[self.stacked, move.side], total=self.total)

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

    def to_text(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_text(cls, text: str) -> "SeatView":
        data = json.loads(text)
        if event := data["event"]:
            event = (Split if "draw" in event else Merged)(**event | {"side": Side(event["side"])})
        buffers = (Buffer(**each | {"tiles": tuple(each["tiles"])}) for each in data["buffers"])
        typed = {"setup": Setup(**data["setup"]), "buffers": tuple(buffers), "event": event}
        return cls(**data | typed | {"draws": tuple(data["draws"])})

"""The rules of 256, in both modes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.errors import BadInputError, IllegalMoveError
from game.language import _, later
from game.rng import RNG
from game.state import Status
from game.twofiftysix.buffer import Buffer
from game.twofiftysix.moves import Event, Merged, Move, Side, Split
from game.twofiftysix.setup import Mode, Setup, checked_draws

# By whether the buffer is a stack, and its side.
_FULL = {
    (False, Side.LEFT): later("the left buffer is full"),
    (False, Side.RIGHT): later("the right buffer is full"),
    (True, Side.LEFT): later("the left stack is full"),
    (True, Side.RIGHT): later("the right stack is full"),
}
_NO_TWIN = {
    (False, Side.LEFT): later("the left buffer holds no {total} to merge with"),
    (False, Side.RIGHT): later("the right buffer holds no {total} to merge with"),
    (True, Side.LEFT): later("the left stack has no {total} on top"),
    (True, Side.RIGHT): later("the right stack has no {total} on top"),
}


@dataclass(frozen=True, slots=True)
class Game:
    """One position. `play` returns the next and leaves this one as it is."""

    setup: Setup
    seed: str | None
    draws: tuple[int, ...] = field(repr=False, hash=False)
    """The draws that were fixed at the start. In Stacks this is the whole deal."""
    buffers: tuple[Buffer, ...]
    total: int = 0
    highest: int = 0
    drawn: int = 0

    @classmethod
    def start(cls, setup: Setup, seed: str | None = None, draws: Sequence[int] = ()) -> "Game":
        """Begin with the given `draws`; in Classic, `seed` supplies those after them."""
        stacked = setup.mode is Mode.STACKS
        buffers = tuple(Buffer(capacity, (), stacked) for capacity in setup.capacities)
        empty = cls(setup, seed, tuple(checked_draws(draws, setup)), buffers)
        if not empty._can_draw:
            raise BadInputError(_("a game needs a first draw; new_game deals one from a seed"))
        return empty._with_new_draw(buffers)

    @property
    def mode_key(self) -> str:
        return f"256/{self.setup.mode}"

    @property
    def names(self) -> None:
        return None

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
    def players_turn(self) -> bool:
        return True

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

    @property
    def outcome(self) -> str | None:
        if not self.status.over:
            return None
        return (
            f"{self.setup.player} has {self.status} the game, "
            f"with the highest achieved score of {self.highest}"
        )

    def draw_at(self, index: int) -> int:
        if index < len(self.draws):
            return self.draws[index]
        return RNG(self.seed or "", "draw", index).pick(self.setup.multiples)

    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in Move if self.refusal(move) is None)

    def merges(self) -> tuple[Move, ...]:
        return tuple(move for move in self.legal_moves() if move.is_merge)

    def spelling(self, move: str) -> str:
        return Move.parse(move).value

    def refusal(self, move: Move) -> str | None:
        """Why `move` is illegal here, or None if it is legal."""
        if self.status.over:
            return _("the game is over")
        if move.side not in self.sides:
            return _("this game has no right buffer")
        buffer = self.buffer(move.side)
        if not move.is_merge:
            if buffer.full:
                return _(_FULL[self.stacked, move.side])
            return None if self._can_draw else _("no draw is left for a split")
        if buffer.match(self.total) is not None:
            return None
        return _(_NO_TWIN[self.stacked, move.side], total=self.total)

    def play(self, move: Move | str) -> tuple["Game", tuple[Event, ...]]:
        """The next position and what happened. A refused move raises, and says why."""
        move = Move.parse(move)
        if refusal := self.refusal(move):
            raise IllegalMoveError(refusal)
        side, buffer = move.side, self.buffer(move.side)
        slot = buffer.match(self.total) if move.is_merge else None
        event: Event
        if slot is None:
            after = self._with_new_draw(self._swapped(side, buffer.with_tile(self.total)))
            event = Split(side, len(buffer.tiles), self.total, after.total)
        else:
            total = self.total * 2
            buffers = self._swapped(side, buffer.without_slot(slot))
            after = replace(self, buffers=buffers, total=total, highest=max(self.highest, total))
            event = Merged(side, slot, self.total, total)
        return after, (event, after.status) if after.status.over else (event,)

    @property
    def _can_draw(self) -> bool:
        return self.drawn < len(self.draws) or (self.seed is not None and not self.stacked)

    def _swapped(self, side: Side, buffer: Buffer) -> tuple[Buffer, ...]:
        return tuple(buffer if each is side else self.buffer(each) for each in self.sides)

    def _with_new_draw(self, buffers: tuple[Buffer, ...]) -> "Game":
        draw = self.draw_at(self.drawn)
        highest = max(self.highest, draw)
        return replace(self, buffers=buffers, total=draw, highest=highest, drawn=self.drawn + 1)

"""The rules of 256, in both modes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self, cast

from game.errors import BadInputError
from game.language import _
from game.rng import RNG
from game.twofiftysix.buffer import Buffer
from game.twofiftysix.moves import Event, Move, Side, Split
from game.twofiftysix.position import Position
from game.twofiftysix.setup import Mode, Setup, checked_draws


@dataclass(frozen=True, slots=True)
class Game(Position):
    """One position. `play` returns the next and leaves this one as it is."""

    setup: Setup
    seed: str | None
    draws: tuple[int, ...] = field(repr=False, hash=False)
    """The draws that were fixed at the start. In Stacks this is the whole deal."""
    buffers: tuple[Buffer, ...]
    total: int = 0
    highest: int = 0
    drawn: int = 0
    rank: int | None = None
    """Of a ranked deal, which also knows its `par`."""
    par: int | None = None
    rule: str | None = None
    """That its dealer was asked for, if its code names one."""

    @classmethod
    def start(cls, setup: Setup, seed: str | None = None, draws: Sequence[int] = ()) -> "Game":
        """Begin with the given `draws`; in Classic, `seed` supplies those after them."""
        stacked = setup.mode is Mode.STACKS
        buffers = tuple(
            Buffer(capacity, crates, stacked, setup.ferry and side is Side.RIGHT)
            for side, capacity, crates in zip(Side, setup.capacities, setup.cargo, strict=False)
        )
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
    def players_turn(self) -> bool:
        return True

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

    def spelling(self, move: str) -> str:
        return Move.parse(move).value

    def play(self, move: Move | str) -> tuple[Self, tuple[Event, ...]]:
        """The next position and what happened. A refused move raises, and says why."""
        move = Move.parse(move)
        if objection := self._objection(move):
            raise objection
        side, buffer = move.side, self.buffer(move.side)
        if move.is_merge:
            seen = self.after_merge(side)
            after = replace(self, buffers=seen.buffers, total=seen.total, highest=seen.highest)
            event = cast(Event, seen.event)
        else:
            after = self._with_new_draw(self._swapped(side, buffer.with_tile(self.total)))
            event = Split(side, len(buffer.tiles), self.total, after.total)
        return after, (event, after.status) if after.status.over else (event,)

    @property
    def _can_draw(self) -> bool:
        return self.drawn < len(self.draws) or (self.seed is not None and not self.stacked)

    def _with_new_draw(self, buffers: tuple[Buffer, ...]) -> Self:
        draw = self.draw_at(self.drawn)
        highest = max(self.highest, draw)
        return replace(self, buffers=buffers, total=draw, highest=highest, drawn=self.drawn + 1)

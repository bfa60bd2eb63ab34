"""What a night adds to the rules of Stacks: ships that sail, hours that pass, and dawn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from game.errors import BadInputError, IllegalMoveError
from game.language import _, later
from game.state import Status
from game.twofiftysix.buffer import Buffer
from game.twofiftysix.game import Game
from game.twofiftysix.moves import Event, Merged, Move, Side, Split
from game.twofiftysix.night import hours
from game.twofiftysix.position import Position, SeatView
from game.twofiftysix.setup import DEFAULT_PLAYER

SHOWN = 5
"""How many of the crates to come the player sees."""


@dataclass(frozen=True, slots=True)
class Shipped(Merged):
    """A merge that filled the order. Its crate has sailed, and `draw` came to the hook."""

    draw: int


class NightPosition(Position):
    """What a `Night` and its view share. At dawn the hook is empty, and the total is 0."""

    shipped: int

    @property
    def hour(self) -> int:
        return hours.hour_of(min(self.drawn, hours.CRATES) - 1)

    @property
    def crates_left(self) -> int:
        """That this hour has yet to bring."""
        return max(0, (self.hour + 1) * hours.CRATES_AN_HOUR - self.drawn)

    @property
    def status(self) -> Status:
        return Status.WON if self.drawn > hours.CRATES else super().status

    @property
    def upcoming(self) -> tuple[int, ...]:
        return self.draws[self.drawn : self.drawn + SHOWN]

    def dead_weight(self, side: Side) -> int:
        """A crate whose kind has stopped coming, and all that lie under it."""
        smallest, tiles = min(self.setup.multiples), self.buffer(side).tiles
        return max((slot + 1 for slot, tile in enumerate(tiles) if tile < smallest), default=0)


@dataclass(frozen=True)
class NightView(NightPosition, SeatView):
    """Its draws end with the last one that is shown."""

    shipped: int


@dataclass(frozen=True)
class Night(NightPosition, Game):
    shipped: int = 0

    @classmethod
    def at_dusk(
        cls, seed: str | None, draws: Sequence[int] = (), player: str = DEFAULT_PLAYER
    ) -> "Night":
        """Begin with the given `draws`; `seed` supplies those after them."""
        dealt = () if seed is None else hours.draws_for(seed)
        if not (draws := hours.checked_draws(draws) + dealt[len(draws) :]):
            raise BadInputError(_("a night needs a first draw, or a seed"))
        setup = hours.setup_in(0, player)
        barges = tuple(Buffer(slots, stacked=True) for slots in setup.capacities)
        return cls(setup, seed, draws, barges)._with_new_draw(barges)

    @property
    def mode_key(self) -> str:
        return "256/night"

    @property
    def outcome(self) -> None:
        return None

    def play(self, move: Move | str) -> tuple[Self, tuple[Event, ...]]:
        after, (event, *_ending) = super().play(move)
        if isinstance(event, Merged) and event.total >= self.setup.target:
            after = replace(after, shipped=self.shipped + 1)._with_new_draw(after.buffers)
            event = Shipped(event.side, event.slot, event.tile, event.total, after.total)
        return after, (event, after.status) if after.status.over else (event,)

    def view(self, event: Split | Merged | None = None) -> NightView:
        shown = self.draws[: self.drawn + SHOWN]
        table = (self.buffers, self.total, self.highest, self.drawn)
        return NightView(self.setup, shown, *table, self._can_draw, event, self.shipped)

    @property
    def _can_draw(self) -> bool:
        """A record whose draws stop short is unfinished, and not lost."""
        return True

    def _with_new_draw(self, buffers: tuple[Buffer, ...]) -> Self:
        if self.drawn == hours.CRATES:
            return replace(self, buffers=buffers, total=0, drawn=self.drawn + 1)
        if self.drawn == len(self.draws):
            raise IllegalMoveError(later("'draws' has no crate left for this move"))
        hour = hours.hour_of(self.drawn)
        setup = self.setup if hour == self.hour else hours.setup_in(hour, self.setup.player)
        return replace(super()._with_new_draw(buffers), setup=setup)

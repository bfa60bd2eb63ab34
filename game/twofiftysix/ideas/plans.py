"""A win as a person thinks of it: where each crate waits, how long, and for which twin."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from game.twofiftysix.moves import Move, Side
from game.twofiftysix.setup import Setup
from game.twofiftysix.solver import Node


class Part(NamedTuple):
    """A crate that can be seen now: aboard, to come, or else on the hook."""

    size: int
    aboard: tuple[Side, int] | None = None
    coming: int | None = None


@dataclass(eq=False, slots=True)
class Stay:
    """One crate's time on a barge, in moves from now."""

    size: int
    parts: tuple[Part, ...]
    side: Side
    arrives: int
    """Below 0 for those on board already."""
    leaves: float = inf
    twin: tuple[Part, ...] = ()

    @property
    def spare(self) -> bool:
        return self.leaves == inf

    def waits_at(self, move: float) -> bool:
        """Whether it is on board just after that move."""
        return self.arrives <= move < self.leaves


class Plan:
    """The stays of one win, in the order of their arrival."""

    def __init__(self, node: Node, win: Sequence[Move], deal: Sequence[int], setup: Setup) -> None:
        left, right, size, drawn = node
        self.win, self.setup, self.hook, self.drawn = win, setup, size, drawn
        self.aboard = {
            side: [
                Stay(crate, (Part(crate, (side, slot)),), side, slot - len(crates))
                for slot, crate in enumerate(crates)
            ]
            for side, crates in ((Side.LEFT, left), (Side.RIGHT, right))
        }
        self._in_sight = (*left, *right, *deal[drawn:])
        self.parked: list[Stay] = []
        barges = {side: list(stays) for side, stays in self.aboard.items()}
        parts: tuple[Part, ...] = (Part(size),)
        for number, move in enumerate(win):
            side = move.side
            if move.is_merge:
                stay = barges[side].pop(0 if self.is_ferry(side) else -1)
                stay.leaves, stay.twin = number, parts
                size, parts = size * 2, stay.parts + parts
            else:
                self.parked.append(Stay(size, parts, side, number))
                barges[side].append(self.parked[-1])
                size, parts, drawn = deal[drawn], (Part(deal[drawn], coming=drawn),), drawn + 1

    def hook_has_no_twin(self) -> bool:
        """Whether even all the other crates could not make one."""
        kin = (size for size in self._in_sight if self.hook % size == 0)
        return sum(size for size in kin if (self.hook // size).bit_count() == 1) < self.hook

    def is_ferry(self, side: Side) -> bool:
        return self.setup.ferry and side is Side.RIGHT

    def in_line(self, side: Side) -> list[Stay]:
        """What is on that barge now, in the order in which it can leave."""
        return self.aboard[side] if self.is_ferry(side) else self.aboard[side][::-1]

    def top(self, side: Side) -> Stay | None:
        """The crate that one parked there now would cover. A ferry has none."""
        return self.aboard[side][-1] if self.aboard[side] and not self.is_ferry(side) else None

    def slots(self, side: Side) -> int:
        return self.setup.capacities[side is Side.RIGHT]

    def joining(self, stay: Stay, side: Side) -> Iterator[Stay]:
        """The crates that are parked on that barge while `stay` waits."""
        return (s for s in self.parked if s.side is side and stay.waits_at(s.arrives))

    def load(self, side: Side, move: float) -> list[Stay]:
        """What that barge holds just after that move."""
        stays = self.aboard[side] + self.parked
        return [stay for stay in stays if stay.side is side and stay.waits_at(move)]

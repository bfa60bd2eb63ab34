"""The pings that one side has heard."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.battleship.grid import Cell


class Ping(NamedTuple):
    """The nearest ship not yet hit was `distance` steps from `cell`, somewhere on `ring`."""

    cell: Cell
    distance: int
    ring: int
    explained: bool = False


class _Heard(NamedTuple):
    order: int
    ping: Ping
    found_before: int

    def judged(self, found: int) -> Ping:
        ping = self.ping
        if ping.ring & (found ^ self.found_before):
            return Ping(ping.cell, ping.distance, ping.ring, True)
        return ping


class PingLog(NamedTuple):
    """Each cell's latest ping. It is kept by rows, so that a new ping copies one row, not all.

    `found` is always the cells of the ships found so far, which is what explains a ping.
    """

    rows: tuple[tuple[_Heard | None, ...], ...]
    heard: int = 0

    @classmethod
    def empty(cls, size: int) -> "PingLog":
        return cls(((None,) * size,) * size)

    @classmethod
    def of(cls, size: int, entries: Iterable[Sequence[int]], heard: int) -> "PingLog":
        log = cls.empty(size)
        for order, x, y, distance, ring, found in entries:
            log = log._replace(heard=order).with_ping(Ping(Cell(x, y), distance, ring), found)
        return log._replace(heard=heard)

    def entries(self) -> list[tuple[int, ...]]:
        """As plain numbers, for `of`."""
        return [
            (order, *ping.cell, ping.distance, ping.ring, found)
            for row in self.rows
            for order, ping, found in filter(None, row)
        ]

    def with_ping(self, ping: Ping, found: int) -> "PingLog":
        x, y = ping.cell
        row = (*self.rows[y][:x], _Heard(self.heard, ping, found), *self.rows[y][x + 1 :])
        return PingLog((*self.rows[:y], row, *self.rows[y + 1 :]), self.heard + 1)

    def at(self, cell: Cell, found: int) -> Ping | None:
        heard = self.rows[cell[1]][cell[0]]
        return heard.judged(found) if heard else None

    def in_order(self, found: int) -> tuple[Ping, ...]:
        if not self.heard:
            return ()
        return tuple(heard.judged(found) for heard in sorted(h for r in self.rows for h in r if h))

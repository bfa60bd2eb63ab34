"""What one side knows of the other's waters. It has no field that could hold a hidden ship."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from game.battleship.grid import Cell, Grid, grid_of
from game.battleship.ship import MAX_HULL


class Ping(NamedTuple):
    """The nearest ship not yet hit was `distance` steps from `cell`, somewhere on `ring`."""

    cell: Cell
    distance: int
    ring: int
    explained: bool = False


@dataclass(frozen=True, slots=True)
class View:
    """The results of one side's shots. Sets of cells are bitmasks (see `Grid`)."""

    size: int
    ships: int
    sonar: bool
    missed: int = 0
    struck: tuple[int, ...] = (0,) * MAX_HULL
    """`struck[n]` holds the cells that were hit more than n times."""
    sunk: int = 0
    cleared: int = 0
    """The cells that misses and pings have shown to hide no ship still to be found."""
    pings: tuple[Ping, ...] = ()
    """Each cell's latest ping, oldest first. An earlier one from that cell adds nothing."""

    @property
    def grid(self) -> Grid:
        return grid_of(self.size)

    @property
    def found(self) -> int:
        return self.struck[0]

    @property
    def damaged(self) -> int:
        return self.found & ~self.sunk

    @property
    def hidden_ships(self) -> int:
        return self.ships - self.found.bit_count()

    @property
    def afloat(self) -> int:
        return self.ships - self.sunk.bit_count()

    @property
    def hits(self) -> int:
        return sum(cells.bit_count() for cells in self.struck)

    @property
    def possible(self) -> int:
        """The cells where a ship not yet hit may be."""
        return self.grid.everywhere & ~(self.cleared | self.found) if self.hidden_ships else 0

    @property
    def unexplained(self) -> list[Ping]:
        return [ping for ping in self.pings if not ping.explained]

    def hits_at(self, cell: Cell) -> int:
        bit = self.grid.bit(cell)
        return sum(1 for cells in self.struck if cells & bit)

    def ping_at(self, cell: Cell) -> Ping | None:
        return next((ping for ping in self.pings if ping.cell == cell), None)

    def pointless(self, cell: Cell) -> str | None:
        """Why a shot at `cell` can neither score nor tell anything new, if that is so."""
        bit = self.grid.bit(cell)
        if bit & self.sunk:
            return f"the ship at {cell} is already destroyed"
        if bit & self.missed:
            ping = self.ping_at(cell)
            if not (ping and ping.explained and self.hidden_ships):
                return f"you have already missed at {cell}"
        return None

    def after_miss(self, cell: Cell, ping: Ping | None = None, inside: int = 0) -> "View":
        """The view after a miss; `inside` holds the cells nearer than the ping's ring."""
        bit = self.grid.bit(cell)
        pings = self.pings
        if bit & self.missed:
            if ping is None or ping in pings:
                return self
            pings = tuple(earlier for earlier in pings if earlier.cell != cell)
        return replace(
            self,
            missed=self.missed | bit,
            cleared=self.cleared | bit | inside,
            pings=(*pings, ping) if ping else pings,
        )

    def after_hit(self, cell: Cell, *, destroyed: bool) -> "View":
        bit, earlier = self.grid.bit(cell), self.hits_at(cell)
        struck = tuple(
            cells | bit if n == earlier else cells for n, cells in enumerate(self.struck)
        )
        pings = self.pings
        if not earlier:
            pings = tuple(p._replace(explained=True) if p.ring & bit else p for p in pings)
        sunk = self.sunk | bit if destroyed else self.sunk
        return replace(self, struck=struck, sunk=sunk, pings=pings)

"""What one side knows of the other's waters. It has no field that could hold a hidden ship."""

from dataclasses import dataclass, replace

from game.battleship.grid import Cell, Grid, grid_of
from game.battleship.pings import Ping, PingLog
from game.battleship.ship import MAX_HULL, WATER, Condition
from game.language import _


@dataclass(frozen=True, slots=True)
class View:
    """The results of one side's shots. Sets of cells are bitmasks (see `Grid`)."""

    size: int
    ships: int
    sonar: bool
    log: PingLog
    missed: int = 0
    struck: tuple[int, ...] = (0,) * MAX_HULL
    """`struck[n]` holds the cells that were hit more than n times."""
    sunk: int = 0
    cleared: int = 0
    """The cells that misses and pings have shown to hide no ship still to be found."""

    @property
    def pings(self) -> tuple[Ping, ...]:
        """Each cell's latest ping, oldest first. An earlier one from that cell adds nothing."""
        return self.log.in_order(self.found)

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

    def condition_at(self, cell: Cell) -> Condition:
        """Of the ship on `cell`, given that there is one."""
        bit = self.grid.bit(cell)
        if bit & self.found:
            return Condition.DESTROYED if bit & self.sunk else Condition.DAMAGED
        return Condition.UNDAMAGED

    def rows(self, in_sight: int = 0) -> list[str]:
        """The grid in the ~ O D X notation, with undamaged ships on the cells `in_sight`."""
        rows = [[WATER] * self.size for _y in range(self.size)]
        for mask, letter in (
            (in_sight, Condition.UNDAMAGED),
            (self.found, Condition.DAMAGED),
            (self.sunk, Condition.DESTROYED),
        ):
            for x, y in self.grid.cells_in(mask):
                rows[y][x] = letter
        return ["".join(row) for row in rows]

    def ping_at(self, cell: Cell) -> Ping | None:
        return self.log.at(cell, self.found) if Cell(*cell) in self.grid else None

    def pointless(self, cell: Cell) -> str | None:
        """Why a shot at `cell` can neither score nor tell anything new, if that is so."""
        bit = self.grid.bit(cell)
        if bit & self.sunk:
            return _("the ship at {cell} is already destroyed", cell=cell)
        if bit & self.missed:
            ping = self.ping_at(cell)
            if not (ping and ping.explained and self.hidden_ships):
                return _("you have already missed at {cell}", cell=cell)
        return None

    def after_miss(self, cell: Cell, ping: Ping | None = None, inside: int = 0) -> "View":
        """The view after a miss; `inside` holds the cells nearer than the ping's ring."""
        bit = self.grid.bit(cell)
        if bit & self.missed and (ping is None or ping == self.ping_at(cell)):
            return self
        return replace(
            self,
            missed=self.missed | bit,
            cleared=self.cleared | bit | inside,
            log=self.log.with_ping(ping, self.found) if ping else self.log,
        )

    def after_hit(self, cell: Cell, *, destroyed: bool) -> "View":
        bit, earlier = self.grid.bit(cell), self.hits_at(cell)
        struck = tuple(
            cells | bit if n == earlier else cells for n, cells in enumerate(self.struck)
        )
        return replace(self, struck=struck, sunk=self.sunk | bit if destroyed else self.sunk)

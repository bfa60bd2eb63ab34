"""A chart and its clues. Sets of cells are bitmasks (see `Grid`)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, reduce
from operator import or_
from typing import NamedTuple, TypeAlias

from game.battleship.grid import Cell, Grid, grid_of
from game.errors import BadInputError
from game.language import _

MAX_SIZE = 12
MAX_SHIPS = 20


class Buoy(NamedTuple):
    """A ping: the nearest ship is `distance` steps from `cell`."""

    cell: Cell
    distance: int


class Echo(NamedTuple):
    """A ping that also tells how many `ships` are on its ring."""

    cell: Cell
    distance: int
    ships: int


class Line(NamedTuple):
    """A count: this column (if `upright`) or row holds exactly `ships` ships."""

    upright: bool
    index: int  # type: ignore[assignment]  # hides tuple.index, which means nothing here
    ships: int


Ping: TypeAlias = Buoy | Echo
Clue: TypeAlias = Ping | Line


@dataclass(frozen=True)
class Chart:
    """All that the player is told. It is well formed, but may fit no fleet, or several."""

    size: int
    ships: int
    pings: tuple[Ping, ...]
    rows: tuple[int | None, ...]
    columns: tuple[int | None, ...]
    apart: bool = False
    """Whether no two ships touch, even at a corner."""
    islands: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        _check_range("size", self.size, 1, MAX_SIZE)
        _check_range("ships", self.ships, 1, min(MAX_SHIPS, self.size * self.size))
        self._check_islands()
        self._check_pings()
        self._check_counts("rows", self.rows)
        self._check_counts("columns", self.columns)

    @classmethod
    def of(
        cls, size: int, ships: int, clues: Sequence[Clue], apart: bool = False, land: int = 0
    ) -> "Chart":
        """The chart with these clues, its pings in reading order."""
        pings = [clue for clue in clues if not isinstance(clue, Line)]
        pings.sort(key=lambda ping: (ping.cell.y, ping.cell.x))
        counts = {(c.upright, c.index): c.ships for c in clues if isinstance(c, Line)}
        rows = tuple(counts.get((False, index)) for index in range(size))
        columns = tuple(counts.get((True, index)) for index in range(size))
        islands = tuple(grid_of(size).cells_in(land))
        return cls(size, ships, tuple(pings), rows, columns, apart, islands)

    def with_only(self, clues: Sequence[Clue]) -> "Chart":
        return Chart.of(self.size, self.ships, clues, self.apart, self.land)

    @property
    def grid(self) -> Grid:
        return grid_of(self.size)

    @cached_property
    def clues(self) -> tuple[Clue, ...]:
        """The pings, then the rows, then the columns."""
        lines = (
            Line(upright, index, ships)
            for upright, counts in ((False, self.rows), (True, self.columns))
            for index, ships in enumerate(counts)
            if ships is not None
        )
        return (*self.pings, *lines)

    @cached_property
    def buoys(self) -> int:
        """The cells that hold a ping."""
        return sum(self.grid.bit(ping.cell) for ping in self.pings)

    @cached_property
    def land(self) -> int:
        return sum(map(self.grid.bit, self.islands))

    @cached_property
    def sea(self) -> int:
        return self.grid.everywhere & ~self.land

    @property
    def markable(self) -> int:
        """The sea without its pings."""
        return self.sea & ~self.buoys

    @property
    def has_echoes(self) -> bool:
        return any(isinstance(ping, Echo) for ping in self.pings)

    @property
    def rules(self) -> list[str]:
        """The names of those that it adds to the plain ones."""
        added = {"berth": self.apart, "islands": self.islands, "echoes": self.has_echoes}
        return [name for name, holds in added.items() if holds]

    @property
    def inside_rings(self) -> int:
        return reduce(or_, map(self.inside, self.pings), 0)

    def cells_of(self, clue: Clue) -> int:
        """A ping's ring, or all the sea in a line."""
        if isinstance(clue, Line):
            return _line(self.size, clue.upright, clue.index) & self.sea
        return self._discs(clue)[clue.distance] & ~self.inside(clue)

    def inside(self, ping: Ping) -> int:
        """The cells nearer than the ring, the ping's own among them."""
        return self._discs(ping)[ping.distance - 1]

    def hidden_from(self, ping: Ping) -> int:
        """The sea that would be inside the ring, if the ping's steps could cross land."""
        straight = _discs(self.size, ping.cell, 0)[: ping.distance]
        return straight[-1] & self.sea & ~self.inside(ping)

    def route(self, ping: Ping, goal: Cell) -> list[Cell]:
        """A shortest way by sea, without the ping's own cell."""
        route = [goal]
        for disc in reversed(self._discs(ping)[1:]):
            if not disc & self.grid.bit(goal):
                route.append(min(self.grid.cells_in(disc), key=route[-1].steps_to))
        return route[::-1]

    def _discs(self, ping: Ping) -> tuple[int, ...]:
        return _discs(self.size, ping.cell, self.land)

    def _check_islands(self) -> None:
        taken: set[Cell] = set()
        for cell in self.islands:
            self._check_place("islands", cell, taken)
        if self.islands and not is_connected(self.size, self.land):
            raise BadInputError(_("'islands' must leave one sea, all of it connected"))

    def _check_pings(self) -> None:
        taken: set[Cell] = set()
        for ping in self.pings:
            self._check_place("pings", ping.cell, taken)
            if self.grid.bit(ping.cell) & self.land:
                raise BadInputError(
                    _("'islands' has land under the ping at {cell}", cell=ping.cell)
                )
            farthest = len(self._discs(ping)) - 1
            if not 1 <= ping.distance <= farthest:
                raise BadInputError(
                    _(
                        "in 'pings', the 'distance' at {cell} is at least 1 and at most {most}",
                        cell=ping.cell,
                        most=farthest,
                    )
                )
            if isinstance(ping, Echo):
                self._check_echo(ping)

    def _check_echo(self, echo: Echo) -> None:
        ring = self.cells_of(echo).bit_count()
        if not 1 <= echo.ships <= ring:
            raise BadInputError(
                _(
                    "in 'pings', the 'echo' at {cell} is at least 1 and at most {most}, "
                    "the size of its ring",
                    cell=echo.cell,
                    most=ring,
                )
            )

    def _check_place(self, field: str, cell: Cell, taken: set[Cell]) -> None:
        if cell not in self.grid:
            raise BadInputError(
                _(
                    "'{field}' has one off the grid: 'x' and 'y' run from 0 to {last}",
                    field=field,
                    last=self.size - 1,
                )
            )
        if cell in taken:
            raise BadInputError(_("'{field}' has two at {cell}", field=field, cell=cell))
        taken.add(cell)

    def _check_counts(self, field: str, counts: Sequence[int | None]) -> None:
        if len(counts) != self.size:
            raise BadInputError(
                _("the length of '{field}' is the size, {size}", field=field, size=self.size)
            )
        if any(ships is not None and not 0 <= ships <= self.size for ships in counts):
            raise BadInputError(
                _("a count in '{field}' runs from 0 to {most}", field=field, most=self.size)
            )


def is_connected(size: int, land: int) -> bool:
    """Whether there is a sea, and steps lead from any part of it to any other."""
    grid = grid_of(size)
    sea = grid.everywhere & ~land
    return bool(sea) and max(grid.discs(grid.cells_in(sea & -sea)[0], land)) == sea


def full_chart(
    size: int, fleet: int, apart: bool = False, land: int = 0, echoes: bool = False
) -> Chart:
    """The chart with a ping on every empty cell, and a count on every line that holds a ship."""
    grid = grid_of(size)
    clues: list[Clue] = []
    for cell in grid.cells_in(grid.everywhere & ~(fleet | land)):
        discs = enumerate(_discs(size, cell, land))
        distance, ring = next((steps, disc & fleet) for steps, disc in discs if disc & fleet)
        clues.append(Echo(cell, distance, ring.bit_count()) if echoes else Buoy(cell, distance))
    for upright in (False, True):
        for index in range(size):
            if held := fleet & _line(size, upright, index):
                clues.append(Line(upright, index, held.bit_count()))
    return Chart.of(size, fleet.bit_count(), clues, apart, land)


def _check_range(field: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise BadInputError(
            _(
                "a chart's '{field}' runs from {least} to {most}",
                field=field,
                least=least,
                most=most,
            )
        )


@lru_cache(maxsize=2048)
def _discs(size: int, centre: Cell, land: int) -> tuple[int, ...]:
    return tuple(grid_of(size).discs(centre, land))


@cache
def _line(size: int, upright: bool, index: int) -> int:
    grid = grid_of(size)
    return sum(grid.bit(cell) for cell in grid.cells if (cell.x if upright else cell.y) == index)

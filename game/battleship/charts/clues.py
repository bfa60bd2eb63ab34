"""A chart and its clues. Sets of cells are bitmasks (see `Grid`)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, reduce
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


class Line(NamedTuple):
    """A count: this column (if `upright`) or row holds exactly `ships` ships."""

    upright: bool
    index: int  # type: ignore[assignment]  # hides tuple.index, which means nothing here
    ships: int


Clue: TypeAlias = Buoy | Line


@dataclass(frozen=True)
class Chart:
    """All that the player is told. It is well formed, but may fit no fleet, or several."""

    size: int
    ships: int
    pings: tuple[Buoy, ...]
    rows: tuple[int | None, ...]
    columns: tuple[int | None, ...]

    def __post_init__(self) -> None:
        _check_range("size", self.size, 1, MAX_SIZE)
        _check_range("ships", self.ships, 1, min(MAX_SHIPS, self.size * self.size))
        self._check_pings()
        self._check_counts("rows", self.rows)
        self._check_counts("columns", self.columns)

    @classmethod
    def of(cls, size: int, ships: int, clues: Sequence[Clue]) -> "Chart":
        """The chart with these clues, its pings in reading order."""
        pings = [clue for clue in clues if isinstance(clue, Buoy)]
        pings.sort(key=lambda ping: (ping.cell.y, ping.cell.x))
        counts = {(c.upright, c.index): c.ships for c in clues if isinstance(c, Line)}
        rows = tuple(counts.get((False, index)) for index in range(size))
        columns = tuple(counts.get((True, index)) for index in range(size))
        return cls(size, ships, tuple(pings), rows, columns)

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

    @property
    def inside_rings(self) -> int:
        return reduce(or_, map(self.inside, self.pings), 0)

    def cells_of(self, clue: Clue) -> int:
        """A ping's ring, or a whole line."""
        if isinstance(clue, Line):
            return _line(self.size, clue.upright, clue.index)
        return _discs(self.size, clue.cell)[clue.distance] & ~self.inside(clue)

    def inside(self, buoy: Buoy) -> int:
        """The cells nearer than the ring, the ping's own among them."""
        return _discs(self.size, buoy.cell)[buoy.distance - 1]

    def _check_pings(self) -> None:
        last = self.size - 1
        taken: set[Cell] = set()
        for cell, distance in self.pings:
            if cell not in self.grid:
                raise BadInputError(
                    _("'pings' has one off the grid: 'x' and 'y' run from 0 to {last}", last=last)
                )
            if cell in taken:
                raise BadInputError(_("'pings' has two at {cell}", cell=cell))
            taken.add(cell)
            farthest = max(cell.x, last - cell.x) + max(cell.y, last - cell.y)
            if not 1 <= distance <= farthest:
                raise BadInputError(
                    _(
                        "in 'pings', the 'distance' at {cell} is at least 1 and at most {most}",
                        cell=cell,
                        most=farthest,
                    )
                )

    def _check_counts(self, field: str, counts: Sequence[int | None]) -> None:
        if len(counts) != self.size:
            raise BadInputError(
                _("the length of '{field}' is the size, {size}", field=field, size=self.size)
            )
        if any(ships is not None and not 0 <= ships <= self.size for ships in counts):
            raise BadInputError(
                _("a count in '{field}' runs from 0 to {most}", field=field, most=self.size)
            )


def full_chart(size: int, fleet: int) -> Chart:
    """The chart with a ping on every empty cell, and a count on every line that holds a ship."""
    grid = grid_of(size)
    ships = grid.cells_in(fleet)
    clues: list[Clue] = [
        Buoy(cell, min(map(cell.steps_to, ships)))
        for cell in grid.cells_in(grid.everywhere & ~fleet)
    ]
    for upright in (False, True):
        for index in range(size):
            if held := fleet & _line(size, upright, index):
                clues.append(Line(upright, index, held.bit_count()))
    return Chart.of(size, len(ships), clues)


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


@cache
def _discs(size: int, centre: Cell) -> tuple[int, ...]:
    return tuple(grid_of(size).discs(centre))


@cache
def _line(size: int, upright: bool, index: int) -> int:
    grid = grid_of(size)
    return sum(grid.bit(cell) for cell in grid.cells if (cell.x if upright else cell.y) == index)

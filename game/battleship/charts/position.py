"""What is known part-way through a chart, and all that single steps add to it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.battleship.charts.clues import Buoy, Chart, Clue, Line


class Position(NamedTuple):
    """The ships found, and the cells still open. All others are water."""

    ships: int
    open: int

    def with_ships(self, cells: int) -> "Position":
        return Position(self.ships | cells, self.open & ~cells)

    def with_water(self, cells: int) -> "Position":
        return Position(self.ships, self.open & ~cells)


class Need(NamedTuple):
    """`cells` hold this many ships: at least for a ping with no echo, and else exactly."""

    cells: int
    ships: int
    exact: bool
    clue: Clue | None
    """None for the whole sea, which reasons like a line whose count is the fleet."""
    inside: int = 0
    hidden: int = 0
    """What land keeps from being inside."""

    def missing(self, position: Position) -> int:
        return self.ships - (self.cells & position.ships).bit_count()

    def room(self, position: Position) -> int:
        return self.cells & position.open


class Problem(NamedTuple):
    """A chart as reasoning sees it."""

    needs: Sequence[Need]
    """One for each clue, in the chart's order, and then the sea's."""
    berths: Callable[[int], int] | None
    """Where ships keep apart, it gives the cells that touch these."""

    @classmethod
    def of(cls, chart: Chart) -> "Problem":
        needs = [_need_of(chart, clue) for clue in chart.clues]
        sea = Need(chart.sea, chart.ships, True, None)
        return cls([*needs, sea], chart.grid.around if chart.apart else None)

    @property
    def sea(self) -> Need:
        return self.needs[-1]

    @property
    def opening(self) -> Position:
        """No ship found yet, and water inside every ring."""
        water = 0
        for need in self.needs:
            water |= need.inside
        return Position(0, self.sea.cells & ~water)

    def without(self, dropped: Need) -> "Problem":
        return Problem([need for need in self.needs if need is not dropped], self.berths)

    def unmet(self, position: Position) -> list[Need]:
        return [need for need in self.needs if need.missing(position) > 0]


def _need_of(chart: Chart, clue: Clue) -> Need:
    cells = chart.cells_of(clue)
    if isinstance(clue, Line):
        return Need(cells, clue.ships, True, clue)
    ships, exact = (1, False) if isinstance(clue, Buoy) else (clue.ships, True)
    return Need(cells, ships, exact, clue, chart.inside(clue), chart.hidden_from(clue))


def after_singles(problem: Problem, position: Position) -> Position | None:
    """Where single steps lead once the rings' insides are water, or None if a clue breaks."""
    (needs, berths), (ships, open_cells) = problem, position
    while True:
        before = open_cells
        for cells, wanted, exact, _clue, _inside, _hidden in needs:
            missing = wanted - (cells & ships).bit_count()
            if missing > 0:
                room = cells & open_cells
                spare = room.bit_count() - missing
                if spare < 0:
                    return None
                if not spare:
                    ships |= room
                    open_cells ^= room
            elif exact:
                if missing:
                    return None
                open_cells &= ~cells
        touched = berths(ships) if berths else 0
        if touched & ships:
            return None
        open_cells &= ~touched
        if open_cells == before:
            return Position(ships, open_cells)


def bits(mask: int) -> Iterator[int]:
    """Each set bit alone, lowest first: for cells, that is reading order."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest

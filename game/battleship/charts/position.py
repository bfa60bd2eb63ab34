"""What is known part-way through a chart, and all that single steps add to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.battleship.charts.clues import Buoy, Chart, Clue


class Position(NamedTuple):
    """The ships found, and the cells still open. All others are water."""

    ships: int
    open: int

    def with_ships(self, cells: int) -> "Position":
        return Position(self.ships | cells, self.open & ~cells)

    def with_water(self, cells: int) -> "Position":
        return Position(self.ships, self.open & ~cells)


class Need(NamedTuple):
    """`cells` hold this many ships: exactly for a line or the sea, at least for a ring."""

    cells: int
    ships: int
    exact: bool
    inside: int
    clue: Clue | None
    """None for the whole sea, which reasons like a line whose count is the fleet."""

    def missing(self, position: Position) -> int:
        return self.ships - (self.cells & position.ships).bit_count()


Needs: TypeAlias = Sequence[Need]


def needs_of(chart: Chart) -> list[Need]:
    """One for each clue, in the chart's order, and then the sea's."""
    needs = [
        Need(chart.cells_of(clue), 1, False, chart.inside(clue), clue)
        if isinstance(clue, Buoy)
        else Need(chart.cells_of(clue), clue.ships, True, 0, clue)
        for clue in chart.clues
    ]
    return [*needs, Need(chart.grid.everywhere, chart.ships, True, 0, None)]


def opening(needs: Needs) -> Position:
    """No ship found yet, and water inside every ring."""
    water = 0
    for need in needs:
        water |= need.inside
    return Position(0, needs[-1].cells & ~water)


def unmet(needs: Needs, position: Position) -> list[Need]:
    return [need for need in needs if need.missing(position) > 0]


def after_singles(needs: Needs, position: Position) -> Position | None:
    """Where single steps lead once the rings' insides are water, or None if a clue breaks."""
    ships, open_cells = position
    while True:
        before = open_cells
        for cells, wanted, exact, _inside, _clue in needs:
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
        if open_cells == before:
            return Position(ships, open_cells)


def bits(mask: int) -> Iterator[int]:
    """Each set bit alone, lowest first: for cells, that is reading order."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest

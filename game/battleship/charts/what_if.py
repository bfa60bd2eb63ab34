"""The what-if step: a ship on this cell would soon break a clue, so the cell is water."""

from typing import NamedTuple

from game.battleship.charts.position import Need, Position, Problem, after_singles, bits
from game.work import Work

MAX_FORCED = 2


class Link(NamedTuple):
    """A supposed ship, and the clue that it leaves just enough room or, at last, too little."""

    ship: int
    squeezed: Need


class Refutation(NamedTuple):
    """The supposed ship, then each that it forces."""

    links: tuple[Link, ...]

    @property
    def cell(self) -> int:
        return self.links[0].ship

    def squeezes(self, problem: Problem, position: Position) -> list["Squeeze"]:
        counts = [need for need in problem.unmet(position) if need.exact]
        found = []
        for ship, squeezed in self.links:
            position = position.with_ships(ship)
            room = squeezed.room(position)
            lost = berth = room & problem.berths(position.ships) if problem.berths else 0
            full = [need for need in counts if not need.missing(position)]
            filled = []
            for need in sorted(full, key=lambda need: -(need.cells & room).bit_count()):
                if need.cells & room & ~lost:
                    filled.append(need)
                    lost |= need.cells & room
            found.append(Squeeze(ship, squeezed, tuple(filled), bool(berth), lost))
        return found


class Squeeze(NamedTuple):
    """A link in full: the cells that its clue has `lost`, to `filled` counts or to a berth."""

    ship: int
    squeezed: Need
    filled: tuple[Need, ...]
    by_berth: bool
    lost: int


def simplest_refutation(problem: Problem, position: Position) -> Work[Refutation | None]:
    """Of the shortest refutations, the one after which single steps go farthest."""

    def left_open(refutation: Refutation) -> int:
        after = after_singles(problem, position.with_water(refutation.cell))
        return after.open.bit_count() if after else 0

    for forced in range(MAX_FORCED + 1):
        if found := (yield from refutations(problem, position, forced)):
            return min(found, key=left_open)
    return None


def refutations(problem: Problem, position: Position, forced: int) -> Work[list[Refutation]]:
    """All that force at most `forced` ships, in a position that has no single step."""
    tester = _Tester(problem, position)
    found = []
    for cell in bits(position.open & tester.filling_cells(position.ships)):
        if links := tester.breaks(position, cell, forced):
            found.append(Refutation(links))
        yield None
    return found


class _Tester:
    """Tries ships against the unmet clues. Dealing a hard chart is mostly this."""

    def __init__(self, problem: Problem, start: Position) -> None:
        needs, self._berths = problem.unmet(start), problem.berths
        self._needs = [(need.cells, need.ships, need) for need in needs]
        self._lines = [(need.cells, need.ships) for need in needs if need.exact]
        self._open_at_start = start.open

    def filling_cells(self, ships: int) -> int:
        """Where one more ship could take room from a clue: by its berth, or by filling a count."""
        if self._berths:
            return self._open_at_start
        filling = 0
        for cells, wanted in self._lines:
            if (cells & ships).bit_count() + 1 == wanted:
                filling |= cells
        return filling

    def breaks(self, position: Position, ship: int, forced: int) -> tuple[Link, ...]:
        """How `ship` breaks a clue, forcing at most `forced` more. Empty if it does not."""
        ships, open_cells = position.ships | ship, position.open & ~ship
        if self._berths:
            open_cells &= ~self._berths(ship)
        for cells, wanted in self._lines:
            if cells & ship and (cells & ships).bit_count() == wanted:
                open_cells &= ~cells
        possible = ships | open_cells
        lost = self._open_at_start & ~possible
        tight = []
        for cells, wanted, need in self._needs:
            if cells & lost and (room := (cells & possible).bit_count()) <= wanted:
                if room < wanted:
                    return (Link(ship, need),)
                if cells & open_cells:
                    tight.append(need)
        if not (forced and tight):
            return ()
        untried = open_cells if forced > 1 else open_cells & self.filling_cells(ships)
        for need in tight:
            for cell in bits(need.cells & untried):
                if links := self.breaks(Position(ships, open_cells), cell, forced - 1):
                    return (Link(ship, need), *links)
            untried &= ~need.cells
        return ()

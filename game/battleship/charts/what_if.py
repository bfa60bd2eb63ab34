"""The what-if step: a ship on this cell would soon break a clue, so the cell is water."""

from typing import NamedTuple

from game.battleship.charts.position import Need, Needs, Position, after_singles, bits, unmet
from game.work import Work

MAX_FORCED = 2


class Link(NamedTuple):
    """A ship in a trial, and the clue that it leaves just enough room or, at last, too little."""

    ship: int
    squeezed: Need


class Trial(NamedTuple):
    """The supposed ship, then each that it forces."""

    links: tuple[Link, ...]

    @property
    def cell(self) -> int:
        return self.links[0].ship

    @property
    def broken(self) -> Need:
        return self.links[-1].squeezed

    def filled(self, needs: Needs, position: Position) -> list[list[Need]]:
        """For each link, the lines (or the sea) whose being full takes room from its clue."""
        lines = [need for need in unmet(needs, position) if need.exact]
        found = []
        for ship, squeezed in self.links:
            position = position.with_ships(ship)
            room = squeezed.cells & position.open
            found.append([n for n in lines if n.cells & room and not n.missing(position)])
        return found


def simplest_trial(needs: Needs, position: Position) -> Work[Trial | None]:
    """Of the shortest trials, the one after which single steps go farthest."""

    def left_open(trial: Trial) -> int:
        after = after_singles(needs, position.with_water(trial.cell))
        return after.open.bit_count() if after else 0

    for forced in range(MAX_FORCED + 1):
        if found := (yield from trials(needs, position, forced)):
            return min(found, key=left_open)
    return None


def trials(needs: Needs, position: Position, forced: int) -> Work[list[Trial]]:
    """All that force at most `forced` ships, in a position that has no single step."""
    needs = unmet(needs, position)
    tester = _Tester(needs, position)
    found = []
    for cell in bits(position.open & tester.filling_cells(position.ships)):
        if links := tester.breaks(position, cell, forced):
            found.append(Trial(links))
        yield None
    return found


class _Tester:
    """Tries ships against the unmet clues. Dealing a hard chart is mostly this."""

    def __init__(self, needs: Needs, start: Position) -> None:
        self._needs = [(need.cells, need.ships, need) for need in needs]
        self._lines = [(need.cells, need.ships) for need in needs if need.exact]
        self._open_at_start = start.open

    def filling_cells(self, ships: int) -> int:
        """Where one more ship would fill a line or the sea. No other takes room from a clue."""
        filling = 0
        for cells, wanted in self._lines:
            if (cells & ships).bit_count() + 1 == wanted:
                filling |= cells
        return filling

    def breaks(self, position: Position, ship: int, forced: int) -> tuple[Link, ...]:
        """How `ship` breaks a clue, forcing at most `forced` more. Empty if it does not."""
        ships, open_cells = position.ships | ship, position.open & ~ship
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

"""Each cell's chance of holding a ship that has not been hit.

A placement agrees with the shots so far if its ships lie on possible cells and every
unexplained ring holds at least one. Inclusion–exclusion counts those placements: add and
subtract the placements that avoid each union of rings. Groups of rings that do not touch are
counted apart and multiplied, so the cost follows the largest tangle, not the number of pings.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import comb, prod
from typing import NamedTuple

from game.battleship.grid import Cell
from game.battleship.view import View
from game.work import Work, finish

# Counts, never times, so that every machine gives the same answer. Past them, it is an estimate.
_MAX_RINGS = 32
_MAX_TERMS = 4096

Terms = dict[int, int]
"""Inclusion–exclusion terms: a union of rings to be avoided, and its signed weight."""


class Chances(NamedTuple):
    """The chance of each possible cell. Where `exact` is false they are estimates."""

    by_cell: dict[Cell, float]
    exact: bool

    def at(self, cell: Cell) -> float:
        return self.by_cell.get(cell, 0.0)

    def rows(self, size: int) -> list[list[float]]:
        return [[self.at(Cell(x, y)) for x in range(size)] for y in range(size)]


class Clues(NamedTuple):
    """A view boiled down: `ships` lie somewhere in `free`, at least one on each of `rings`."""

    certain: int
    free: int
    ships: int
    rings: list[int]
    """Tightest first, and none implied by another."""


def ship_chances(view: View) -> Chances:
    return finish(count_chances(view))


def count_chances(view: View) -> Work[Chances]:
    """`ship_chances` in slices."""
    clues = yield from read_clues(view)
    by_cell: dict[Cell, float] = {}
    skipped: list[int] = []
    if clues.ships:
        groups, skipped = yield from _group(clues.rings)
        shares = yield from _shares(groups, clues)
        for cells, chance in shares:
            by_cell.update(dict.fromkeys(view.grid.cells_in(cells), chance))
        if skipped:
            yield from _allow_for(map(view.grid.cells_in, skipped), by_cell, clues.ships)
    by_cell.update(dict.fromkeys(view.grid.cells_in(clues.certain), 1.0))
    return Chances(by_cell, exact=not skipped)


def read_clues(view: View) -> Work[Clues]:
    possible = view.possible
    certain = 0
    rings: list[int] = []
    for ring in sorted({p.ring & possible for p in view.unexplained}, key=_tightness):
        if ring.bit_count() == 1:
            certain |= ring
        elif not ring & certain and not any(ring & tighter == tighter for tighter in rings):
            rings.append(ring)
            yield None
    return Clues(certain, possible & ~certain, view.hidden_ships - certain.bit_count(), rings)


def with_ring(terms: Terms, ring: int) -> Terms:
    """The terms once `ring` must hold a ship too."""
    grown = dict(terms)
    for avoided, weight in terms.items():
        grown[avoided | ring] = grown.get(avoided | ring, 0) - weight
    return {avoided: weight for avoided, weight in grown.items() if weight}


def _tightness(ring: int) -> tuple[int, int]:
    return ring.bit_count(), ring


class _Group(NamedTuple):
    """Rings that touch each other."""

    cells: int
    rings: list[int]
    terms: Terms

    def weights_by_size(self) -> dict[int, int]:
        weights: dict[int, int] = defaultdict(int)
        for avoided, weight in self.terms.items():
            weights[avoided.bit_count()] += weight
        return weights

    def patches(self) -> list[int]:
        """Its cells, split into sets that lie on the same rings and so share a chance."""
        patches = [self.cells]
        for ring in self.rings:
            patches = [part for patch in patches for part in (patch & ring, patch & ~ring) if part]
        return patches


def _group(rings: list[int]) -> Work[tuple[list[_Group], list[int]]]:
    """The rings in groups, and those left out because they would cost too much."""
    groups: list[_Group] = []
    skipped = rings[_MAX_RINGS:]
    for ring in rings[:_MAX_RINGS]:
        touched = [group for group in groups if group.cells & ring]
        apart = [group for group in groups if not group.cells & ring]
        cost = 2 * prod(len(group.terms) for group in touched)
        if cost + sum(len(group.terms) for group in apart) > _MAX_TERMS:
            skipped.append(ring)
            continue
        cells, members, terms = ring, [ring], {0: 1}
        for group in touched:
            cells |= group.cells
            members += group.rings
            terms = {a | b: v * w for a, v in terms.items() for b, w in group.terms.items()}
        groups = [*apart, _Group(cells, members, with_ring(terms, ring))]
        yield None
    return groups, skipped


def _shares(groups: list[_Group], clues: Clues) -> Work[list[tuple[int, float]]]:
    """Sets of cells, each with the chance of a ship on any one of its cells."""
    free, ships = clues.free.bit_count(), clues.ships
    # before[i][n]: the summed weight of avoiding n cells within the groups before the i-th.
    before = [{0: 1}]
    for group in groups:
        joined: dict[int, int] = defaultdict(int)
        for size, weight in group.weights_by_size().items():
            for avoided, so_far in before[-1].items():
                joined[avoided + size] += so_far * weight
            yield None
        before.append(joined)

    # ways[n]: the placements with a ship on one given cell, once n cells are avoided. Walking
    # back through the groups folds each one's rings into it.
    ways = {n: comb(free - n - 1, ships - 1) if n < free else 0 for n in before[-1]}
    placements = sum(w * ways[n] * (free - n) for n, w in before[-1].items()) // ships
    open_water = clues.free & ~sum(group.cells for group in groups)
    counts = [(open_water, sum(w * ways[n] for n, w in before[-1].items()))]
    for group, earlier in zip(reversed(groups), reversed(before[:-1]), strict=True):
        weights = group.weights_by_size()
        rest, folded = {}, Counter[int]()
        for size, weight in weights.items():
            rest[size] = sum(w * ways[n + size] for n, w in earlier.items())
            folded.update({n: weight * ways[n + size] for n in earlier})
            yield None
        terms = [(avoided, w * rest[avoided.bit_count()]) for avoided, w in group.terms.items()]
        for patch in group.patches():
            counts.append((patch, sum(count for avoided, count in terms if not avoided & patch)))
            yield None
        ways = folded
    return [(cells, count / placements) for cells, count in counts if cells and count]


def _allow_for(rings: Iterable[list[Cell]], by_cell: dict[Cell, float], ships: int) -> Work[None]:
    """Estimate what uncounted rings add, by treating their cells as independent."""
    for ring in rings:
        cells = [cell for cell in ring if cell in by_cell]
        occupied = 1 - prod(1 - by_cell[cell] for cell in cells)
        for cell in cells:
            by_cell[cell] = min(1.0, by_cell[cell] / max(occupied, by_cell[cell]))
        yield None
    scale = min(1.0, ships / sum(by_cell.values()))
    for cell in by_cell:
        by_cell[cell] *= scale

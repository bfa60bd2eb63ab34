"""A second solver, from the rules alone, that shares no reasoning with the engine."""

from collections import deque
from functools import cache
from itertools import combinations

from game.battleship import Cell


@cache
def steps_from(start, size, islands):
    """To every cell of the sea, going round the land."""
    steps, queue = {start: 0}, deque([start])
    while queue:
        x, y = here = queue.popleft()
        for cell in (Cell(x + 1, y), Cell(x - 1, y), Cell(x, y + 1), Cell(x, y - 1)):
            if min(cell) >= 0 and max(cell) < size and cell not in islands and cell not in steps:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps


def touch(one, other):
    return max(abs(one.x - other.x), abs(one.y - other.y)) == 1


def terms(chart, clue):
    """The cells that a clue rules out, those that it counts, and the least and most ships there."""
    if clue is None:
        return set(), set(chart.grid.cells), chart.ships, chart.ships
    if hasattr(clue, "upright"):
        line = {c for c in chart.grid.cells if (c.x if clue.upright else c.y) == clue.index}
        return set(), line, clue.ships, clue.ships
    steps = steps_from(clue.cell, chart.size, chart.islands)
    inside = {cell for cell, n in steps.items() if n < clue.distance}
    ring = {cell for cell, n in steps.items() if n == clue.distance}
    return inside, ring, getattr(clue, "ships", 1), getattr(clue, "ships", len(ring))


def fleets(chart, clues=None, ships=(), water=()):
    """Every fleet that fits, as a mask. Tries each way to fill each row, from the top.

    Given `clues`, it reads only those, with None for the number of ships, and tries only the
    cells that they count. `ships` and `water` are taken as known.
    """
    size = chart.size
    read = [terms(chart, clue) for clue in ((*chart.clues, None) if clues is None else clues)]
    barred = {*water, *chart.islands, *(ping.cell for ping in chart.pings)}
    barred = barred.union(*(inside for inside, *_rest in read))
    if barred & set(ships):
        return
    free = set().union(*(cells for _inside, cells, *_rest in read)) - barred - set(ships)
    rows = [sorted(cell for cell in free if cell.y == y) for y in range(size)]
    limits = [
        [
            (cells, least - sum(c.y >= y for c in cells & free), most)
            for _in, cells, least, most in read
        ]
        for y in range(size + 1)
    ]
    whole_rows = [
        (c.index, c.ships) for c in (chart.clues if clues is None else ()) if c[0] is False
    ]
    seen = set()

    def fill(y, placed):
        counted = tuple(len(cells & placed) for cells, _least, _most in limits[y])
        if not all(
            least <= n <= most for n, (_, least, most) in zip(counted, limits[y], strict=True)
        ):
            return
        if len(placed) + sum(n for row, n in whole_rows if row >= y) > chart.ships and whole_rows:
            return
        if y == size:
            yield sum(1 << ship.y * size + ship.x for ship in placed)
            return
        # Rows above matter only by their counts and their last ships, so a dead end is one for all.
        state = y, counted, frozenset(s for s in placed if chart.apart and s.y == y - 1)
        if state in seen:
            return
        full = [cells for n, (cells, _, most) in zip(counted, limits[y], strict=True) if n == most]
        fitted = False
        for row in choices(chart, set(rows[y]).difference(*full), placed):
            for fleet in fill(y + 1, placed | row):
                fitted = True
                yield fleet
        if not fitted:
            seen.add(state)

    if keep_apart(chart, ships):
        yield from fill(0, set(ships))


def keep_apart(chart, ships):
    return not (chart.apart and any(touch(*pair) for pair in combinations(ships, 2)))


def choices(chart, cells, placed):
    rows = (row for n in range(len(cells) + 1) for row in combinations(sorted(cells), n))
    return (set(row) for row in rows if keep_apart(chart, [*row, *placed]))

"""A second solver, from the rules alone, that shares no reasoning with the engine."""

from itertools import combinations

from game.battleship import Cell


def fits(chart, ships):
    return (
        all(min(map(cell.steps_to, ships)) == distance for cell, distance in chart.pings)
        and all(n in (None, sum(s.y == y for s in ships)) for y, n in enumerate(chart.rows))
        and all(n in (None, sum(s.x == x for s in ships)) for x, n in enumerate(chart.columns))
    )


def fleets(chart):
    """Every fleet that fits, as a mask. Tries each way to fill each row, from the top."""
    size = chart.size
    allowed = [
        [
            Cell(x, y)
            for x in range(size)
            if all(Cell(x, y).steps_to(cell) >= distance for cell, distance in chart.pings)
        ]
        for y in range(size)
    ]
    rings = [
        {other for row in allowed for other in row if other.steps_to(cell) == distance}
        for cell, distance in chart.pings
    ]
    ending = [
        [ring for ring in rings if max((c.y for c in ring), default=0) == y] for y in range(size)
    ]

    def fill(y, ships, columns):
        left = chart.ships - len(ships)
        if y == size:
            if not left and fits(chart, ships):
                yield sum(1 << ship.y * size + ship.x for ship in ships)
            return
        if sum(n for n in columns if n) > left:
            return
        spare = left - sum(n for n in chart.rows[y + 1 :] if n)
        free = [cell for cell in allowed[y] if columns[cell.x] != 0]
        for n in range(spare + 1):
            for row in combinations(free, n) if chart.rows[y] in (None, n) else ():
                if not any(ring.isdisjoint(ships + row) for ring in ending[y]):
                    rest = [k and k - (Cell(x, y) in row) for x, k in enumerate(columns)]
                    yield from fill(y + 1, ships + row, rest)

    return fill(0, (), chart.columns)

"""How each cell of a chart looks, given the marks."""

from game.battleship import Cell
from game.battleship.charts import Echo
from game.battleship.charts.clues import Ping
from game.battleship.charts.marks import SeatView, Standing
from sprites.battleship.cells import RIPPLES, Kind, Look
from sprites.battleship.rule_art import AROUND, LANDMARKS
from sprites.battleship.ships import design_at

_PINGS = {
    Standing.OPEN: Kind.PING,
    Standing.MET: Kind.EXPLAINED_PING,
    Standing.BROKEN: Kind.BROKEN_PING,
}


def looks_of(view: SeatView) -> dict[Cell, Look]:
    looks = _in_play(view)
    return (
        {cell: _scenic(cell, look) for cell, look in looks.items()} if view.status.over else looks
    )


def _scenic(cell: Cell, look: Look) -> Look:
    """A solved chart has all its water filled, whatever the player had noted."""
    if look.kind in (Kind.SEA, Kind.RULED_OUT):
        look = look._replace(
            kind=Kind.RULED_OUT, design=(cell.x * cell.x + 2 * cell.y + cell.x * cell.y) % RIPPLES
        )
    return look._replace(scenic=True)


def _in_play(view: SeatView) -> dict[Cell, Look]:
    chart, cells_in = view.chart, view.chart.grid.cells_in
    looks = dict.fromkeys(chart.grid.cells, Look(Kind.SEA))
    looks |= dict.fromkeys(cells_in(view.water), Look(Kind.RULED_OUT))
    for cell in cells_in(view.ships):
        kind = Kind.CROWDED_SHIP if chart.grid.bit(cell) & view.touching else Kind.MARKED_SHIP
        looks[cell] = Look(kind, design=design_at(cell))
    for cell in cells_in(view.tentative):
        looks[cell] = looks[cell]._replace(supposed=True)
    unmet = view.unmet()
    looks |= {ping.cell: _ping(view, ping, broken=ping in unmet) for ping in chart.pings}
    for cell in cells_in(view.berths & ~view.ships):
        looks[cell] = looks[cell]._replace(joins=_ropes(view, cell), moored=True)
    for cell in chart.islands:
        joins = _joins(cell, set(chart.islands))
        looks[cell] = Look(Kind.LAND, design=(cell.x + 2 * cell.y) % LANDMARKS, joins=joins)
    return looks


def _ping(view: SeatView, ping: Ping, *, broken: bool) -> Look:
    look = Look(_PINGS[Standing.BROKEN if broken else view.standing(ping)], str(ping.distance))
    if not isinstance(ping, Echo):
        return look
    return look._replace(echo=ping.ships, hits=(view.chart.cells_of(ping) & view.ships).bit_count())


def _ropes(view: SeatView, cell: Cell) -> int:
    """A rope runs to each neighbour, across or down, that is in the same berth."""
    grid = view.chart.grid
    berths = (
        grid.around(grid.bit(s)) for s in grid.cells_in(grid.around(grid.bit(cell)) & view.ships)
    )
    shared = {each for berth in berths for each in grid.cells_in(berth) if each.steps_to(cell) == 1}
    return _joins(cell, shared)


def _joins(cell: Cell, others: set[Cell]) -> int:
    return sum(1 << bit for bit, (x, y) in enumerate(AROUND) if (cell.x + x, cell.y + y) in others)

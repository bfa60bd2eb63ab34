"""Land and ships at random, for the stricter dealer."""

from game.battleship.charts.clues import is_connected
from game.battleship.grid import Cell, grid_of
from game.rng import RNG

_HEADINGS = ((1, 0), (0, 1), (-1, 0), (0, -1))


def scatter_land(size: int, rng: RNG) -> int:
    """A few long islands, apart from each other. Length is what bends a ring."""
    grid, land = grid_of(size), 0
    wanted = size * size // 7
    for _attempt in range(4 * size):
        island = _island(size, rng)
        fits = island and not (island | grid.around(island)) & land
        if fits and is_connected(size, land | island):
            land |= island
        if land.bit_count() >= wanted:
            break
    return land


def _island(size: int, rng: RNG) -> int:
    """A strip that may turn a corner. 0 if it runs off the grid."""
    grid = grid_of(size)
    cell, heading, island = rng.pick(grid.cells), rng.between(0, 3), 0
    for _length in range(rng.between(2, 3 if size < 7 else 4)):
        if cell not in grid:
            return 0
        island |= grid.bit(cell)
        heading += rng.pick((0, 0, 0, 1))
        across, down = _HEADINGS[heading % 4]
        cell = Cell(cell.x + across, cell.y + down)
    return island


def scatter_fleet(size: int, ships: int, land: int, apart: bool, rng: RNG) -> int:
    """0 if the first ships leave no room for the rest."""
    grid, fleet = grid_of(size), 0
    free = grid.everywhere & ~land
    for _ship in range(ships):
        if not free:
            return 0
        ship = grid.bit(rng.pick(grid.cells_in(free)))
        fleet |= ship
        free &= ~(ship | grid.around(ship) * apart)
    return fleet

"""The hard computer's aim: the shot that tells the most for each miss that it risks."""

from functools import cache
from math import comb, log2

from game.battleship.aiming.chances import Terms, count_chances, read_clues, with_ring
from game.battleship.grid import Cell
from game.battleship.view import View
from game.rng import RNG
from game.work import Work

# Counts, never times, so that a seed gives the same shots on every machine.
_MAX_CANDIDATES = 40
_MAX_TERMS = 32
_UNLIKELY = 1e-3


def most_telling_shot(view: View, rng: RNG) -> Work[Cell]:
    """Where to look for a ship that has not been hit."""
    chances = (yield from count_chances(view)).by_cell
    cells = sorted(chances)
    # Equal chances are common; a random order among them keeps the computer unpredictable.
    luck = {cell: rng.between(0, 1 << 30) for cell in cells}
    yield None
    cells.sort(key=lambda cell: (-chances[cell], luck[cell]))
    if chances[cells[0]] == 1:
        return cells[0]
    forecast = yield from _Forecast.of(view)
    worth = {}
    for cell in cells[:_MAX_CANDIDATES]:
        # Rounded, because logarithms may differ in their last bits between machines.
        worth[cell] = round(forecast.information(cell) / (1 - chances[cell]), 9)
        yield None
    return max(worth, key=worth.__getitem__)


class _Forecast:
    """The chances of each answer that a shot could get, going by the tightest rings."""

    def __init__(self, view: View, free: int, ships: int, terms: Terms) -> None:
        self._grid = view.grid
        self._allowed = [(free & ~avoided, weight) for avoided, weight in terms.items()]
        self._choose = cache(lambda cells: comb(cells, ships))
        self._all = self._placements_outside(0)

    @classmethod
    def of(cls, view: View) -> Work["_Forecast"]:
        clues = yield from read_clues(view)
        terms = {0: 1}
        for ring in clues.rings:
            if len(terms) * 2 > _MAX_TERMS:
                break
            terms = with_ring(terms, ring)
        return cls(view, clues.free, clues.ships, terms)

    def information(self, cell: Cell) -> float:
        """The entropy, in bits, of the distance from `cell` to the nearest hidden ship."""
        bits, farther = 0.0, self._all
        for disc in self._grid.discs(cell):
            beyond = self._placements_outside(disc)
            if chance := (farther - beyond) / self._all:
                bits -= chance * log2(chance)
            farther = beyond
            if farther / self._all < _UNLIKELY:
                break
        return bits

    def _placements_outside(self, disc: int) -> int:
        outside = ~disc
        return sum(w * self._choose((cells & outside).bit_count()) for cells, w in self._allowed)

"""The chance of winning Classic 256 with best play, which is to merge whenever possible.

Each tile value is a bit, placed so that a value's double is the next bit up. The parked tiles
are then one integer, and drawing a tile and merging all the way is an addition with carries.
"""

from collections import defaultdict
from dataclasses import replace
from heapq import heapify, heappop, heappush

from game.errors import BadInputError
from game.language import _
from game.state import Status
from game.twofiftysix.position import Position
from game.twofiftysix.setup import LARGEST_NUMBER, Setup
from game.work import Work, finish

# Positions rarer than this are dropped; together they stay below the promised error of 1e-9.
_NEGLIGIBLE = 1e-14
_ALMOST_ONE = 1 - 1e-15
_POSITIONS_PER_SLICE = 400

Spares = tuple[int, ...]
"""The bits of parked tiles that have a parked twin, which only a declined merge leaves."""


def win_chance(position: Setup | Position) -> float:
    """The chance from a position, or from a set-up before its first draw, to within 1e-9."""
    return finish(find_chance(position))


def find_chance(position: Setup | Position) -> Work[float]:
    """`win_chance` in slices. The answer is exactly 1 only for a win that cannot be lost."""
    setup = position if isinstance(position, Setup) else position.setup
    if setup.mode != "classic":
        raise BadInputError(_("Stacks has no luck, so it has no odds"))
    if isinstance(position, Setup):
        return (yield from _Pass(setup).run([]))
    while position.status is Status.PLAYING and (merges := position.merges()):
        position = position.after_merge(merges[0].side)
    if position.status.over:
        return float(position.status is Status.WON)
    return (yield from _Pass(setup).run([*position.left, *position.right, position.total]))


def fair_target(setup: Setup) -> Work[tuple[int, float]]:
    """The target whose chance is nearest to even with this set and buffers, and that chance."""
    chances: dict[int, float] = {}
    for target in round_targets(setup):
        chances[target] = yield from find_chance(replace(setup, target=target))
        if chances[target] < 0.5:
            break
    return min(chances.items(), key=lambda item: abs(item[1] - 0.5))


def round_targets(setup: Setup) -> list[int]:
    """One target for each size of winning tile; those between give the same game."""
    values = replace(setup, target=LARGEST_NUMBER).tile_values
    targets = {value // 8 * 8 for value in values if value >= 40}
    return sorted(targets | {LARGEST_NUMBER})


class _Pass:
    """Carries probability forward from one position until it has all won, lost or faded."""

    def __init__(self, setup: Setup) -> None:
        self.room = sum(setup.capacities)
        self.values = setup.tile_values
        self.bits: dict[int, int] = {}
        self.winning = 0
        for first in sorted(setup.multiples):
            value = first
            while value not in self.bits:
                self.bits[value] = 1 << len(self.bits)
                if value >= setup.target:
                    self.winning |= self.bits[value]
                else:
                    value *= 2
        self.draws = [self.bits[number] for number in setup.multiples]
        self.waiting: dict[Spares, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        self.won = 0.0
        self.can_lose = False

    def run(self, tiles: list[int]) -> Work[float]:
        parked, spares = 0, []
        for tile in sorted(tiles):
            if parked & self.bits[tile]:
                spares.append(self.bits[tile])
            parked |= self.bits[tile]
        if len(self.values) + len(spares) <= self.room:
            return 1.0
        self.waiting[tuple(spares)][parked] = 1.0
        while self.waiting:
            yield from self._spread(max(self.waiting, key=len))
        return min(self.won, _ALMOST_ONE) if self.can_lose else 1.0

    def _spread(self, spares: Spares) -> Work[None]:
        chances = self.waiting.pop(spares)
        twinned, room = sum(set(spares)), self.room - len(spares)
        # A draw only ever adds, so in numeric order a position comes after all that lead to it.
        queue = list(chances)
        heapify(queue)
        visited = 0
        while queue:
            parked = heappop(queue)
            share = chances.pop(parked) / len(self.draws)
            if share < _NEGLIGIBLE:
                self.can_lose = True
                continue
            for draw in self.draws:
                after = parked + draw
                if after & self.winning:
                    self.won += share
                elif after.bit_count() > room:
                    self.can_lose = True
                elif twinned & ~after:
                    self._promote_spares(after, spares, share)
                elif after in chances:
                    chances[after] += share
                else:
                    chances[after] = share
                    heappush(queue, after)
            visited += 1
            if visited % _POSITIONS_PER_SLICE == 0:
                yield None

    def _promote_spares(self, parked: int, spares: Spares, share: float) -> None:
        """A merged tile's twin takes its place among the parked bits."""
        left_over = []
        for bit in spares:
            if parked & bit:
                left_over.append(bit)
            parked |= bit
        self.waiting[tuple(left_over)][parked] += share

"""The lie of a voyage's waters: a strait with a port on each headland, and the open sea beyond."""

from bisect import bisect
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, pi, sin, tau

from game.rng import RNG
from sprites.render.layout import Point

_OFF_THE_CHART = 60
_STRIDE = 11
"""Between the points of a coast."""


class Strait:
    """It runs up a tall chart, and across a wide one. Points are from the chart's top left.

    Inside, a place is how far `along` the strait it lies and how far `across`. Bank 0 is where
    `across` is small.
    """

    def __init__(self, size: Point, ports: int, seed: str) -> None:
        self.size, self.seed = size, seed
        self.upright = size[1] > size[0]
        self._length, self._breadth = length, breadth = max(size), min(size)
        self.roomy = not self.upright and breadth > 380
        rng = RNG(seed, "coast")
        first, sea = (
            (40, length * 0.2 + 8) if self.upright else (length * 0.1, max(200, length * 0.29))
        )
        self.pitch = (length - first - sea) / max(1, ports - 1)
        reach = max(126, breadth * 0.36) if self.upright else max(70, breadth * 0.29)
        wander, side = 46 * self.roomy, rng.between(0, 1)
        self._heads = [
            (first + n * self.pitch, reach + wander * _share(rng), (n + side) % 2)
            for n in range(ports)
        ]
        self._banks = [self._knots(bank, rng) for bank in (0, 1)]
        self.ports = [self._point(along, out, bank) for along, out, bank in self._heads]
        self.banks = [bank for _along, _out, bank in self._heads]
        offing = 56 if self.upright else min(84, breadth * 0.17)
        self.anchorages = [self._point(at, out + offing, bank) for at, out, bank in self._heads]
        last = self.banks[-1]
        if self.upright:
            self.open_sea = self._point(length - 38, 78, 1 - last)
            self.offing = self._point(length - 44, breadth / 2 + 38, 1 - last)
            self.rose = self._point(length - 40, 38, last), min(32, breadth * 0.085)
        else:
            self.open_sea = self._point(length - max(78, length * 0.1), breadth * 0.2, last)
            self.offing = self._point(length * 0.88, breadth * 0.45, last)
            radius = min(74, breadth * 0.17)
            self.rose = self._point(length - radius - 34, radius + 24, 1 - last), radius
        self.coasts = [self._coast(bank, rng) for bank in (0, 1)]

    def _point(self, along: float, out: float, bank: int) -> Point:
        """`out` is from that bank's edge of the chart."""
        across = self._breadth - out if bank else out
        return (across, self._length - along) if self.upright else (along, across)

    def _knots(self, bank: int, rng: RNG) -> list[Point]:
        """How far out the bank lies: a headland at each of its ports, and a bay between."""
        heads = [(along, out) for along, out, side in self._heads if side == bank]
        shoulder = 16 if self.upright else min(self.pitch * 0.56, 70)
        knots: list[Point] = []
        for along, out in heads:
            bay = along - self.pitch * (0.85 + 0.3 * _share(rng))
            knots += [(bay, out * (0.2 + 0.45 * _share(rng)))]
            knots += [(along - shoulder, out - 8), (along, out), (along + shoulder, out - 8)]
        end = knots[-1][0] + (26 if self.upright else min(self.pitch, self._length * 0.1))
        start = min(-_OFF_THE_CHART, knots[0][0] - 1)
        return [
            (start, heads[0][1]),
            *knots,
            (end, heads[-1][1] * 0.3),
            (end + 44, -_OFF_THE_CHART),
        ]

    def _out_at(self, bank: int, along: float) -> float:
        knots = self._banks[bank]
        index = bisect(knots, (along,))
        if not 0 < index < len(knots):
            return knots[min(index, len(knots) - 1)][1]
        (before, low), (after, high) = knots[index - 1 : index + 1]
        return low + (high - low) * (1 - cos(pi * (along - before) / (after - before))) / 2

    def _coast(self, bank: int, rng: RNG) -> list[Point]:
        """It closes off the chart, so that it can be filled."""
        start, end = self._banks[bank][0][0], self._banks[bank][-1][0]
        stride = _STRIDE * (5 if self.roomy else 2)
        line = [self._point(start, self._out_at(bank, start), bank)]
        for along in range(round(start), round(end) + 3, 3):
            point = self._point(along, self._out_at(bank, along), bank)
            if dist(point, line[-1]) >= stride:
                line.append(point)
        line.append(self._point(end, -_OFF_THE_CHART, bank))
        for _finer in range(2 + self.roomy):
            line = _ragged(line, rng)
        return [*line, self._point(start, -_OFF_THE_CHART, bank)]

    def depth(self, point: Point) -> float:
        """About how far it is from the nearest bank; below 0 on land."""
        x, y = point
        along, across = (self._length - y, x) if self.upright else (x, y)
        gaps = [
            (out - self._out_at(bank, along + step), abs(step))
            for bank, out in enumerate((across, self._breadth - across))
            for step in (0, -22, 22)
        ]
        here = min(gap for gap, step in gaps if not step)
        return here if here < 0 else min(max(gap, 0) + step * 0.6 for gap, step in gaps)

    @property
    def course(self) -> list[Point]:
        return [*self.anchorages, self.offing]


@lru_cache(maxsize=4)
def strait_of(size: Point, ports: int, seed: str) -> Strait:
    return Strait(size, ports, seed)


def islet(centre: Point, radius: float, rng: RNG) -> list[Point]:
    turns = [tau * n / 7 for n in range(7)]
    reaches = [radius * (0.6 + 0.6 * _share(rng)) for _turn in turns]
    ring = [
        (centre[0] + 1.3 * reach * cos(turn), centre[1] + reach * sin(turn))
        for turn, reach in zip(turns, reaches, strict=True)
    ]
    return _ragged([*ring, ring[0]], rng)


def _share(rng: RNG) -> float:
    return rng.between(0, 100) / 100


def _ragged(line: list[Point], rng: RNG) -> list[Point]:
    """With a point between every two, pushed a little to one side."""
    ragged = line[:1]
    for (x, y), (to_x, to_y) in pairwise(line):
        push = (_share(rng) - 0.5) * 0.7
        ragged += [((x + to_x) / 2 + (to_y - y) * push, (y + to_y) / 2 - (to_x - x) * push)]
        ragged += [(to_x, to_y)]
    return ragged

"""Deals a Stacks puzzle of a given rank, by measuring random deals until one fits.

A code names a puzzle by its rank and seed, so nothing here may change which puzzle that is.
"""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.ranks import RecentDeals
from game.rng import RNG
from game.twofiftysix import measures
from game.twofiftysix.dealer import thumb_win
from game.twofiftysix.game import Game
from game.twofiftysix.setup import DEFAULT_PLAYER, Mode, Setup
from game.work import Work

TWISTS_FROM = 11
_THOUGHT_FROM = 4
"""From this rank, the rule of thumb never makes par."""
_REFUSALS_FROM = 11
"""From this one, a third of the deals are held to a par that needs a refused merge."""
_LONGEST_RUN = 3


class Twist(NamedTuple):
    ferry: bool = False
    lean: int | None = None
    salvage: bool = False


PLAIN, FERRY, SALVAGE = Twist(), Twist(ferry=True), Twist(salvage=True)
# With a lean of 1 it hardly matters which barge takes a crate, so that one is the rarer.
_TWISTS = (*[FERRY] * 3, *[SALVAGE] * 3, Twist(lean=1), *[Twist(lean=2)] * 2)


class Band(NamedTuple):
    par: tuple[int, int]
    careless_percent: tuple[float, float]
    slots: str
    """The sizes to pick from, each as two digits."""
    odd_crates: bool = False
    """Whether some deals hold a crate that has no twin. Short ones would otherwise repeat."""


BANDS = {
    1: Band((4, 7), (55, 75), "21 12 22 31", odd_crates=True),
    2: Band((5, 8), (45, 65), "21 12 22 31 13", odd_crates=True),
    3: Band((6, 8), (35, 50), "21 22 31 13 32 23", odd_crates=True),
    4: Band((6, 8), (25, 40), "21 12 22 31 13 32", odd_crates=True),
    5: Band((8, 11), (22, 35), "22 31 13 32 23", odd_crates=True),
    6: Band((10, 12), (17, 28), "22 31 13 32 23", odd_crates=True),
    7: Band((11, 13), (13, 24), "22 31 13 32 23"),
    8: Band((12, 14), (10, 19), "22 31 32 23"),
    9: Band((13, 16), (0, 14.5), "22 31 32 23"),
    10: Band((14, 17), (0, 12), "22 31 32 23"),
    11: Band((16, 19), (0, 10), "22 32 23 33"),
    12: Band((18, 22), (0, 7), "32 23 33 42"),
    13: Band((19, 23), (0, 4.9), "32 23 33 42"),
    14: Band((21, 26), (0, 3.5), "32 23 33 42"),
    15: Band((23, 28), (0, 2.5), "32 23 33 42"),
    16: Band((26, 32), (0, 2), "32 33 42 43"),
    17: Band((27, 33), (0, 1.4), "32 33 42 43"),
    18: Band((30, 36), (0, 1), "32 33 42 43"),
    19: Band((33, 40), (0, 0.6), "33 42 43 34"),
    20: Band((36, 45), (0, 0.3), "33 42 43 34"),
}


def _deal(rank: int, seed: str) -> Work[Game]:
    band, rng = BANDS[rank], RNG(seed, "stacks rank", rank)
    twist = rng.pick(_TWISTS) if rank >= TWISTS_FROM and rng.between(0, 1) else PLAIN
    needs_refusal = rank >= _REFUSALS_FROM and rng.between(0, 2) == 0
    while True:
        yield None
        game = draft(band, twist, rng)
        if not (game and (par := (yield from fit(game, band)))):
            continue
        if rank >= _THOUGHT_FROM and (yield from thumb_win(game)) == par:
            continue
        if not needs_refusal or (yield from measures.par(game, careless=True)) != par:
            return replace(game, seed=seed, rank=rank, par=par)


deal = RecentDeals(_deal)


def fit(game: Game, band: Band) -> Work[int | None]:
    """Its par, if it measures as the band asks, and any twist in it decides the play."""
    chance = yield from measures.careless_chance(game)
    if not band.careless_percent[0] <= 100 * chance <= band.careless_percent[1]:
        return None
    par = yield from measures.par(game)
    if par is None or not band.par[0] <= par <= band.par[1]:
        return None
    if game.setup.twisted and not (yield from measures.twist_decides(game, par, chance)):
        return None
    return par


def draft(band: Band, twist: Twist, rng: RNG) -> Game | None:
    """A deal of about the band's length, which may well have no win. None if it would be dull."""
    slots = _slots_for(twist, *map(int, rng.pick(band.slots.split())))
    smallest = rng.pick((2, 2, 2, 2, 3, 4, 5))
    sizes = [smallest << doublings for doublings in range(rng.between(3, 4))]
    loads = [rng.between(room - 2 or 1, room - 1) if twist.salvage else 0 for room in slots]
    # A crate costs a split and a merge, but for the last one and those that are on board.
    count = (rng.between(*band.par) + sum(loads)) // 2 + rng.between(0, 1)
    target = sizes[-1] * 2
    while target < 0.7 * count * sum(sizes) / len(sizes):
        target *= 2
    crates = rng.shuffled(_pieces(target, count, sizes, rng) + _extras(sizes, rng, 0))
    if band.odd_crates and len(sizes) == 3 and rng.between(0, 1):
        crates.insert(rng.between(0, len(crates) - 2), smallest + 1)
    cargo = tuple(tuple(crates.pop() for _crate in range(load)) for load in loads)
    draws = crates + _extras(sizes, rng, 1)
    runs = (len(list(run)) for _crate, run in groupby(draws))
    if max(runs) > _LONGEST_RUN or len(set(draws)) < 2 or max(draws) > sizes[-1]:
        return None
    numbers = tuple(sorted(set(draws)))
    setup = Setup(
        DEFAULT_PLAYER, numbers, target, 2, Mode.STACKS, slots, twist.ferry, twist.lean, cargo
    )
    return Game.start(setup, None, draws)


def _slots_for(twist: Twist, left: int, right: int) -> tuple[int, int]:
    if twist.lean:  # barges that keep level need about as much room each
        return (3, 3) if left + right < 6 else (4, 3) if left + right < 7 else (4, 4)
    return (max(3, left), max(3, right)) if twist.salvage else (left, right)


def _pieces(target: int, count: int, sizes: list[int], rng: RNG) -> list[int]:
    """The target, halved until there are `count` crates or all are of the smallest size."""
    crates = [target]
    while len(crates) < count and (whole := [crate for crate in crates if crate > sizes[0]]):
        crate = rng.pick([crate for crate in whole if crate > sizes[-1]] or whole)
        crates.remove(crate)
        crates += [crate // 2] * 2
    return crates


def _extras(sizes: list[int], rng: RNG, least: int) -> list[int]:
    """Crates that a win does not need. They make room for wins that are slower than par."""
    return [rng.pick(sizes) for _crate in range(least + rng.between(0, 1))]

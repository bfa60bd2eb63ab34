"""Deals a Stacks puzzle of a given rank. With no rule named, it measures deals until one fits.

A code names a puzzle by its rank and seed, so nothing here may change which puzzle that is.
"""

from dataclasses import replace
from typing import NamedTuple

from game.ranks import Rank, RecentDeals
from game.rng import RNG
from game.twofiftysix import graded, measures
from game.twofiftysix.dealer import thumb_win
from game.twofiftysix.drafts import FERRY, PLAIN, SALVAGE, Shape, Twist, draft
from game.twofiftysix.game import Game
from game.work import Work

TWISTS_FROM = 11
_THOUGHT_FROM = 4
"""From this rank, the rule of thumb never makes par."""
_REFUSALS_FROM = 11
"""From this one, a third of the deals are held to a par that needs a refused merge."""
# With a lean of 1 it hardly matters which barge takes a crate, so that one is the rarer.
_TWISTS = (*[FERRY] * 3, *[SALVAGE] * 3, Twist(lean=1), *[Twist(lean=2)] * 2)


class Band(NamedTuple):
    par: tuple[int, int]
    careless_percent: tuple[float, float]
    slots: str
    """The sizes to pick from, each as two digits."""
    odd_crates: bool = False

    def shape(self, twist: Twist) -> Shape:
        slots = [_slots_for(twist, *map(int, sizes)) for sizes in self.slots.split()]
        return Shape(self.par, slots, self.odd_crates)


def _slots_for(twist: Twist, left: int, right: int) -> tuple[int, int]:
    if twist.lean:  # barges that keep level need about as much room each
        return (3, 3) if left + right < 6 else (4, 3) if left + right < 7 else (4, 4)
    return (max(3, left), max(3, right)) if twist.salvage else (left, right)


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


def _deal_by_chance(rank: int, seed: str) -> Work[Game]:
    band, rng = BANDS[rank], RNG(seed, "stacks rank", rank)
    twist = rng.pick(_TWISTS) if rank >= TWISTS_FROM and rng.between(0, 1) else PLAIN
    needs_refusal = rank >= _REFUSALS_FROM and rng.between(0, 2) == 0
    while True:
        yield None
        game = draft(band.shape(twist), twist, rng)
        if not (game and (par := (yield from fit(game, band)))):
            continue
        if rank >= _THOUGHT_FROM and (yield from thumb_win(game)) == par:
            continue
        if not needs_refusal or (yield from measures.par(game, careless=True)) != par:
            return replace(game, seed=seed, rank=rank, par=par)


def _deal(rank: Rank, seed: str) -> Work[Game]:
    return graded.deal(rank, seed) if rank.rule else _deal_by_chance(rank.number, seed)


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

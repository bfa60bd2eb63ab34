"""Random Stacks deals for the ranked dealers to measure. Codes depend on every roll made here."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.rng import RNG
from game.twofiftysix.game import Game
from game.twofiftysix.setup import DEFAULT_PLAYER, Mode, Setup

_LONGEST_RUN = 3


class Twist(NamedTuple):
    ferry: bool = False
    lean: int | None = None
    salvage: bool = False


PLAIN, FERRY, SALVAGE = Twist(), Twist(ferry=True), Twist(salvage=True)


class Shape(NamedTuple):
    par: tuple[int, int]
    slots: Sequence[tuple[int, int]]
    """The sizes to pick from."""
    odd_crates: bool = False
    """Whether some deals hold a crate that has no twin. Short ones would otherwise repeat."""
    last_extras: int = 1
    """The fewest crates that end the deal, though a win does not need them."""
    fewest_sizes: int = 3


def draft(shape: Shape, twist: Twist, rng: RNG) -> Game | None:
    """A deal of about the shape's length, which may well have no win. None if it would be dull."""
    slots = rng.pick(shape.slots)
    smallest = rng.pick((2, 2, 2, 2, 3, 4, 5))
    sizes = [smallest << doublings for doublings in range(rng.between(shape.fewest_sizes, 4))]
    loads = [rng.between(room - 2 or 1, room - 1) if twist.salvage else 0 for room in slots]
    # A crate costs a split and a merge, but for the last one and those that are on board.
    count = (rng.between(*shape.par) + sum(loads)) // 2 + rng.between(0, 1)
    target = sizes[-1] * 2
    while target < 0.7 * count * sum(sizes) / len(sizes):
        target *= 2
    crates = rng.shuffled(_pieces(target, count, sizes, rng) + _extras(sizes, rng, 0))
    if shape.odd_crates and len(sizes) == 3 and rng.between(0, 1):
        crates.insert(rng.between(0, len(crates) - 2), smallest + 1)
    cargo = tuple(tuple(crates.pop() for _crate in range(load)) for load in loads)
    draws = crates + _extras(sizes, rng, shape.last_extras)
    if is_dull(draws) or max(draws) > sizes[-1]:
        return None
    numbers = tuple(sorted(set(draws)))
    setup = Setup(
        DEFAULT_PLAYER, numbers, target, 2, Mode.STACKS, slots, twist.ferry, twist.lean, cargo
    )
    return Game.start(setup, None, draws)


def is_dull(draws: Sequence[int]) -> bool:
    runs = (len(list(run)) for _crate, run in groupby(draws))
    return max(runs) > _LONGEST_RUN or len(set(draws)) < 2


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

"""Seeded chance that gives the same numbers on every Python version."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # no look-alikes: seeds get copied by eye


_SEED_LENGTH = 6


class RNG:
    """A stream of whole numbers, fixed by a seed and a purpose such as `"draw", 7`.

    Each purpose is its own stream, so a result never depends on what was rolled before it.
    That is why undo cannot re-roll anything.
    """

    def __init__(self, seed: str, *purpose: str | int) -> None:
        key = "\n".join(map(str, (seed, *purpose)))
        self._source = random.Random(key.encode("utf-8", "surrogatepass"))

    def between(self, minimum: int, maximum: int) -> int:
        """A whole number from `minimum` to `maximum`, both included."""
        if minimum > maximum:
            raise ValueError(f"no number lies between {minimum} and {maximum}")
        # random() is the only method whose results Python promises to keep.
        return minimum + int(self._source.random() * (maximum - minimum + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _item in items]


def seed_from(seed: str, *purpose: str | int) -> str:
    """Another seed, fixed by this one."""
    rng = RNG(seed, "seed", *purpose)
    return "".join(rng.pick(_SEED_LETTERS) for _letter in range(_SEED_LENGTH))


def new_seed() -> str:
    return "".join(random.SystemRandom().choices(_SEED_LETTERS, k=_SEED_LENGTH))


def given_or_new(seed: str | None) -> str:
    return new_seed() if seed is None else seed

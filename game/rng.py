"""Seeded chance that gives the same numbers on every Python version."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_SEED_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # no look-alikes: seeds get copied by eye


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


def new_seed() -> str:
    return "".join(random.SystemRandom().choices(_SEED_LETTERS, k=6))


def given_or_new(seed: str | None) -> str:
    return new_seed() if seed is None else seed

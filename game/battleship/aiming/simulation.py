"""Measures a computer level against random fleets."""

from collections.abc import Iterator
from typing import NamedTuple

from game.battleship.aiming.opponents import choose_shot
from game.battleship.game import Game
from game.battleship.setup import Setup
from game.rng import RNG


class Hunt(NamedTuple):
    """What it took to destroy one fleet. A shot that scores nothing is a miss."""

    shots: int
    misses: int


def hunts(setup: Setup, games: int, seed: str) -> Iterator[Hunt]:
    for number in range(games):
        waters = Game.start(setup, f"{seed}/{number}").computer
        rng = RNG(seed, "hunt", number)
        shots = 0
        while waters.view.afloat:
            waters, _, _ = waters.fire(choose_shot(waters.view, setup.level, rng))
            shots += 1
        yield Hunt(shots, shots - waters.view.hits)

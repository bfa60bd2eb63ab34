"""Simulated players on the open sea. Run it as a module to print the manual's table."""

import math
from statistics import mean

from game.progress.estimate import Estimate
from game.ranks import TOP_RANK
from game.rng import RNG

STRENGTHS = range(1, TOP_RANK + 1)
BLURS = (1, 2, 3)
"""The steps of difficulty over which a player's odds fall by a factor of e."""
PLAYERS = 200


def chance(strength, difficulty, blur):
    """Of three stars. It is seven in ten at the player's strength, on a curve of its own."""
    return 1 / (1 + 3 / 7 * math.exp((difficulty - strength) / blur))


def voyage(strengths, blur, seed):
    """Whether each puzzle earned three stars, and the rank after it. One strength a puzzle."""
    rng, estimate, log = RNG(str(seed), "sailor"), Estimate(), []
    for strength in strengths:
        difficulty = estimate.standing.rank
        aced = rng.between(0, 999) < 1000 * chance(strength, difficulty, blur)
        estimate = estimate.after(difficulty, aced=aced)
        log.append((aced, estimate.standing.rank))
    return log


def found(strength, blur):
    """The share of players whose rank is within 3 of their strength after ten puzzles."""
    ranks = (voyage([strength] * 10, blur, seed)[-1][1] for seed in range(PLAYERS))
    return mean(abs(rank - strength) <= 3 for rank in ranks)


def first_tries(strength, blur):
    """The share of puzzles 11 to 60 that earn three stars."""
    logs = (voyage([strength] * 60, blur, seed)[10:] for seed in range(PLAYERS // 4))
    return mean(aced for log in logs for aced, _rank in log)


if __name__ == "__main__":
    for blur in BLURS:
        for measure in (found, first_tries):
            shares = (f"{measure(strength, blur):4.0%}" for strength in STRENGTHS)
            print(f"blur {blur} {measure.__name__:11}", *shares)

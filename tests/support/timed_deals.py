"""The stricter deals of both games, timed. SEEDS in the environment says how many."""

import os
from functools import cache
from itertools import cycle

from game.ranks import PLAIN, RULES_FROM, TOP_RANK, Rank
from tests.support.measuring import p99
from tests.support.slices import in_slices

SEEDS = int(os.environ.get("SEEDS", "500"))
"""For each rule, so many deals up to difficulty 10, and as many above it."""
_GOALS = {range(1, 11): 200, range(11, TOP_RANK + 1): 1500}


@cache
def _timed(deal, rule, difficulties):
    numbers = cycle(number for number in difficulties if rule == PLAIN or number >= RULES_FROM)
    return [in_slices(deal(Rank(next(numbers), rule), str(seed))) for seed in range(SEEDS)]


def games_of(deal, rule):
    return [game for difficulties in _GOALS for game, _slices in _timed(deal, rule, difficulties)]


def by_rule(deal, rules, difficulty):
    """The games of each rule that is dealt at this difficulty."""
    found = ([game for game in games_of(deal, rule) if game.rank == difficulty] for rule in rules)
    return list(filter(None, found))


def report_times(report, title, deal, rules):
    slices = []
    for difficulties, goal in _GOALS.items():
        for rule in rules:
            times = [each for _game, each in _timed(deal, rule, difficulties)]
            what = (
                f"{title} deal, {rule}, difficulty up to {difficulties[-1]}, p99 of {SEEDS} seeds"
            )
            report(what, p99(list(map(sum, times))), "ms", goal)
            slices += map(max, times)
    report(f"{title} deal, its longest slice, p99 of {len(slices):,} deals", p99(slices), "ms", 8)

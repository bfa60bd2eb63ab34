"""Deals charts that need their level's step, and nothing harder.

A code names a chart by its seed and its level or rank, so nothing here may change which that is.
"""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from game.battleship.charts.clues import Chart, full_chart
from game.battleship.charts.game import Game
from game.battleship.charts.position import needs_of
from game.battleship.charts.reasoning import Kind, solves
from game.battleship.setup import Level
from game.checks import choice
from game.ranks import RecentDeals
from game.rng import RNG
from game.work import Work, finish


class Recipe(NamedTuple):
    size: int
    ships: int
    step: Kind
    fewest_pings: int
    what_ifs: int = 0
    """The most that the chart may take."""
    counts: bool = True


RECIPES = {
    Level.EASY: Recipe(6, 4, Kind.SINGLE, fewest_pings=3),
    Level.NORMAL: Recipe(8, 6, Kind.OVERLAP, fewest_pings=4),
    Level.HARD: Recipe(9, 8, Kind.WHAT_IF, fewest_pings=4, what_ifs=2),
}

RANKS = {
    1: Recipe(4, 2, Kind.SINGLE, fewest_pings=3, counts=False),
    2: Recipe(4, 2, Kind.SINGLE, fewest_pings=2),
    3: Recipe(5, 3, Kind.SINGLE, fewest_pings=4),
    4: Recipe(5, 4, Kind.SINGLE, fewest_pings=3),
    5: Recipe(6, 4, Kind.SINGLE, fewest_pings=4),
    6: Recipe(6, 5, Kind.SINGLE, fewest_pings=3),
    7: Recipe(6, 4, Kind.OVERLAP, fewest_pings=3),
    8: Recipe(6, 5, Kind.OVERLAP, fewest_pings=3),
    9: Recipe(6, 6, Kind.OVERLAP, fewest_pings=3),
    10: Recipe(7, 6, Kind.OVERLAP, fewest_pings=4),
    11: Recipe(7, 7, Kind.OVERLAP, fewest_pings=4),
    12: Recipe(7, 8, Kind.OVERLAP, fewest_pings=4),
    13: Recipe(8, 8, Kind.OVERLAP, fewest_pings=4),
    14: Recipe(8, 9, Kind.OVERLAP, fewest_pings=4),
    15: Recipe(8, 7, Kind.WHAT_IF, fewest_pings=4, what_ifs=1),
    16: Recipe(8, 8, Kind.WHAT_IF, fewest_pings=4, what_ifs=1),
    17: Recipe(9, 8, Kind.WHAT_IF, fewest_pings=4, what_ifs=1),
    18: Recipe(9, 9, Kind.WHAT_IF, fewest_pings=4, what_ifs=2),
    19: Recipe(10, 10, Kind.WHAT_IF, fewest_pings=5, what_ifs=2),
    20: Recipe(10, 11, Kind.WHAT_IF, fewest_pings=5, what_ifs=3),
}

_STEP_BELOW = {Kind.OVERLAP: Kind.SINGLE, Kind.WHAT_IF: Kind.OVERLAP}


def new_game(level: Level | str, seed: str) -> Game:
    """The chart for this level and seed."""
    return finish(prepare(level, seed))


def prepare(level: Level | str, seed: str) -> Work[Game]:
    """`new_game` in slices."""
    level = choice(Level, level)
    attempts = count()
    while True:
        rng = RNG(seed, "chart", level.value, next(attempts))
        if game := (yield from draft(RECIPES[level], rng)):
            return Game(game.chart, game.fleet, seed, level)


def _deal_ranked(rank: int, seed: str) -> Work[Game]:
    recipe, rng = RANKS[rank], RNG(seed, "chart rank", rank)
    while True:
        if (game := (yield from draft(recipe, rng))) and not _gives_itself_away(game.chart, recipe):
            return replace(game, seed=seed, rank=rank)


deal_ranked = RecentDeals(_deal_ranked)


def _gives_itself_away(chart: Chart, recipe: Recipe) -> bool:
    """One line holds the whole fleet; or the counts add up to it, which spares a what-if."""
    sides = [[count or 0 for count in counts] for counts in (chart.rows, chart.columns)]
    telling = sum if recipe.step is Kind.WHAT_IF else max
    return any(telling(counts) == chart.ships for counts in sides)


def draft(recipe: Recipe, rng: RNG) -> Work[Game | None]:
    """Scatter a fleet and drop each clue that can be spared. None if the result misses the step."""
    cells = rng.shuffled(range(recipe.size * recipe.size))
    fleet = sum(1 << cell for cell in cells[: recipe.ships])
    *clues, sea = needs_of(full_chart(recipe.size, fleet))
    pings = [need for need in clues if not need.exact]
    lines = [need for need in clues if need.exact and recipe.counts]
    kept = [*pings, *lines, sea]
    yield None
    for group, fewest in ((pings, recipe.fewest_pings), (lines, 0)):
        spare = len(group) - fewest
        for dropped in rng.shuffled(group):
            fewer = [need for need in kept if need is not dropped]
            if spare > 0 and (yield from solves(fewer, recipe.step, recipe.what_ifs)):
                kept, spare = fewer, spare - 1
            yield None
    if recipe.step in _STEP_BELOW and (yield from solves(kept, _STEP_BELOW[recipe.step])):
        return None
    chart = Chart.of(recipe.size, recipe.ships, [need.clue for need in kept if need.clue])
    return Game(chart, fleet)

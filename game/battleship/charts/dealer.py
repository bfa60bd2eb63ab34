"""Deals by level, or by a rank that names no rule: charts that need one kind of step.

A code names a chart by its seed and its level or rank, so nothing here may change which that is.
Nor may a change to what an overlap finds, or to which refutation is the simplest.
"""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from game.battleship.charts import strict_dealer
from game.battleship.charts.clues import Chart, full_chart
from game.battleship.charts.game import Game
from game.battleship.charts.ideas.step import Kind
from game.battleship.charts.overlap import Overlap, overlaps
from game.battleship.charts.position import Position, Problem, after_singles
from game.battleship.charts.what_if import simplest_refutation
from game.battleship.setup import Level
from game.checks import choice
from game.ranks import Rank, RecentDeals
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


def _deal_ranked(rank: Rank, seed: str) -> Work[Game]:
    if rank.rule:
        return (yield from strict_dealer.deal(rank, seed))
    recipe, rng = RANKS[rank.number], RNG(seed, "chart rank", rank.number)
    while True:
        if (game := (yield from draft(recipe, rng))) and not _gives_itself_away(game.chart, recipe):
            return replace(game, seed=seed, rank=rank.number)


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
    *clues, sea = Problem.of(full_chart(recipe.size, fleet)).needs
    pings = [need for need in clues if not need.exact]
    lines = [need for need in clues if need.exact and recipe.counts]
    kept = Problem([*pings, *lines, sea], None)
    yield None
    for group, fewest in ((pings, recipe.fewest_pings), (lines, 0)):
        spare = len(group) - fewest
        for dropped in rng.shuffled(group):
            fewer = kept.without(dropped)
            if spare > 0 and (yield from solves(fewer, recipe.step, recipe.what_ifs)):
                kept, spare = fewer, spare - 1
            yield None
    if recipe.step in _STEP_BELOW and (yield from solves(kept, _STEP_BELOW[recipe.step])):
        return None
    chart = Chart.of(recipe.size, recipe.ships, [need.clue for need in kept.needs if need.clue])
    return Game(chart, fleet)


def solves(problem: Problem, hardest: Kind, what_ifs: int = 0) -> Work[bool]:
    """Whether steps up to `hardest` solve the chart, with at most so many `what_ifs`."""
    if hardest is Kind.SINGLE:
        position = after_singles(problem, problem.opening)
    else:
        position = yield from _after_overlaps(problem, problem.opening)
    for _turn in range(what_ifs if hardest is Kind.WHAT_IF else 0):
        if position and position.open:
            refutation = yield from simplest_refutation(problem, position)
            if refutation is None:
                return False
            position = yield from _after_overlaps(problem, position.with_water(refutation.cell))
    return position is not None and not position.open


def _after_overlaps(problem: Problem, position: Position) -> Work[Position | None]:
    while settled := after_singles(problem, position):
        overlap = _overlap_of_lone_ships(problem, settled) if settled.open else None
        if overlap is None:
            return settled
        position = settled.with_water(overlap.water)
        yield None
    return None


def _overlap_of_lone_ships(problem: Problem, position: Position) -> Overlap | None:
    """These deals count only the claims that need one ship."""
    unmet = sorted(problem.unmet(position), key=lambda need: need.missing(position))
    claims = [need for need in unmet if need.clue and need.missing(position) == 1]
    holders = (need for need in unmet if need.exact)
    return next((found for need in holders for found in overlaps(need, claims, position)), None)

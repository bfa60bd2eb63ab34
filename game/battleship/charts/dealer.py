"""Deals charts that need their level's step, and nothing harder.

A code names a chart by its level and seed, so nothing here may change which chart that is.
"""

from itertools import count
from typing import NamedTuple, TypeVar

from game.battleship.charts.clues import Chart, full_chart
from game.battleship.charts.game import Game
from game.battleship.charts.position import needs_of
from game.battleship.charts.reasoning import Kind, solves
from game.battleship.setup import Level
from game.checks import choice
from game.rng import RNG
from game.work import Work, finish

T = TypeVar("T")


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


def draft(recipe: Recipe, rng: RNG) -> Work[Game | None]:
    """Scatter a fleet and drop each clue that can be spared. None if the result misses the step."""
    cells = _shuffled(list(range(recipe.size * recipe.size)), rng)
    fleet = sum(1 << cell for cell in cells[: recipe.ships])
    *clues, sea = needs_of(full_chart(recipe.size, fleet))
    pings = [need for need in clues if not need.exact]
    lines = [need for need in clues if need.exact and recipe.counts]
    kept = [*pings, *lines, sea]
    yield None
    for group, fewest in ((pings, recipe.fewest_pings), (lines, 0)):
        spare = len(group) - fewest
        for dropped in _shuffled(group, rng):
            fewer = [need for need in kept if need is not dropped]
            if spare > 0 and (yield from solves(fewer, recipe.step, recipe.what_ifs)):
                kept, spare = fewer, spare - 1
            yield None
    if recipe.step in _STEP_BELOW and (yield from solves(kept, _STEP_BELOW[recipe.step])):
        return None
    chart = Chart.of(recipe.size, recipe.ships, [need.clue for need in kept if need.clue])
    return Game(chart, fleet)


def _shuffled(items: list[T], rng: RNG) -> list[T]:
    left = items.copy()
    return [left.pop(rng.between(0, len(left) - 1)) for _item in items]

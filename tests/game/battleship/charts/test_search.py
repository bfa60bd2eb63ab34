from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from game import BadInputError
from game.battleship.charts import Game, puzzle
from game.ranks import CHARTS_RULES
from game.rng import RNG
from tests.game.battleship.charts.brute_force import fleets
from tests.game.battleship.charts.playing import chart, random_chart


@pytest.mark.parametrize("limit", [None, 1])
@pytest.mark.parametrize("rule", CHARTS_RULES)
def test_the_verdict_is_that_of_brute_force(monkeypatch, limit, rule):
    """With no room to search, the steps decide: they may give up, but never err."""
    if limit:
        monkeypatch.setattr("game.battleship.charts.search.SEARCH_LIMIT", limit)
    seen = Counter()
    for seed in range(250):
        rng = RNG("verdict", seed)
        made = random_chart(rng, rng.between(4, 6), rng.between(2, 4), 25, 60, rule)
        made = replace(made, ships=made.ships + rng.pick([-1, 0, 0, 1]))
        found = list(islice(fleets(made), 2))
        try:
            verdict = Game.start(made).fleet
        except BadInputError as error:
            verdict = str(error)
        if not (limit and "too hard" in str(verdict)):
            refusal = "more than one solution" if found else "no solution"
            assert verdict == found[0] if len(found) == 1 else refusal in verdict
            seen[len(found)] += 1
    assert min(seen[0], seen[1], 20 if limit else seen[2]) >= 20


def test_the_smallest_charts():
    assert Game.start(chart(1, 1)).fleet == 1
    assert Game.start(chart(2, 1, rows={0: 0}, columns={0: 0})).fleet == 0b1000


def test_the_limit_spares_every_chart_that_the_steps_solve(monkeypatch):
    monkeypatch.setattr("game.battleship.charts.search.SEARCH_LIMIT", 1)
    for game in map(puzzle, range(1, 49)):
        assert Game.start(game.chart) == game


def test_a_chart_past_the_limit_is_not_called_unsolvable():
    # Every line holds one ship, so there is no room for 14, but only a vast search shows it.
    ones = dict.fromkeys(range(12), 1)
    with pytest.raises(BadInputError, match="too hard to check: the limit of 4000 positions"):
        Game.start(chart(12, 14, rows=ones, columns=ones))

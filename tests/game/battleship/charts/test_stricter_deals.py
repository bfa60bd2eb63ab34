"""The deals that name a rule, and the three ports that teach those rules."""

from dataclasses import replace
from functools import cache
from itertools import islice
from statistics import mean

import pytest

from game.battleship.charts import Buoy, grading, puzzle
from game.battleship.charts.ideas.step import Kind
from game.battleship.charts.ladder_data import DIFFICULTIES
from game.battleship.charts.position import Problem, after_singles
from game.battleship.charts.solving import solution
from game.battleship.charts.strict_dealer import deal
from game.errors import BadInputError
from game.ranks import CHARTS_RULES, PLAIN, RULES_FROM, Rank
from game.work import finish
from tests.game.battleship.charts.brute_force import fleets

RANKS = [
    Rank(number, rule)
    for rule in CHARTS_RULES
    for number in range(1 if rule == PLAIN else RULES_FROM, 21)
]
READINGS = {"drain-the-ring", "go-round", "last-place", "hidden-bay"}


@cache
def dealt(rank):
    return [finish(deal(rank, str(seed))) for seed in range(4 if rank.number <= 12 else 1)]


def ideas(game):
    return {method.name for method, _step in finish(solution(game.chart))}


def read_plainly(chart):
    """Its fleets, up to two, for someone who overlooks its rule."""
    pings = tuple(Buoy(ping.cell, ping.distance) for ping in chart.pings)
    try:
        plain = replace(chart, pings=pings, apart=False, islands=())
    except BadInputError:  # a distance that only a way round the land can have
        return []
    return list(islice(fleets(plain), 2))


def check_that_it_is_fair_and_its_rule_decides(game, rule):
    assert list(fleets(game.chart)) == [game.fleet]
    assert sum(step.cells for _, step in finish(solution(game.chart)) if step.ships) == game.fleet
    assert game.chart.rules == [rule] * (rule != PLAIN)
    assert rule == PLAIN or read_plainly(game.chart) != [game.fleet]
    for counts in (game.chart.rows, game.chart.columns):
        assert sum(filter(None, counts)) < game.chart.ships


@pytest.mark.parametrize("rank", RANKS, ids=lambda rank: rank.code)
def test_a_deal_keeps_every_promise(rank):
    for game in dealt(rank):
        check_that_it_is_fair_and_its_rule_decides(game, rank.rule)
        assert (game.rank, game.rule) == (rank.number, rank.rule)
        assert grading.difficulty(finish(solution(game.chart))) == rank.number
        assert ideas(game) - READINGS, "the opening position gives it away"
        assert rank.number < 10 or len(ideas(game) - {"drain-the-ring", "go-round"}) >= 3


@pytest.mark.parametrize("rule", CHARTS_RULES)
def test_harder_deals_hide_more_ships_from_single_steps(rule):
    def hidden(game):
        problem = Problem.of(game.chart)
        return game.chart.ships - after_singles(problem, problem.opening).ships.bit_count()

    means = [
        mean(hidden(game) for number in band for game in dealt(Rank(number, rule)))
        for band in (range(5, 9), range(9, 14), range(14, 21))
    ]
    assert means[0] < means[1] < means[2]


@pytest.mark.parametrize("number", range(49, 85))
def test_a_new_port_s_chart_has_one_fleet_and_its_rule_decides(number):
    check_that_it_is_fair_and_its_rule_decides(puzzle(number), CHARTS_RULES[(number - 37) // 12])


@pytest.mark.parametrize("first", [49, 61, 73])
def test_a_port_begins_with_its_rule_alone_and_only_gets_harder(first):
    steps = finish(solution(puzzle(first).chart))
    assert (puzzle(first).chart.size, {method.kind for method, _ in steps}) == (4, {Kind.SINGLE})
    port = DIFFICULTIES[first - 1 : first + 11]
    assert list(port) == sorted(set(port))


def test_the_ladder_s_difficulties_are_as_measured():
    measured = [grading.difficulty(finish(solution(puzzle(n).chart))) for n in range(1, 85)]
    assert measured == list(DIFFICULTIES)

"""Charts' stricter deals and its hints, by processor time. SEEDS=20 makes a short run."""

import os
from collections import defaultdict
from statistics import mean

from game.battleship.charts import grading, puzzle, strict_dealer
from game.battleship.charts.coach import hint_for
from game.battleship.charts.hints import advise
from game.battleship.charts.ideas.counting import ADD_THE_COUNTS
from game.battleship.charts.ideas.step import Kind
from game.battleship.charts.ladder_data import PUZZLES
from game.battleship.charts.position import Problem, after_singles
from game.battleship.charts.solving import solution
from game.ideas import Stage
from game.ranks import CHARTS_RULES, PLAIN, RULES_FROM, TOP_RANK, Rank
from game.work import finish
from tests.support.measuring import p99
from tests.support.slices import in_slices

SEEDS = int(os.environ.get("SEEDS", "500"))
RANKS = [
    Rank(number, rule)
    for number in range(1, TOP_RANK + 1)
    for rule in CHARTS_RULES
    if rule == PLAIN or number >= RULES_FROM
]


def ships_beyond_single_steps(chart):
    """A measure of difficulty that owes nothing to the weights by which charts are graded."""
    problem = Problem.of(chart)
    return chart.ships - after_singles(problem, problem.opening).ships.bit_count()


def row_of(games):
    solutions = [finish(solution(game.chart)) for game in games]
    insights = (sum(method.kind is not Kind.SINGLE for method, _ in steps) for steps in solutions)
    left = (ships_beyond_single_steps(game.chart) for game in games)
    return f"{mean(map(grading.effort, solutions)):8.0f}{mean(insights):5.1f}{mean(left):5.1f}"


def bench_stricter_charts(report, note):
    games, whole, longest_slices = defaultdict(list), defaultdict(list), []
    for rank in RANKS:
        for seed in range(SEEDS):
            game, times = in_slices(strict_dealer.deal(rank, str(seed)))
            games[rank].append(game)
            whole[rank].append(sum(times))
            longest_slices.append(max(times))
    for last, goal in ((10, 200), (TOP_RANK, 1500)):
        for rule in CHARTS_RULES:
            times = [ms for r in RANKS if r.number <= last and r.rule == rule for ms in whole[r]]
            what = f"A stricter chart, {rule}, difficulty up to {last}, p99 of {len(times):,}"
            report(what, p99(times), "ms", goal)
    report("A stricter chart, the slowest", max(map(max, whole.values())), "ms")
    report("A stricter chart's longest slice, p99", p99(longest_slices), "ms")
    dealt = [game for rank in RANKS for game in games[rank]]
    keys = [grading.key_method(finish(solution(game.chart))) for game in dealt]
    share = 100 * mean(key is ADD_THE_COUNTS for key in keys)
    report("Stricter charts whose key idea is to add the counts, at any stage", share, "%")
    note("Means of effort, steps beyond single ones, and ships that single steps leave hidden:")
    note("    " + "".join(f"{rule:>18}" for rule in CHARTS_RULES))
    for number in range(1, TOP_RANK + 1):
        note(f"{number:4}" + "".join(row_of(games[r]) for r in RANKS if r.number == number))


def bench_chart_hints(report):
    def hinted(game):
        advice = yield from advise(game)
        return advice, hint_for(game, advice)

    whole, longest_slices, clues, words = [], [], [], []
    for game in map(puzzle, range(1, len(PUZZLES) + 1)):
        while not game.status.over:
            (advice, hint), times = in_slices(hinted(game))
            whole.append(sum(times))
            longest_slices.append(max(times))
            clues.append(len(advice.step.needs))
            words += (len(hint.told(stage).split()) for stage in Stage)
            game = game.play(advice.move)[0]
    report(f"A chart's hint, p99 of the ladder's {len(whole):,} steps", p99(whole), "ms", 100)
    report("A chart's hint, the slowest", max(whole), "ms")
    report("A chart's hint, its longest slice", max(longest_slices), "ms")
    report("Clues that a chart's hint lights, mean", mean(clues), "clues", 2.5)
    report("Words in a stage of a chart's hint, most", max(words), "words", 40)

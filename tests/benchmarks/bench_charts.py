"""Charts' stricter deals and its hints, by processor time. SEEDS=40 makes a short run."""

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
from game.ranks import CHARTS_RULES, TOP_RANK
from game.work import finish
from tests.support.measuring import p99
from tests.support.slices import in_slices
from tests.support.timed_deals import by_rule, games_of, report_times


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
    report_times(report, "Charts", strict_dealer.deal, CHARTS_RULES)
    dealt = [game for rule in CHARTS_RULES for game in games_of(strict_dealer.deal, rule)]
    keys = [grading.key_method(finish(solution(game.chart))) for game in dealt]
    share = 100 * mean(key is ADD_THE_COUNTS for key in keys)
    report("Stricter charts whose key idea is to add the counts, at any stage", share, "%")
    note("Means of effort, steps beyond single ones, and ships that single steps leave hidden:")
    note("    " + "".join(f"{rule:>18}" for rule in CHARTS_RULES))
    for number in range(1, TOP_RANK + 1):
        note(
            f"{number:4}" + "".join(map(row_of, by_rule(strict_dealer.deal, CHARTS_RULES, number)))
        )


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

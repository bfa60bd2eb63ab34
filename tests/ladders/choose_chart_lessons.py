"""Chooses three tiny charts for each idea, and prints `lesson_data.py`.

python -m tests.ladders.choose_chart_lessons
"""

from collections import defaultdict

from game.battleship.charts import grading
from game.battleship.charts.clues import Line
from game.battleship.charts.lessons import SYLLABUS, exercise_in
from game.battleship.charts.position import Position, Problem
from game.battleship.charts.solving import Reach
from game.battleship.charts.strict_dealer import Plan, first_draft
from game.battleship.charts.what_if import refutations
from game.ranks import CHARTS_RULES
from game.rng import RNG
from game.work import finish
from tests.ladders.packing import packed

DRAFTS = 400
SHAPES = ((4, 2), (4, 3), (4, 4), (5, 3), (5, 4), (5, 5))
HEADER = '''"""Three tiny charts for each idea, in the form of `ladder_data`."""

from game.battleship.charts.ladder_data import Entry

LESSONS: dict[str, tuple[Entry, ...]] = {'''


def is_the_only_answer(game, method, step):
    """The idea marks nothing else here, so whoever has understood it cannot be wrong."""
    start = exercise_in(game, method).start
    problem, position = Problem.of(game.chart), Position(start.ships, start.open)
    if step.chain:
        lit = problem._replace(needs=[*(need for need in step.needs if need.clue), problem.sea])
        return len(finish(refutations(lit, position, 2))) == 1
    return {each.cells for each in method.find(problem, position)} == {step.cells}


def shape(step):
    """What sets one exercise apart from the next."""
    sorts = [need.clue.upright if isinstance(need.clue, Line) else "ring" for need in step.needs]
    distances = [getattr(need.clue, "distance", 0) for need in step.needs[:1]]
    return str((sorts, distances, step.ships, len(step.chain), step.needs and step.needs[0].ships))


def candidates():
    """By idea: for each shape of step, the charts that show it, with how busy each is."""
    found = defaultdict(lambda: defaultdict(list))
    for rule in CHARTS_RULES:
        for size, ships in SHAPES:
            rng = RNG("lessons", rule, size, ships)
            for _draft in range(DRAFTS):
                made = finish(first_draft(rule, Plan(size, ships, Reach(4, 1)), rng))
                firsts = dict(reversed(made.steps)) if made else {}
                for method, step in firsts.items():
                    marks = step.cells.bit_count()
                    by_default = [need.clue for need in step.needs] == [None]
                    suits = SYLLABUS[method].rule == rule and marks <= 7 and not by_default
                    if suits and is_the_only_answer(made.game, method, step):
                        weight = grading.effort([(method, step)])
                        clutter = len(made.game.chart.clues) + size - min(marks, 3) / 2
                        found[method][shape(step)].append((weight + clutter, packed(made.game)))
    return found


def main():
    print(HEADER)
    found = candidates()
    for method in SYLLABUS:
        shapes = [sorted(charts) for charts in found[method].values()]
        firsts = sorted(charts[0] for charts in shapes)
        spares = sorted(chart for charts in shapes for chart in charts[1::20])
        print(f'    "{method.name}": (')
        for _busy, entry in sorted([*firsts, *spares][:3]):
            print(f"        {entry},")
        print("    ),")
    print("}")


if __name__ == "__main__":
    main()

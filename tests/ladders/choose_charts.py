"""Chooses the charts of Wide berth, Islands and Echoes by measure, and prints their entries.

    python -m tests.ladders.choose_charts [NUMBER ...]

The released ladder never changes. This is the method by which these ports were chosen. It draws on
the stricter dealer, so it need not choose the same charts.
"""

import sys
from typing import NamedTuple

from game.battleship.charts.ideas.plain import distance_of
from game.battleship.charts.ideas.step import Kind
from game.battleship.charts.solving import METHODS, Reach
from game.battleship.charts.strict_dealer import Plan, first_draft, tuned
from game.rng import RNG
from game.work import finish
from tests.ladders.packing import packed

FIRST = 49
CANDIDATES, PATIENCE = 8, 100_000
"""The second, divided by the cube of the size, is the most drafts for one place."""


class Place(NamedTuple):
    size: int
    ships: int
    difficulty: int
    ideas: str
    """Those that it must use."""


PORTS = {
    "berth": [
        Place(4, 3, 3, "clear-the-berth"),
        Place(5, 4, 5, "clear-the-berth full-line"),
        Place(5, 4, 6, "too-close"),
        Place(6, 5, 8, "too-close"),
        Place(6, 5, 9, "too-close tight-fit"),
        Place(6, 6, 10, "too-close tight-fit"),
        Place(7, 7, 11, "too-close last-ship"),
        Place(7, 7, 12, "tight-fit ring-in-a-line"),
        Place(7, 7, 14, "too-close count-the-rings"),
        Place(8, 9, 15, "too-close tight-fit"),
        Place(8, 9, 17, "tight-fit what-if"),
        Place(9, 11, 19, "too-close tight-fit what-if"),
    ],
    "islands": [
        Place(4, 2, 2, "go-round hidden-bay"),
        Place(5, 3, 4, "hidden-bay full-line"),
        Place(5, 4, 5, "hidden-bay full-line"),
        Place(6, 4, 6, "hidden-bay last-ship"),
        Place(6, 5, 7, "hidden-bay full-line"),
        Place(6, 5, 9, "hidden-bay count-the-rings"),
        Place(7, 6, 10, "hidden-bay ring-in-a-line"),
        Place(7, 7, 11, "hidden-bay add-the-counts"),
        Place(8, 7, 13, "hidden-bay count-the-rings"),
        Place(8, 8, 14, "hidden-bay what-if"),
        Place(9, 9, 16, "hidden-bay ring-in-a-line"),
        Place(9, 10, 18, "hidden-bay what-if"),
    ],
    "echoes": [
        Place(4, 3, 2, "full-ring"),
        Place(5, 4, 4, "full-ring"),
        Place(5, 5, 5, "full-ring full-line"),
        Place(5, 4, 6, "shared-echo"),
        Place(6, 5, 8, "shared-echo full-ring"),
        Place(6, 5, 9, "spill-over"),
        Place(6, 6, 11, "spill-over shared-echo"),
        Place(7, 7, 12, "shared-echo count-the-rings"),
        Place(7, 7, 14, "spill-over ring-in-a-line"),
        Place(8, 8, 15, "spill-over shared-echo"),
        Place(8, 9, 17, "shared-echo what-if"),
        Place(9, 10, 19, "spill-over shared-echo what-if"),
    ],
}


class Wish(NamedTuple):
    """As a `Rank`, but a port's first charts are easier than any deal with its rule."""

    number: int
    rule: str


def appeal(made):
    """Best has few clues, all used, rings of several sizes, and its rule at work throughout."""
    chart, steps = made.game.chart, made.steps
    idle = len(set(chart.clues) - {need.clue for _method, step in steps for need in step.needs})
    distances = [distance_of(need) for need in made.problem.needs]
    bent = sum(bool(need.hidden) for need in made.problem.needs)
    loud = sum(getattr(ping, "ships", 1) > 1 for ping in chart.pings)
    ships = chart.grid.cells_in(made.game.fleet)
    spread = (len({ship.x for ship in ships}) + len({ship.y for ship in ships})) / len(ships)
    # A ship found only because every other cell is water makes a weak ending.
    weak = sum([need.clue for need in step.needs] == [None] for _method, step in steps)
    clutter = len(chart.clues) / 3 + distances.count(1) / 2
    return len(set(distances)) / 2 + (bent + loud) / 2 + spread - clutter - idle - 2 * weak


def choose(number, rule, place):
    wanted, rng, found = set(place.ideas.split()), RNG("ports", number), []
    insights = sum(method.name in wanted and method.kind is not Kind.SINGLE for method in METHODS)
    reach = Reach(4 + (place.difficulty > 12), 1 if "what-if" in wanted else None)
    plan = Plan(place.size, place.ships, reach if insights else Reach(0), insights, 2)
    for _attempt in range(PATIENCE // place.size**3):
        first = finish(first_draft(rule, plan, rng))
        made = first and finish(tuned(first, Wish(place.difficulty, rule), plan, rng))
        used = {method for method, _step in made.steps} if made else set()
        extra = sum(method.kind is not Kind.SINGLE for method in used) - insights
        if wanted <= {method.name for method in used} and (not extra or place.difficulty > 10):
            found.append(made)
        if len(found) == CANDIDATES * (1 + 4 * (place.size < 7)):
            break
    return max(found, key=appeal)


def main(numbers):
    places = [(rule, place) for rule, port in PORTS.items() for place in port]
    for number, (rule, place) in enumerate(places, FIRST):
        if not numbers or number in numbers:
            print(f"    {packed(choose(number, rule, place).game)},", flush=True)


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]])

"""The order in which the ideas are taught, each with three tiny charts and where to practise it."""

from dataclasses import replace
from typing import NamedTuple

from game.battleship.charts.game import Game
from game.battleship.charts.ideas import berth, counting, echoes, islands, plain
from game.battleship.charts.ideas.step import Method
from game.battleship.charts.ideas.supposing import WHAT_IF
from game.battleship.charts.ladder import unpacked
from game.battleship.charts.lesson_data import LESSONS
from game.battleship.charts.marks import Mark, Move
from game.battleship.charts.position import Position
from game.battleship.charts.solving import solution
from game.ideas import Exercise
from game.language import plural
from game.ranks import PLAIN
from game.work import finish


class Course(NamedTuple):
    """The deals that often need an idea, and in which it still matters."""

    rule: str
    easiest: int
    hardest: int


SYLLABUS = {
    plain.DRAIN_THE_RING: Course(PLAIN, 1, 6),
    plain.LAST_PLACE: Course(PLAIN, 1, 6),
    plain.FULL_LINE: Course(PLAIN, 1, 6),
    berth.CLEAR_THE_BERTH: Course("berth", 5, 8),
    islands.GO_ROUND: Course("islands", 5, 8),
    echoes.FULL_RING: Course("echoes", 5, 8),
    islands.HIDDEN_BAY: Course("islands", 5, 11),
    counting.LAST_SHIP: Course(PLAIN, 5, 7),
    berth.TOO_CLOSE: Course("berth", 5, 16),
    berth.TIGHT_FIT: Course("berth", 7, 16),
    counting.ADD_THE_COUNTS: Course(PLAIN, 7, 14),
    echoes.SHARED_ECHO: Course("echoes", 8, 16),
    counting.RING_IN_A_LINE: Course(PLAIN, 12, 16),
    echoes.SPILL_OVER: Course("echoes", 8, 16),
    counting.COUNT_THE_RINGS: Course(PLAIN, 8, 16),
    WHAT_IF: Course(PLAIN, 16, 18),
}


def exercises(method: Method) -> list[Exercise]:
    return [exercise_in(unpacked(*entry), method) for entry in LESSONS[method.name]]


def exercise_in(game: Game, method: Method) -> Exercise:
    """The chart with all its marks made up to the first step that uses the idea."""
    position, steps = Position(0, game.open), iter(finish(solution(game.chart)))
    while (found := next(steps)).method is not method:
        position = found.step.taken(position)
    water = game.open & ~(position.ships | position.open)
    cells = tuple(game.chart.grid.cells_in(found.step.cells))
    if found.step.ships:
        task = plural(
            "What is lit gives away {n} ship. Mark it.",
            "What is lit gives away {n} ships. Mark them.",
            len(cells),
        )
    else:
        task = plural(
            "What is lit shows that {n} cell is water. Mark it as water.",
            "What is lit shows that {n} cells are water. Mark them as water.",
            len(cells),
        )
    move = Move(Mark.SHIP if found.step.ships else Mark.WATER, cells)
    return Exercise(replace(game, ships=position.ships, water=water), task, (str(move),))

"""How hard a chart is, and which idea it turns on, from the steps that solve it."""

from bisect import bisect
from collections.abc import Sequence

from game.battleship.charts.ideas import berth, echoes, islands, plain
from game.battleship.charts.ideas.step import Method
from game.battleship.charts.solving import Deduction

_LEAST_EFFORTS = (9, 11, 13, 15, 18, 21, 24, 27, 31, 35, 39, 44, 49, 54, 60, 66, 73, 80, 88)
"""Of each difficulty from 2 up. Each is about a tenth more than the last."""
_TOP_EFFORT = 130
_PER_CLUE, _PER_FORCED_SHIP = 2, 5
_RULES_OWN = (berth.CLEAR_THE_BERTH, islands.GO_ROUND, echoes.FULL_RING)


def effort(steps: Sequence[Deduction]) -> int:
    """A step costs its idea's effort, and more for each further clue or ship to hold in mind."""
    return sum(
        method.effort + _PER_CLUE * len(step.needs[1:]) + _PER_FORCED_SHIP * len(step.chain[1:])
        for method, step in steps
    )


def difficulty(steps: Sequence[Deduction]) -> int:
    return 1 + bisect(_LEAST_EFFORTS, effort(steps))


def miss(steps: Sequence[Deduction], wanted: int) -> int:
    """The effort by which these steps are too easy, or too hard, for a difficulty."""
    least, beyond = (0, *_LEAST_EFFORTS, _TOP_EFFORT)[wanted - 1 : wanted + 1]
    return max(0, least - effort(steps), effort(steps) - beyond + 1)


def key_method(steps: Sequence[Deduction]) -> Method | None:
    """The hardest idea. Among the plainest, it is one that not every chart has."""

    def weight(method: Method) -> tuple[int, bool, bool]:
        return (
            max(method.effort, plain.LAST_PLACE.effort),
            method in _RULES_OWN,
            method is plain.FULL_LINE,
        )

    return max((method for method, _step in reversed(steps)), key=weight, default=None)

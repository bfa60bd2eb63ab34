"""Solves a chart as a person would: by the idea with the fewest clues, one step at a time.

The stricter dealer keeps a chart by what this finds, so a change here changes what a code opens.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.battleship.charts.clues import Chart
from game.battleship.charts.ideas import berth, counting, echoes, islands, plain
from game.battleship.charts.ideas.step import Kind, Method, Step
from game.battleship.charts.ideas.supposing import WHAT_IF, supposed_step
from game.battleship.charts.position import Position, Problem, after_singles
from game.battleship.charts.what_if import refutations
from game.work import Work

DIRECT_METHODS = (
    islands.HIDDEN_BAY,
    plain.LAST_PLACE,
    islands.GO_ROUND,
    plain.DRAIN_THE_RING,
    berth.CLEAR_THE_BERTH,
    plain.FULL_LINE,
    echoes.FULL_RING,
    berth.TOO_CLOSE,
    berth.TIGHT_FIT,
    counting.LAST_SHIP,
    counting.RING_IN_A_LINE,
    echoes.SHARED_ECHO,
    echoes.SPILL_OVER,
    counting.ADD_THE_COUNTS,
    counting.COUNT_THE_RINGS,
)
"""Of two steps with as many clues, the one whose idea comes first is taken."""
METHODS = (*DIRECT_METHODS, WHAT_IF)
_BEYOND_SINGLES = [method for method in DIRECT_METHODS if method.kind is not Kind.SINGLE]
_MOST_COMPARED = 12
_FEW_CLUES = 4


class Deduction(NamedTuple):
    method: Method
    step: Step


def next_deduction(problem: Problem, position: Position) -> Work[Deduction | None]:
    """A what-if also has ships to hold in mind, so it comes last, unless it spares a long count."""
    best: Deduction | None = None
    for method in DIRECT_METHODS:
        if best and len(best.step.needs) <= method.fewest_clues:
            break
        steps = list(method.find(problem, position))
        fewest = min((len(step.needs) for step in steps), default=0)
        if steps and not (best and len(best.step.needs) <= fewest):
            lightest = [step for step in steps if len(step.needs) == fewest]
            best = Deduction(method, _most_telling(method, lightest, problem, position))
        if method.kind is not Kind.SINGLE:
            yield None
    if best and (best.method is not counting.COUNT_THE_RINGS or len(best.step.needs) <= _FEW_CLUES):
        return best
    step = yield from supposed_step(problem, position)
    if step and (best is None or _spares(step, best.step, problem, position)):
        return Deduction(WHAT_IF, step)
    return best


def _spares(what_if: Step, count: Step, problem: Problem, position: Position) -> bool:
    """Whether it has fewer clues, and leads to a ship, so that the count is not merely put off."""
    after = after_singles(problem, what_if.taken(position)) or position
    return len(what_if.needs) < len(count.needs) and after.ships != position.ships


def _most_telling(
    method: Method, steps: Sequence[Step], problem: Problem, position: Position
) -> Step:
    def left_open(step: Step) -> int:
        after = after_singles(problem, step.taken(position))
        return after.open.bit_count() if after else 0

    if method.kind is Kind.SINGLE or len(steps) == 1:
        return max(steps, key=lambda step: step.cells.bit_count())
    return min(steps[:_MOST_COMPARED], key=left_open)


def solution(chart: Chart) -> Work[list[Deduction]]:
    """The steps from a blank chart, as far as the ideas go."""
    problem, position = Problem.of(chart), Position(0, chart.markable)
    taken = []
    while problem.sea.missing(position):
        if not (found := (yield from next_deduction(problem, position))):
            break
        taken.append(found)
        position = found.step.taken(position)
        yield None
    return taken


class Reach(NamedTuple):
    """How far beyond single steps someone is asked to reason."""

    clues: int
    """The most in one step."""
    forced: int | None = None
    """The most ships that a what-if may force. None allows no what-if."""


def reasoned(problem: Problem, position: Position, reach: Reach) -> Work[Position | None]:
    """Where the ideas lead, in any order, once the rings' insides are water. None: a clue broke."""
    while settled := after_singles(problem, position):
        if not (settled.open and reach.clues):
            return settled
        steps = (step for method in _BEYOND_SINGLES for step in method.find(problem, settled))
        step = next((step for step in steps if len(step.needs) <= reach.clues), None)
        yield None
        if step:
            position = step.taken(settled)
        elif reach.forced is not None and (
            found := (yield from refutations(problem, settled, reach.forced))
        ):
            position = settled.with_water(sum(refutation.cell for refutation in found))
        else:
            return settled
    return None

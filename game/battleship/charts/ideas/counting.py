"""The ideas that set one clue's ships against another's."""

from collections.abc import Iterator
from itertools import combinations

from game.battleship.charts.clues import Line
from game.battleship.charts.ideas.plain import wants
from game.battleship.charts.ideas.step import Kind, Method, Step
from game.battleship.charts.overlap import Overlap, overlaps
from game.battleship.charts.position import Need, Position, Problem, bits
from game.language import _, later, plural

_MOST_TERMS = 5


def _unmet_clues(problem: Problem, position: Position) -> list[Need]:
    return [need for need in problem.unmet(position) if need.clue]


def _claimed(overlap: Overlap, position: Position) -> Step:
    """The holder, and then the claims as they come in reading order."""
    claims = sorted(overlap.claims, key=lambda claim: next(bits(claim.room(position))))
    return Step((overlap.holder, *claims), overlap.water)


def held_by(problem: Problem, position: Position, sort: type) -> Iterator[Step]:
    unmet = _unmet_clues(problem, position)
    for holder in unmet:
        if isinstance(holder.clue, sort):
            for found in overlaps(holder, unmet, position):
                yield _claimed(found, position)


def _sum_of(claims: tuple[Need, ...], position: Position) -> str:
    takes = [claim.missing(position) for claim in claims]
    terms = " + ".join(map(str, takes)) + " = "
    return terms * (1 < len(takes) <= _MOST_TERMS) + str(sum(takes))


def why_held(step: Step, position: Position) -> str:
    taken = plural(
        "The clue marked A needs {sum} too, and all its open cells are there. "
        "So the rest is water.",
        "The lettered clues need {sum}, and all their open cells are there. So the rest is water.",
        len(step.needs) - 1,
        sum=_sum_of(step.needs[1:], position),
    )
    return _("{first} {second}", first=wants(step.needs[0], position), second=taken)


RING_IN_A_LINE = Method(
    "ring-in-a-line",
    later("Ring in a line"),
    later("A ring whose open cells all lie in one line takes a ship of that line's count."),
    Kind.OVERLAP,
    7,
    lambda problem, position: held_by(problem, position, Line),
    why_held,
    fewest_clues=2,
)


def _last_ship(problem: Problem, position: Position) -> list[Step]:
    if problem.sea.missing(position) != 1:
        return []
    unmet = _unmet_clues(problem, position)
    crossings = [
        Step((problem.sea, one, other), shared, ships=True)
        for one, other in combinations(unmet, 2)
        if (shared := one.room(position) & other.cells).bit_count() == 1
    ]
    return crossings or [
        Step((problem.sea, need), water) for need in unmet if (water := position.open & ~need.cells)
    ]


def _why_last_ship(step: Step, position: Position) -> str:
    if step.ships:
        return _("One ship is left, and both clues need it. They share only one open cell.")
    return _("One ship is left, and this clue needs it. So every other cell is water.")


LAST_SHIP = Method(
    "last-ship",
    later("Last ship"),
    later("The last ship must serve every clue that is not yet met."),
    Kind.OVERLAP,
    3,
    _last_ship,
    _why_last_ship,
    fewest_clues=2,
)


def _counts_that_add_up(problem: Problem, position: Position) -> Iterator[Step]:
    unmet, left = problem.unmet(position), problem.sea.missing(position)
    for upright in (False, True):
        lines = [n for n in unmet if isinstance(n.clue, Line) and n.clue.upright == upright]
        water = position.open & ~sum(line.cells for line in lines)
        if water and left > 1 and sum(line.missing(position) for line in lines) == left:
            yield Step((problem.sea, *lines), water)


def _why_counts_add_up(step: Step, position: Position) -> str:
    return _(
        "The lit counts still need {sum}: every ship that is left. So all other lines are water.",
        sum=_sum_of(step.needs[1:], position),
    )


ADD_THE_COUNTS = Method(
    "add-the-counts",
    later("Add the counts"),
    later("When the rows' or the columns' counts take every ship left, the other lines are water."),
    Kind.OVERLAP,
    6,
    _counts_that_add_up,
    _why_counts_add_up,
    fewest_clues=2,
)


def _rings_that_add_up(problem: Problem, position: Position) -> Iterator[Step]:
    if problem.sea.missing(position) > 1:
        for found in overlaps(problem.sea, _unmet_clues(problem, position), position):
            yield _claimed(found, position)


def _why_rings_add_up(step: Step, position: Position) -> str:
    return plural(
        "The clue marked A needs {sum}: every ship that is left. So the rest is water.",
        "The lettered clues share no open cell, and need {sum}: every ship that is left. "
        "So the rest is water.",
        len(step.needs) - 1,
        sum=_sum_of(step.needs[1:], position),
    )


COUNT_THE_RINGS = Method(
    "count-the-rings",
    later("Count the rings"),
    later("When rings and lines that share no cell take every ship left, the rest is water."),
    Kind.OVERLAP,
    8,
    _rings_that_add_up,
    _why_rings_add_up,
    fewest_clues=2,
)

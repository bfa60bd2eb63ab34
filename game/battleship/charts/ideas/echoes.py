"""The ideas of Echoes, where a ring holds an exact number of ships."""

from collections.abc import Iterator

from game.battleship.charts.clues import Echo
from game.battleship.charts.ideas.counting import held_by, why_held
from game.battleship.charts.ideas.plain import filled
from game.battleship.charts.ideas.step import Kind, Method, Step
from game.battleship.charts.position import Position, Problem
from game.language import _, later


def _why_full_ring(step: Step, position: Position) -> str:
    return _(
        "The echo is {n}, and that many ships are marked. So the rest of the ring is water.",
        n=step.needs[0].ships,
    )


FULL_RING = Method(
    "full-ring",
    later("Full ring"),
    later("Once a ring has as many ships as its echo, the rest of it is water."),
    Kind.SINGLE,
    2,
    lambda problem, position: filled(problem, position, Echo),
    _why_full_ring,
)

SHARED_ECHO = Method(
    "shared-echo",
    later("Shared echo"),
    later("A clue whose open cells all lie on one ring takes ships of that ring's echo."),
    Kind.OVERLAP,
    6,
    lambda problem, position: held_by(problem, position, Echo),
    why_held,
    fewest_clues=2,
)


def _spills(problem: Problem, position: Position) -> Iterator[Step]:
    unmet = [need for need in problem.unmet(position) if need.clue]
    for need in unmet:
        if (missing := need.missing(position)) > 1:
            for limit in unmet:
                outside = need.room(position) & ~limit.cells
                if limit.exact and 0 < outside.bit_count() == missing - limit.missing(position):
                    yield Step((limit, need), outside, ships=True)


def _why_spill(step: Step, position: Position) -> str:
    limit, need = (each.missing(position) for each in step.needs)
    return _(
        "B needs {need} more, but A allows only {limit}. So B's open cells outside A are ships.",
        need=need,
        limit=limit,
    )


SPILL_OVER = Method(
    "spill-over",
    later("Spill over"),
    later("When a clue needs more ships than another allows it, the rest lie outside that one."),
    Kind.OVERLAP,
    7,
    _spills,
    _why_spill,
    fewest_clues=2,
)

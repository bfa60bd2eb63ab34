"""The three kinds of step, and how far they take a chart.

The dealer keeps a clue if these steps cannot do without it. So a change to what a step finds, or
to which trial is the simplest, changes the chart that a seed gives.
"""

from enum import StrEnum
from typing import NamedTuple

from game.battleship.charts.overlap import simplest_overlap
from game.battleship.charts.position import Need, Needs, Position, after_singles, opening
from game.battleship.charts.what_if import MAX_FORCED, simplest_trial, trials
from game.work import Work


class Kind(StrEnum):
    MISTAKE = "mistake"
    SINGLE = "single"
    OVERLAP = "overlap"
    WHAT_IF = "what-if"


class Single(NamedTuple):
    """`need` alone shows that `cells` are all ships, or all water."""

    need: Need
    cells: int
    ships: bool


def singles(needs: Needs, position: Position) -> list[Single]:
    """Every single step on offer, the simplest first: pings, then lines, then the sea."""
    found = []
    for need in needs:
        room, missing = need.cells & position.open, need.missing(position)
        if water := need.inside & position.open:
            found.append(Single(need, water, ships=False))
        if room and room.bit_count() == missing:
            found.append(Single(need, room, ships=True))
        elif room and need.exact and not missing:
            found.append(Single(need, room, ships=False))
    return sorted(
        found,
        key=lambda step: (
            step.need.clue is None,
            step.need.exact,
            not step.ships,
            -step.cells.bit_count(),
        ),
    )


def after_overlaps(needs: Needs, position: Position) -> Work[Position | None]:
    """Where single steps and overlaps lead, or None if a clue breaks."""
    while settled := after_singles(needs, position):
        overlap = simplest_overlap(needs, settled) if settled.open else None
        if overlap is None:
            return settled
        position = settled.with_water(overlap.water)
        yield None
    return None


def after_every_step(needs: Needs) -> Work[Position | None]:
    """Where the three steps lead, however many it takes, or None if a clue breaks."""
    position = opening(needs)
    while settled := (yield from after_overlaps(needs, position)):
        found = yield from trials(needs, settled, MAX_FORCED)
        if not found:
            return settled
        position = settled.with_water(sum(trial.cell for trial in found))
    return None


def solves(needs: Needs, hardest: Kind, what_ifs: int = 0) -> Work[bool]:
    """Whether steps up to `hardest` solve the chart, with at most `what_ifs` as hints give them."""
    if hardest is Kind.SINGLE:
        position = after_singles(needs, opening(needs))
    else:
        position = yield from after_overlaps(needs, opening(needs))
    for _turn in range(what_ifs if hardest is Kind.WHAT_IF else 0):
        if position and position.open:
            trial = yield from simplest_trial(needs, position)
            if trial is None:
                return False
            position = yield from after_overlaps(needs, position.with_water(trial.cell))
    return position is not None and not position.open

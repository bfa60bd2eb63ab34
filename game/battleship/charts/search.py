"""Finds a chart's fleet, and proves that no other fits."""

from game.battleship.charts.clues import Chart
from game.battleship.charts.position import (
    Needs,
    Position,
    after_singles,
    needs_of,
    opening,
    unmet,
)
from game.battleship.charts.reasoning import after_every_step
from game.errors import BadInputError
from game.language import _
from game.work import Work

# A count, never a time, so that every machine accepts the same charts.
SEARCH_LIMIT = 4000

_POSITIONS_PER_SLICE = 16


def only_fleet(chart: Chart) -> Work[int]:
    """The one fleet that fits. A chart with none, or with several, is refused."""
    needs = needs_of(chart)
    fleets = yield from _two_fleets(needs)
    if fleets is None:
        # The limit must not cost a chart that a player could reason out.
        position = yield from after_every_step(needs)
        if position and position.open:
            raise BadInputError(
                _(
                    "this chart is too hard to check: the limit of {limit} positions did not "
                    "show whether it has exactly one solution",
                    limit=SEARCH_LIMIT,
                )
            )
        fleets = [position.ships] if position else []
    if not fleets:
        raise BadInputError(_("this chart has no solution"))
    if len(fleets) > 1:
        raise BadInputError(_("this chart has more than one solution"))
    return fleets[0]


def _two_fleets(needs: Needs) -> Work[list[int] | None]:
    """The fleets that fit, up to two, or None if the limit comes first."""
    fleets: list[int] = []
    stack = [(needs, opening(needs))]
    for visited in range(SEARCH_LIMIT):
        if visited % _POSITIONS_PER_SLICE == 0:
            yield None
        needs, start = stack.pop()
        position = after_singles(needs, start)
        if position and not position.open:
            fleets.append(position.ships)
        elif position:
            needs = unmet(needs, position)
            stack += [(needs, branch) for branch in _branches(needs, position)]
        if len(fleets) == 2 or not stack:
            return fleets
    return None


def _branches(needs: Needs, position: Position) -> list[Position]:
    """Water or a ship on a cell of the tightest clue; neither, if too few ships are left."""
    *clues, sea = needs
    clues.sort(key=lambda need: (need.cells & position.open).bit_count())
    left, claimed, shared = sea.missing(position), 0, 0
    for need in clues:
        room = need.cells & position.open
        if room & claimed:
            shared |= room
        else:
            claimed |= room
            left -= need.missing(position)
    if left < 0:
        return []
    if not left and position.open != claimed:
        return [Position(position.ships, claimed)]
    room = (clues[0] if clues else sea).cells & position.open
    likely = room & shared or room  # a ship that serves two clues leaves more for the others
    cell = likely & -likely
    return [position.with_water(cell), position.with_ships(cell)]

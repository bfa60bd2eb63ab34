"""Finds a chart's fleet, and proves that no other fits."""

from game.battleship.charts.clues import Chart
from game.battleship.charts.position import Position, Problem, after_singles
from game.battleship.charts.solving import Reach, reasoned
from game.battleship.charts.what_if import MAX_FORCED
from game.errors import BadInputError
from game.language import _
from game.work import Work

# A count, never a time, so that every machine accepts the same charts.
SEARCH_LIMIT = 4000

_POSITIONS_PER_SLICE = 16


def only_fleet(chart: Chart) -> Work[int]:
    """The one fleet that fits. A chart with none, or with several, is refused."""
    problem = Problem.of(chart)
    fleets = yield from two_fleets(problem)
    if fleets is None:
        # The limit must not cost a chart that a player could reason out.
        position = yield from reasoned(
            problem, problem.opening, Reach(len(problem.needs), MAX_FORCED)
        )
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
        raise BadInputError(
            _("this chart has no solution: no fleet fits its 'pings', 'rows' and 'columns'")
        )
    if len(fleets) > 1:
        raise BadInputError(
            _(
                "this chart has more than one solution: several fleets fit its "
                "'pings', 'rows' and 'columns'"
            )
        )
    return fleets[0]


def two_fleets(problem: Problem) -> Work[list[int] | None]:
    """The fleets that fit, up to two, or None if the limit comes first."""
    fleets: list[int] = []
    stack = [(problem, problem.opening)]
    for visited in range(SEARCH_LIMIT):
        if visited % _POSITIONS_PER_SLICE == 0:
            yield None
        problem, start = stack.pop()
        position = after_singles(problem, start)
        if position and not position.open:
            fleets.append(position.ships)
        elif position:
            problem = problem._replace(needs=problem.unmet(position))
            stack += [(problem, branch) for branch in _branches(problem, position)]
        if len(fleets) == 2 or not stack:
            return fleets
    return None


def _branches(problem: Problem, position: Position) -> list[Position]:
    """Water or a ship on a cell of the tightest clue; neither, if too few ships are left."""
    *clues, sea = problem.needs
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

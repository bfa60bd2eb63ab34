"""The ideas of Wide berth, where no two ships touch."""

from collections.abc import Callable, Iterator

from game.battleship.charts.clues import Line
from game.battleship.charts.ideas.plain import wants
from game.battleship.charts.ideas.step import Kind, Method, Step
from game.battleship.charts.position import Position, Problem, bits
from game.language import _, later


def _open_berths(problem: Problem, position: Position) -> Iterator[Step]:
    if problem.berths:
        for ship in bits(position.ships):
            if water := problem.berths(ship) & position.open:
                yield Step((), water, about=ship)


CLEAR_THE_BERTH = Method(
    "clear-the-berth",
    later("Clear the berth"),
    later("No two ships touch, so all round a ship is water."),
    Kind.SINGLE,
    1,
    _open_berths,
    lambda step, position: _(
        "No ship may touch this one, even at a corner. So all round is water."
    ),
)


def _too_close(problem: Problem, position: Position) -> Iterator[Step]:
    if not problem.berths:
        return
    for need in problem.unmet(position):
        water = position.open
        for place in bits(need.room(position)):
            if not (water := water & problem.berths(place)):
                break
        else:
            yield Step((need,), water)


def _why_too_close(step: Step, position: Position) -> str:
    touched = _("Wherever that lies, it touches the dotted cells, so they are water.")
    return _("{first} {second}", first=wants(step.needs[0], position), second=touched)


TOO_CLOSE = Method(
    "too-close",
    later("Too close"),
    later("A cell that touches every place left for a ship is water."),
    Kind.OVERLAP,
    4,
    _too_close,
    _why_too_close,
)


def _most_apart(line: int, berths: Callable[[int], int]) -> int:
    """How many ships fit into these cells of one line. Packing from one end is always best."""
    ships = 0
    while line:
        first = line & -line
        line &= ~(first | berths(first))
        ships += 1
    return ships


def _tight_lines(problem: Problem, position: Position) -> Iterator[Step]:
    if not (berths := problem.berths):
        return
    for need in problem.unmet(position):
        room, missing = need.room(position), need.missing(position)
        if isinstance(need.clue, Line) and _most_apart(room, berths) == missing > 1:
            if ships := sum(c for c in bits(room) if _most_apart(room ^ c, berths) < missing):
                yield Step((need,), ships, ships=True)
            elif water := sum(
                cell
                for cell in bits(berths(room) & position.open & ~room)
                if _most_apart(room & ~berths(cell), berths) < missing
            ):
                yield Step((need,), water)


def _why_tight(step: Step, position: Position) -> str:
    fit = (
        _("They only just fit without touching, and every way uses the dotted cells.")
        if step.ships
        else _("They only just fit, and every way touches the dotted cells, so those are water.")
    )
    return _("{first} {second}", first=wants(step.needs[0], position), second=fit)


TIGHT_FIT = Method(
    "tight-fit",
    later("Tight fit"),
    later("Ships in one line need gaps between them, which may leave them little choice."),
    Kind.OVERLAP,
    5,
    _tight_lines,
    _why_tight,
)

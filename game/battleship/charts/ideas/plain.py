"""The ideas that read one clue."""

from collections.abc import Iterator

from game.battleship.charts.clues import Line
from game.battleship.charts.ideas.step import Kind, Method, Step, for_sort
from game.battleship.charts.position import Need, Position, Problem
from game.language import _, later, plural


def distance_of(need: Need) -> int:
    return 0 if need.clue is None or isinstance(need.clue, Line) else need.clue.distance


def undrained(problem: Problem, position: Position) -> Iterator[Step]:
    for need in problem.needs:
        if water := need.inside & position.open:
            yield Step((need,), water)


def _why_drain(step: Step, position: Position) -> str:
    return _(
        "The nearest ship is {n} steps from this ping, on its ring. So all inside is water.",
        n=distance_of(step.needs[0]),
    )


DRAIN_THE_RING = Method(
    "drain-the-ring",
    later("Drain the ring"),
    later("No ship is nearer than a ping's number, so inside its ring is water."),
    Kind.SINGLE,
    1,
    undrained,
    _why_drain,
)


def last_places(problem: Problem, position: Position) -> Iterator[Step]:
    for need in problem.needs:
        room = need.room(position)
        if room and room.bit_count() == need.missing(position):
            yield Step((need,), room, ships=True)


def wants(need: Need, position: Position) -> str:
    n = need.missing(position)
    return for_sort(
        need,
        ring=plural("This ring needs {n} more ship.", "This ring needs {n} more ships.", n),
        row=plural("This row needs {n} more ship.", "This row needs {n} more ships.", n),
        column=plural("This column needs {n} more ship.", "This column needs {n} more ships.", n),
        fleet=plural("{n} ship is still hidden.", "{n} ships are still hidden.", n),
    )


def _why_last_place(step: Step, position: Position) -> str:
    left = plural(
        "Only {n} cell is open there, so it is a ship.",
        "Only {n} cells are open there, so they are ships.",
        step.cells.bit_count(),
    )
    return _("{first} {second}", first=wants(step.needs[0], position), second=left)


LAST_PLACE = Method(
    "last-place",
    later("Last place"),
    later("When a ring or a line has just enough open cells, they are ships."),
    Kind.SINGLE,
    2,
    last_places,
    _why_last_place,
)


def filled(problem: Problem, position: Position, sort: type) -> Iterator[Step]:
    for need in problem.needs:
        if isinstance(need.clue, sort) and need.room(position) and not need.missing(position):
            yield Step((need,), need.room(position), about=need.cells & position.ships)


def _why_full_line(step: Step, position: Position) -> str:
    return _(
        "The count is {n}, and that many ships are marked. So the rest of the line is water.",
        n=step.needs[0].ships,
    )


FULL_LINE = Method(
    "full-line",
    later("Full line"),
    later("Once a count is met, the rest of its line is water."),
    Kind.SINGLE,
    2,
    lambda problem, position: filled(problem, position, Line),
    _why_full_line,
)

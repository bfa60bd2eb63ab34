"""The ideas of Islands, where a ping's steps go round the land."""

from collections.abc import Iterator

from game.battleship.charts.ideas.plain import distance_of, last_places, undrained, wants
from game.battleship.charts.ideas.step import Kind, Method, Step
from game.battleship.charts.position import Position, Problem
from game.language import _, later


def _bent_rings(problem: Problem, position: Position) -> Iterator[Step]:
    return (step for step in undrained(problem, position) if step.needs[0].hidden)


def _why_go_round(step: Step, position: Position) -> str:
    return _(
        "Count {n} steps by sea, round the land. Only the cells reached sooner are water.",
        n=distance_of(step.needs[0]),
    )


GO_ROUND = Method(
    "go-round",
    later("Go round"),
    later("A ping's steps go round land, so its ring bends, and less lies inside."),
    Kind.SINGLE,
    2,
    _bent_rings,
    _why_go_round,
)


def _ships_in_bays(problem: Problem, position: Position) -> Iterator[Step]:
    for step in last_places(problem, position):
        if step.cells.bit_count() == 1 and any(step.cells & n.hidden for n in problem.needs):
            yield step._replace(about=step.cells)


def _why_bay(step: Step, position: Position) -> str:
    bay = _("Its last open cell looks too near a ping, but by sea it is far enough.")
    return _("{first} {second}", first=wants(step.needs[0], position), second=bay)


HIDDEN_BAY = Method(
    "hidden-bay",
    later("Hidden bay"),
    later("Behind land, a ship can lie nearer to a ping than its number seems to allow."),
    Kind.SINGLE,
    3,
    _ships_in_bays,
    _why_bay,
)

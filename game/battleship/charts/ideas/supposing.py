"""The last resort: suppose a ship, and follow it until a clue breaks."""

from game.battleship.charts.clues import Line
from game.battleship.charts.ideas.step import Kind, Method, Step, for_sort
from game.battleship.charts.position import Position, Problem
from game.battleship.charts.what_if import Squeeze, simplest_refutation
from game.language import _, later
from game.work import Work

WHAT_IF = Method(
    "what-if",
    later("What if"),
    later("Imagine a ship on a cell. If that breaks a clue, the cell is water."),
    Kind.WHAT_IF,
    14,
    lambda problem, position: (),  # too slow for one slice: see `supposed_step`
    lambda step, position: _("Suppose a ship at A."),
)


def supposed_step(problem: Problem, position: Position) -> Work[Step | None]:
    refutation = yield from simplest_refutation(problem, position)
    if refutation is None:
        return None
    chain = tuple(refutation.squeezes(problem, position))
    needs = dict.fromkeys(need for link in chain for need in (*link.filled, link.squeezed))
    return Step(tuple(needs), refutation.cell, chain=chain)


def why_squeezed(link: Squeeze, forced: str | None) -> str:
    """`forced` is the letter of the next ship, or None if this link breaks its clue."""
    if forced:
        effect = for_sort(
            link.squeezed,
            ring=_("The lit ring needs {ship}.", ship=forced),
            row=_("The lit row needs {ship}.", ship=forced),
            column=_("The lit column needs {ship}.", ship=forced),
            fleet=_("The fleet needs {ship}.", ship=forced),
        )
    else:
        effect = for_sort(
            link.squeezed,
            ring=_("The red echo falls short: A is water.")
            if link.squeezed.exact
            else _("The red ping gets no ship: A is water."),
            row=_("The red row falls short: A is water."),
            column=_("The red column falls short: A is water."),
            fleet=_("The fleet cannot fit: A is water."),
        )
    return _("{first} {second}", first=_cause(link), second=effect)


def _cause(link: Squeeze) -> str:
    if any(need.clue is None for need in link.filled):
        return _("That uses up the fleet.")
    if not link.filled:
        return _("No two ships may touch.")
    if link.by_berth:
        return _("That crosses these cells out.")
    if len(link.filled) > 1:
        lines = all(isinstance(need.clue, Line) for need in link.filled)
        return _("That fills the circled lines.") if lines else _("That fills the circled clues.")
    return for_sort(
        link.filled[0],
        ring=_("That fills an echo."),
        row=_("That fills a row."),
        column=_("That fills a column."),
    )

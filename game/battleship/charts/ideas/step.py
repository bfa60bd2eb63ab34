"""What every idea of Charts is made of."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from game.battleship.charts.clues import Line
from game.battleship.charts.position import Need, Position, Problem
from game.battleship.charts.what_if import Squeeze


class Kind(StrEnum):
    """The broad sort of a step, as `hint --json` gives it."""

    MISTAKE = "mistake"
    SINGLE = "single"
    OVERLAP = "overlap"
    WHAT_IF = "what-if"


class Step(NamedTuple):
    """With the marks made so far, `needs` show that `cells` are all ships, or all water."""

    needs: tuple[Need, ...]
    cells: int
    ships: bool = False
    about: int = 0
    """Cells that the reason speaks of, beside the clues."""
    chain: tuple[Squeeze, ...] = ()

    def taken(self, position: Position) -> Position:
        return position.with_ships(self.cells) if self.ships else position.with_water(self.cells)


class Method(NamedTuple):
    """A named idea: how to find its steps, and how to say why one holds."""

    name: str
    title: str
    sentence: str
    kind: Kind
    effort: int
    """What its plainest step costs a person."""
    find: Callable[[Problem, Position], Iterable[Step]]
    """It may take for granted that no idea before it has a step with one clue."""
    why: Callable[[Step, Position], str]
    fewest_clues: int = 1


def for_sort(need: Need, *, ring: str, row: str, column: str, fleet: str = "") -> str:
    """The words for this sort of clue. Each is a whole sentence, as the sorts differ in gender."""
    if isinstance(need.clue, Line):
        return column if need.clue.upright else row
    return ring if need.clue else fleet

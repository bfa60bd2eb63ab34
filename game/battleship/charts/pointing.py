"""What a slide of a hint shows on the chart. Sets of cells are bitmasks."""

from string import ascii_uppercase
from typing import NamedTuple

from game.battleship.charts.clues import Clue
from game.battleship.charts.marks import Mark
from game.battleship.grid import Cell

LETTERS = ascii_uppercase


class Pointing(NamedTuple):
    clues: tuple[Clue, ...] = ()
    fleet: bool = False
    """Whether the number of ships is one of the clues."""
    lit: int = 0
    faint: int = 0
    """The rest of the lit clues' cells, which are marked already."""
    lettered: tuple[Clue, ...] = ()
    """Their open cells wear their letter, from A on. Where two meet, the first shows."""
    broken: Clue | None = None
    dotted: int = 0
    crossed: int = 0
    ghosts: tuple[Cell, ...] = ()
    """Supposed ships, lettered from A on."""
    arrow: tuple[Cell, Cell | Clue] | None = None
    route: tuple[Cell, ...] = ()
    """From a ping, with each step numbered."""
    marks: tuple[tuple[Mark, int], ...] = ()
    """What to mark, and where."""

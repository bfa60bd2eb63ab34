"""The best shot and its reason, and how good a past shot was."""

from typing import NamedTuple

from game.battleship.aiming.chances import Chances, count_chances
from game.battleship.grid import Cell
from game.battleship.view import View
from game.messages import percent
from game.work import Work


class Hint(NamedTuple):
    move: Cell
    reason: str
    chances: Chances


class Verdict(NamedTuple):
    """A shot's chance of a hit, beside the best that the shooter could have had."""

    chance: float
    best: float
    exact: bool = True

    @property
    def ruled_out(self) -> bool:
        return self.chance == 0


def advise(view: View) -> Work[Hint]:
    """The shot most likely to hit, while any ship is afloat."""
    chances = yield from count_chances(view)
    if view.damaged:
        cell = view.grid.cells_in(view.damaged)[0]
        return Hint(cell, f"Fire at {cell}: that ship is damaged, so it is a sure hit.", chances)
    # Of equal chances the most central is best: its ping covers the most water.
    middle = Cell(view.size // 2, view.size // 2)
    cell = max(chances.by_cell, key=lambda cell: (chances.at(cell), -cell.steps_to(middle)))
    chance = chances.at(cell)
    if not chances.exact:
        why = f"by an estimate it is the likeliest cell, at {percent(chance)}"
    elif chance == 1:
        why = "every fleet that fits the shots so far has a ship there"
    elif view.unexplained:
        why = f"{percent(chance)} of the fleets that fit the pings have a ship there"
    else:
        why = f"every open cell has the same chance, {percent(chance)}"
    return Hint(cell, f"Fire at {cell}: {why}.", chances)


def judge(view: View, cell: Cell) -> Work[Verdict]:
    if view.grid.bit(cell) & view.damaged:
        return Verdict(1.0, 1.0)
    chances = yield from count_chances(view)
    # Finishing a damaged ship can wait at no cost, so a search is judged against searches.
    return Verdict(chances.at(cell), max(chances.by_cell.values(), default=1.0), chances.exact)

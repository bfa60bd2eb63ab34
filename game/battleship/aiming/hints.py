"""The best shot and its reason."""

from typing import NamedTuple

from game.battleship.aiming.chances import Chances, count_chances
from game.battleship.grid import Cell
from game.battleship.view import View
from game.language import _, later
from game.messages import percent
from game.work import Work


class Hint(NamedTuple):
    move: Cell
    reason: str
    chances: Chances


def advise(view: View) -> Work[Hint]:
    """The shot most likely to hit, while any ship is afloat."""
    chances = yield from count_chances(view)
    if view.damaged:
        cell = view.grid.cells_in(view.damaged)[0]
        return Hint(
            cell,
            _("Fire at {cell}: that ship is damaged, so it is a sure hit.", cell=cell),
            chances,
        )
    # Of equal chances the most central is best: its ping covers the most water.
    middle = Cell(view.size // 2, view.size // 2)
    cell = max(chances.by_cell, key=lambda cell: (chances.at(cell), -cell.steps_to(middle)))
    chance = chances.at(cell)
    if not chances.exact:
        why = later("Fire at {cell}: by an estimate it is the likeliest cell, at {chance}.")
    elif chance == 1:
        why = later("Fire at {cell}: every fleet that fits the shots so far has a ship there.")
    elif view.unexplained:
        why = later("Fire at {cell}: {chance} of the fleets that fit the pings have a ship there.")
    else:
        why = later("Fire at {cell}: every open cell has the same chance, {chance}.")
    return Hint(cell, _(why, cell=cell, chance=percent(chance)), chances)

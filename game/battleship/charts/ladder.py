"""The numbered charts: four chapters of twelve, on pings, counts, overlaps and what-ifs."""

from game.battleship.charts.clues import Buoy, Chart, Clue, full_chart
from game.battleship.charts.game import Game
from game.battleship.charts.ladder_data import PUZZLES
from game.battleship.grid import Cell, grid_of
from game.errors import BadInputError
from game.language import _


def puzzle(number: int) -> Game:
    """The start of a numbered chart. Its fleet is stored, so nothing is searched for."""
    if not 1 <= number <= len(PUZZLES):
        raise BadInputError(_("the puzzles run from 1 to {last}", last=len(PUZZLES)))
    size, ships, pings, rows, columns = PUZZLES[number - 1]
    fleet = sum(map(grid_of(size).bit, _cells(ships)))
    pinged = _cells(pings)

    def shown(clue: Clue) -> bool:
        if isinstance(clue, Buoy):
            return clue.cell in pinged
        return str(clue.index) in (columns if clue.upright else rows)

    full = full_chart(size, fleet)
    return Game(Chart.of(size, full.ships, list(filter(shown, full.clues))), fleet)


def _cells(text: str) -> list[Cell]:
    return [Cell(int(word[0]), int(word[1])) for word in text.split()]

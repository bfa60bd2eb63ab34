"""The numbered charts, in ports of twelve."""

from game.battleship.charts.clues import Clue, Line, full_chart
from game.battleship.charts.game import Game
from game.battleship.charts.ladder_data import PUZZLES
from game.battleship.grid import Cell, grid_of
from game.errors import BadInputError
from game.language import _


def puzzle(number: int) -> Game:
    """The start of a numbered chart. Its fleet is stored, so nothing is searched for."""
    if not 1 <= number <= len(PUZZLES):
        raise BadInputError(_("the puzzles run from 1 to {last}", last=len(PUZZLES)))
    return unpacked(*PUZZLES[number - 1])


def unpacked(
    size: int, ships: str, pings: str, rows: str, columns: str, rule: str = "", land: str = ""
) -> Game:
    """A chart from the short form that `ladder_data` describes."""
    fleet, pinged, islands = (_mask(size, text) for text in (ships, pings, land))
    full = full_chart(size, fleet, rule == "berth", islands, echoes=rule == "echoes")

    def shown(clue: Clue) -> bool:
        if isinstance(clue, Line):
            return str(clue.index) in (columns if clue.upright else rows)
        return bool(full.grid.bit(clue.cell) & pinged)

    return Game(full.with_only(list(filter(shown, full.clues))), fleet)


def _mask(size: int, text: str) -> int:
    return sum(grid_of(size).bit(Cell(int(word[0]), int(word[1]))) for word in text.split())

"""The rules of Charts: marking cells until the ship marks are the fleet."""

import re
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from game.battleship.charts.clues import Buoy, Chart, Clue
from game.battleship.charts.search import only_fleet
from game.battleship.grid import Cell, grid_of
from game.battleship.setup import Level
from game.checks import plain_width
from game.errors import IllegalMoveError, UnreadableMoveError
from game.language import _
from game.state import Status
from game.work import finish

MAX_MOVE_LENGTH = 1000
"""Room for every cell of the largest chart."""


class Mark(StrEnum):
    SHIP = "ship"
    WATER = "water"
    CLEAR = "clear"


class Standing(Enum):
    """How a clue looks, given the marks."""

    OPEN = auto()
    MET = auto()
    BROKEN = auto()


class Move(NamedTuple):
    """One mark on one or more cells, so that a whole gesture is one undo."""

    mark: Mark
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return " ".join(map(str, (self.mark, *self.cells)))

    @classmethod
    def parse(cls, text: str, size: int) -> "Move":
        """Read `ship 2,1`, `water 1,1 1,2` or `clear (3, 4)`. A bare cell is a ship."""
        if len(text) > MAX_MOVE_LENGTH:
            raise UnreadableMoveError(
                _("a move has at most {limit} characters", limit=MAX_MOVE_LENGTH)
            )
        text = " ".join(plain_width(text).lower().split())
        mark = next((mark for mark in Mark if text.startswith(mark)), Mark.SHIP)
        try:
            cells = _read_cells(text.removeprefix(mark).strip(), size)
        except UnreadableMoveError:
            raise _unreadable(size) from None
        return cls(mark, tuple(dict.fromkeys(cells)))


Event: TypeAlias = Move | Status


@dataclass(frozen=True, slots=True)
class Game:
    """One position. `ships` and `water` are the player's marks, and `fleet` is the solution."""

    chart: Chart
    fleet: int = field(repr=False)
    seed: str | None = None
    level: Level | None = None
    ships: int = 0
    water: int = 0

    @classmethod
    def start(cls, chart: Chart, seed: str | None = None, level: Level | None = None) -> "Game":
        """Begin a chart. It is refused unless exactly one fleet fits."""
        return cls(chart, finish(only_fleet(chart)), seed, level)

    @property
    def mode_key(self) -> str:
        return "battleship/charts"

    @property
    def status(self) -> Status:
        return Status.WON if self.ships == self.fleet else Status.PLAYING

    @property
    def names(self) -> None:
        return None

    @property
    def players_turn(self) -> bool:
        return True

    @property
    def outcome(self) -> str | None:
        """Always None: Charts writes no outcome file."""
        return None

    @property
    def misplaced(self) -> bool:
        """Whether a ship is marked on a wrong cell."""
        return bool(self.ships & ~self.fleet)

    @property
    def marks(self) -> list[str]:
        """One string a row: `O` ship, `~` water, `.` unmarked."""
        grid = self.chart.grid
        signs = "".join(
            "O" if bit & self.ships else "~" if bit & self.water else "."
            for bit in map(grid.bit, grid.cells)
        )
        return [signs[start : start + grid.size] for start in range(0, len(signs), grid.size)]

    def standing(self, clue: Clue) -> Standing:
        """Judged from the marks alone, so that it gives nothing away."""
        cells = self.chart.cells_of(clue)
        marked = (cells & self.ships).bit_count()
        room = (cells & ~(self.water | self.chart.buoys)).bit_count()
        if isinstance(clue, Buoy):
            if self.ships & self.chart.inside(clue) or not room:
                return Standing.BROKEN
            return Standing.MET if marked else Standing.OPEN
        if not marked <= clue.ships <= room:
            return Standing.BROKEN
        return Standing.MET if marked == clue.ships else Standing.OPEN

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of one cell. Any with the same mark may also be made as one."""
        if self.status.over:
            return ()
        grid = self.chart.grid
        return tuple(
            Move(mark, (cell,))
            for mark in Mark
            for cell in grid.cells
            if not (mark is Mark.SHIP and grid.bit(cell) & self.chart.buoys)
        )

    def spelling(self, text: str) -> str:
        """A move as records write it."""
        return str(Move.parse(text, self.chart.size))

    def play(self, move: Move | str) -> tuple["Game", tuple[Event, ...]]:
        """The next position and what happened. A refused move marks none of its cells."""
        if self.status.over:
            raise IllegalMoveError(_("the game is over"))
        grid = self.chart.grid
        if isinstance(move, str):
            move = Move.parse(move, grid.size)
        if not move.cells:
            raise _unreadable(grid.size)
        cells = 0
        for cell in move.cells:
            cells |= grid.bit(grid.checked(cell))
        ships, water = self.ships & ~cells, self.water & ~cells
        if move.mark == Mark.SHIP:
            if pinged := grid.cells_in(cells & self.chart.buoys):
                raise IllegalMoveError(_("{cell} holds a ping, so it is water", cell=pinged[0]))
            ships |= cells
        elif move.mark == Mark.WATER:
            water |= cells
        after = replace(self, ships=ships, water=water)
        return after, (move, after.status) if after.status.over else (move,)


def _read_cells(text: str, size: int) -> list[Cell]:
    words = re.sub(" ?, ?", ",", text).split(" ")
    if not all("," in word for word in words):
        return [Cell.parse(text, size)]
    known = grid_of(size).by_text  # a long record holds a million of these
    return [known.get(word) or Cell.parse(word, size) for word in words]


def _unreadable(size: int) -> UnreadableMoveError:
    return UnreadableMoveError(
        _("give ship, water or clear, then x,y: two numbers from 0 to {last}", last=size - 1)
    )

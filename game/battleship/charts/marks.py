"""The player's marks on a chart, the moves that make them, and the view that holds no more."""

import re
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from game.battleship.charts.clues import Buoy, Chart, Clue, Line
from game.battleship.grid import Cell, Grid, grid_of
from game.battleship.setup import Level
from game.checks import plain_width
from game.errors import IllegalMoveError, UnreadableMoveError
from game.language import later
from game.state import Status

MAX_MOVE_LENGTH = 1000
"""Room for every cell of the largest chart."""


class Mark(StrEnum):
    SHIP = "ship"
    WATER = "water"
    CLEAR = "clear"


class Trial(StrEnum):
    """The moves that begin and end a trial, whose marks are only supposed."""

    SUPPOSE = "suppose"
    KEEP = "keep"
    DROP = "drop"


TRIAL_MOVES = frozenset(Trial)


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
                later("a move has at most {limit} characters"), limit=MAX_MOVE_LENGTH
            )
        text = " ".join(plain_width(text).lower().split())
        mark = next((mark for mark in Mark if text.startswith(mark)), Mark.SHIP)
        try:
            cells = _read_cells(text.removeprefix(mark).strip(), size)
        except UnreadableMoveError:
            raise _unreadable(size) from None
        return cls(mark, tuple(dict.fromkeys(cells)))


def read_move(text: str, size: int) -> Move | Trial:
    word = plain_width(text).strip().lower()
    return Trial(word) if word in TRIAL_MOVES else Move.parse(text, size)


class Marks(NamedTuple):
    ships: int
    water: int


class Marked:
    """What a `Game` and a `SeatView` share. Sets of cells are bitmasks.

    `ships` and `water` are the marks as shown, supposed ones included.
    """

    __slots__ = ()
    chart: Chart
    ships: int
    water: int
    before_trial: Marks | None
    """The real marks, while a trial is open."""

    @property
    def supposing(self) -> bool:
        return self.before_trial is not None

    @property
    def real(self) -> Marks:
        return self.before_trial or Marks(self.ships, self.water)

    @property
    def tentative(self) -> int:
        """The cells that the open trial has changed, which may include some that it cleared."""
        ships, water = self.real
        return (self.ships ^ ships) | (self.water ^ water)

    @property
    def marks(self) -> list[str]:
        """The real marks, one string a row: `O` ship, `~` water, `.` unmarked."""
        return _rows(self.chart.grid, {"O": self.real.ships, "~": self.real.water})

    @property
    def supposed(self) -> list[str] | None:
        """The open trial's marks, as in `marks`, with `x` where it cleared a real one."""
        if not self.supposing:
            return None
        changed = self.tentative
        masks = {"O": self.ships & changed, "~": self.water & changed, "x": changed}
        return _rows(self.chart.grid, masks)

    @property
    def open(self) -> int:
        """The cells that are yet to be marked."""
        return self.chart.markable & ~(self.ships | self.water)

    @property
    def berths(self) -> int:
        """The sea that touches a marked ship, on a chart whose ships keep apart."""
        return self.chart.grid.around(self.ships) & self.chart.sea if self.chart.apart else 0

    @property
    def touching(self) -> int:
        """The marked ships that lie in another's berth."""
        return self.ships & self.berths

    def unmet(self) -> tuple[Clue, ...]:
        """The clues that are not met, once as many ships are marked as the fleet has."""
        if self.ships.bit_count() < self.chart.ships:
            return ()
        return tuple(clue for clue in self.chart.clues if self.standing(clue) is not Standing.MET)

    def standing(self, clue: Clue) -> Standing:
        """Judged from the marks alone, so that it gives nothing away."""
        cells = self.chart.cells_of(clue)
        marked = (cells & self.ships).bit_count()
        room = (cells & ~(self.water | self.chart.buoys)).bit_count()
        if not isinstance(clue, Line) and (self.ships & self.chart.inside(clue) or not room):
            return Standing.BROKEN
        if isinstance(clue, Buoy):
            return Standing.MET if marked else Standing.OPEN
        if not marked <= clue.ships <= room:
            return Standing.BROKEN
        return Standing.MET if marked == clue.ships else Standing.OPEN

    def marked(self, move: Move) -> tuple[int, int]:
        """The ships and the water after `move`. A refused move marks none of its cells."""
        grid = self.chart.grid
        if not move.cells:
            raise _unreadable(grid.size)
        cells = 0
        for cell in move.cells:
            cells |= grid.bit(grid.checked(cell))
        ships, water = self.ships & ~cells, self.water & ~cells
        if move.mark == Mark.SHIP:
            if pinged := grid.cells_in(cells & self.chart.buoys):
                raise IllegalMoveError(
                    later("{cell} holds a ping, so it is water"), cell=str(pinged[0])
                )
            if land := grid.cells_in(cells & self.chart.land):
                raise IllegalMoveError(later("{cell} is land"), cell=str(land[0]))
            ships |= cells
        elif move.mark == Mark.WATER:
            water |= cells & self.chart.sea
        return ships, water


@dataclass(frozen=True, slots=True)
class SeatView(Marked):
    chart: Chart
    level: Level | None
    ships: int
    water: int
    status: Status
    event: Move | Trial | None
    before_trial: Marks | None = None

    def preview(self, move: Move) -> "SeatView":
        ships, water = self.marked(move)
        return replace(self, ships=ships, water=water)


def _rows(grid: Grid, masks: dict[str, int]) -> list[str]:
    """Each cell has the sign of the first mask that holds it, or else a dot."""
    signs = "".join(
        next((sign for sign, mask in masks.items() if bit & mask), ".")
        for bit in map(grid.bit, grid.cells)
    )
    return [signs[start : start + grid.size] for start in range(0, len(signs), grid.size)]


def _read_cells(text: str, size: int) -> list[Cell]:
    words = re.sub(" ?, ?", ",", text).split(" ")
    if not all("," in word for word in words):
        return [Cell.parse(text, size)]
    known = grid_of(size).by_text  # a long record holds a million of these
    return [known.get(word) or Cell.parse(word, size) for word in words]


def _unreadable(size: int) -> UnreadableMoveError:
    return UnreadableMoveError(
        later(
            "give ship, water or clear, then x,y: two numbers from 0 to {last}; or give suppose, "
            "keep or drop"
        ),
        last=size - 1,
    )

"""Cells, and sets of cells as bitmasks: cell x,y is bit `y * size + x`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.checks import plain_width, whole_number
from game.errors import IllegalMoveError, UnreadableMoveError
from game.language import later

_CELL = re.compile(r"[(\[]?\s*([+-]?\d+)(?:\s*[,;]\s*|\s+)([+-]?\d+)\s*[)\]]?")


class Cell(NamedTuple):
    """Column `x` and row `y`, with 0,0 at the top left."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    @classmethod
    def parse(cls, text: str, size: int) -> "Cell":
        """Read `3,4`, `3 4` or `(3, 4)` as a cell of a grid of this size."""
        if cell := grid_of(size).by_text.get(text):
            return cell
        found = _CELL.fullmatch(plain_width(text).strip())
        if not found:
            raise UnreadableMoveError(
                later("give a cell as x,y: two numbers from 0 to {last}"), last=size - 1
            )
        return grid_of(size).checked(cls(whole_number(found[1]), whole_number(found[2])))

    def steps_to(self, other: "Cell") -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)


class Grid:
    """The geometry of one size of board. Get it from `grid_of`."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.cells = tuple(Cell(x, y) for y in range(size) for x in range(size))
        self.by_text = {str(cell): cell for cell in self.cells}
        self.everywhere = (1 << size * size) - 1
        left_edge = sum(1 << row * size for row in range(size))
        self._not_left = self.everywhere & ~left_edge
        self._not_right = self.everywhere & ~(left_edge << size - 1)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.size and 0 <= cell.y < self.size

    def checked(self, cell: Cell) -> Cell:
        if cell not in self:
            raise IllegalMoveError(
                later("that is off the grid: x and y run from 0 to {last}"), last=self.size - 1
            )
        return cell

    def bit(self, cell: Cell) -> int:
        return 1 << cell.y * self.size + cell.x

    def cells_in(self, mask: int) -> list[Cell]:
        """The cells of a mask, in reading order."""
        if mask.bit_count() * 8 > len(self.cells):
            digits = reversed(f"{mask:b}")
            return [cell for cell, digit in zip(self.cells, digits, strict=False) if digit == "1"]
        found = []
        while mask:
            lowest = mask & -mask
            found.append(self.cells[lowest.bit_length() - 1])
            mask ^= lowest
        return found

    def discs(self, centre: Cell, land: int = 0) -> Iterator[int]:
        """The cells within 0, 1, 2, … steps of `centre`, going round `land`, while that grows."""
        sea, disc, before = self.everywhere & ~land, self.bit(centre), 0
        while disc != before:
            yield disc
            across = (disc & self._not_left) >> 1 | (disc & self._not_right) << 1
            before, disc = disc, (disc | across | disc << self.size | disc >> self.size) & sea

    def around(self, cells: int) -> int:
        """Every cell that touches one of `cells`, at a side or a corner."""
        across = (cells & self._not_left) >> 1 | (cells & self._not_right) << 1
        band = cells | across
        return (across | band << self.size | band >> self.size) & self.everywhere


grid_of = cache(Grid)

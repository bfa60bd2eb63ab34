"""The chart as a widget. Each gesture becomes one move, and so one undo.

A drag marks water. Where the chart pans, a finger's drag pans it, unless Water is the tool.
"""

import math
from collections.abc import Callable
from functools import reduce
from operator import or_

from game.battleship import Cell
from game.battleship.charts import Line, Mark, Move
from game.battleship.charts.clues import Ping
from game.battleship.charts.marks import SeatView
from game.language import _
from scenes.charts.looks import looks_of
from sprites.battleship.board import Board
from sprites.render.layout import Point
from sprites.widgets.inputs import SLIP, Key, Press


class ChartBoard(Board):
    takes_secondary = True

    def __init__(self, game: SeatView, on_move: Callable[[Move], object]) -> None:
        super().__init__(game.chart.size, lambda cell, by_mouse: self.toggle_ship(cell))
        self.cursor = Cell(0, 0)
        self.axes, self.name = False, _("The chart")
        self.painting = False
        """Whether a plain press marks water, as a right click does."""
        self._on_move = on_move
        self._buoys = {buoy.cell: buoy for buoy in game.chart.pings}
        self._stroke: list[Cell] = []
        """The cells that the mouse has crossed since it was pressed."""
        self._last_at = (0.0, 0.0)
        self._secondary = self._pans_by_finger = False
        self.show(game)

    def show(self, game: SeatView) -> None:
        self._game, self._stroke = game, []
        self._repaint(game)

    def buoy_in_focus(self) -> Ping | None:
        return next(filter(None, map(self._buoys.get, self.cells_in_focus)), None)

    def toggle_ship(self, cell: Cell) -> None:
        """Where no ship can be, mark water instead: inside a ping's ring, or round a berth."""
        game, grid = self._game, self._game.chart.grid
        if buoy := self._buoys.get(cell):
            self.mark(Mark.WATER, grid.cells_in(game.chart.inside(buoy)))
        elif self._has(game.berths & game.open, cell):
            moored = grid.around(grid.bit(cell)) & game.ships
            self.mark(Mark.WATER, grid.cells_in(grid.around(moored)))
        elif self._has(game.chart.sea, cell):
            self._on_move(Move(Mark.CLEAR if self._has(game.ships, cell) else Mark.SHIP, (cell,)))

    def toggle_water(self, cell: Cell) -> None:
        if self._has(self._game.chart.markable, cell):
            self._on_move(
                Move(Mark.CLEAR if self._has(self._game.water, cell) else Mark.WATER, (cell,))
            )

    def clear(self, cell: Cell) -> None:
        if self._has(self._game.water | self._game.ships, cell):
            self._on_move(Move(Mark.CLEAR, (cell,)))

    def fill(self, lines: list[Line]) -> None:
        chart = self._game.chart
        self.mark(Mark.WATER, chart.grid.cells_in(reduce(or_, map(chart.cells_of, lines), 0)))

    def mark(self, mark: Mark, cells: list[Cell]) -> None:
        if move := self._sweep(mark, cells):
            self._on_move(move)

    def on_key(self, key: Key) -> bool:
        actions = {"w": self.toggle_water, "delete": self.clear, "backspace": self.clear}
        if self.cursor and key.name in actions:
            actions[key.name](self.cursor)
        return key.name in actions or super().on_key(key)

    def on_press(self, press: Press) -> None:
        self._pans_by_finger, self._stroke = press.touch and self.pans and not self.painting, []
        super().on_press(press)
        cell = None if self._dragged else self.cell_at(press.at)
        self._secondary, self._last_at = press.secondary, press.at
        self._stroke = [cell] if cell else []
        self.cursor = cell or self.cursor

    def on_drag(self, at: Point) -> None:
        if self._dragged or self._pans_by_finger:
            super().on_drag(at)
            self._stroke = self._stroke if self._pressed_on else []
            return
        if not self._stroke or self._is_a_click(at):
            return
        # A quick pointer jumps over cells, so the way between is walked in short steps.
        (x, y), self._last_at = self._last_at, at
        steps = 1 + int(8 * math.dist((x, y), at) / self.pitch)
        for share in (step / steps for step in range(1, steps + 1)):
            cell = self.cell_at((x + (at[0] - x) * share, y + (at[1] - y) * share))
            if cell and cell not in self._stroke:
                self._stroke.append(cell)
                self.cursor = cell
        move = self._sweep(self._stroke_mark, self._stroke) if len(self._stroke) > 1 else None
        self._repaint(self._game.preview(move) if move else self._game)

    def on_release(self, at: Point) -> None:
        self.on_drag(at)  # no motion need have been reported on the way here
        if len(self._stroke) > 1:
            self.mark(self._stroke_mark, self._stroke)
        elif self._stroke and (self._is_a_click(at) or self.cell_at(at) == self._stroke[0]):
            cell = self._stroke[0]
            water = (self._secondary or self.painting) and cell not in self._buoys
            (self.toggle_water if water else self.toggle_ship)(cell)
        self.on_cancel()

    def on_cancel(self) -> None:
        self.show(self._game)

    def _is_a_click(self, at: Point) -> bool:
        """A slip over the edge of a cell is still one, but not over the edge of the sea."""
        near = math.dist(at, self._pressed_at) < min(SLIP, self.pitch / 3)
        return len(self._stroke) == 1 and near and self.cell_at(at) is not None

    @property
    def _stroke_mark(self) -> Mark:
        """A drag that begins on water rubs water out."""
        return Mark.CLEAR if self._has(self._game.water, self._stroke[0]) else Mark.WATER

    def _has(self, mask: int, cell: Cell) -> bool:
        return bool(mask & self._game.chart.grid.bit(cell))

    def _sweep(self, mark: Mark, cells: list[Cell]) -> Move | None:
        """A move over many cells, which leaves ships, pings and land alone."""
        game = self._game
        changing = game.water if mark is Mark.CLEAR else game.open
        chosen = tuple(cell for cell in cells if self._has(changing, cell))
        return Move(mark, chosen) if chosen else None

    def _repaint(self, game: SeatView) -> None:
        self.look = looks_of(game).__getitem__

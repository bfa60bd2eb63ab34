"""The count at the end of a row or a column. Once it is met, a press fills its line with water."""

from collections.abc import Callable

from game.battleship import Cell
from game.battleship.charts import Line
from game.battleship.charts.marks import Standing
from game.language import _, later
from sprites.battleship.board import Board
from sprites.battleship.cells import draw_count
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.roles import Node
from sprites.widgets.widget import Widget

_LEAST_TO_TOUCH = 28
_STANDINGS = {
    Standing.OPEN: later("open"),
    Standing.MET: later("met"),
    Standing.BROKEN: later("broken"),
}


class Count(Widget):
    takes_focus = False

    def __init__(self, line: Line, on_press: Callable[[Line], object]) -> None:
        super().__init__()
        self.line = line
        self.standing = Standing.OPEN
        self._on_press = on_press
        self._plate = Area()

    def place(self, board: Board, depth: float) -> bool:
        """Beyond the edge of `board`. Says whether its line is in view."""
        sea, (upright, index, _ships) = board.cells_area, self.line
        cell = board.cell_area(Cell(index, index))
        edge = 2 + (depth > 30) * 6 + 14 * board.pans
        reach = max(depth, _LEAST_TO_TOUCH)
        if upright:
            self.area = cell._replace(y=sea.y2 + edge, h=reach)
            self._plate = self.area.top(depth)
        else:
            self.area = cell._replace(x=sea.x2 + edge, w=reach)
            self._plate = self.area.left(depth)
        return index in (board.across if upright else board.down).visible

    def describe(self) -> Node:
        name = (
            later("column {index}: count {ships}, {standing}")
            if self.line.upright
            else later("row {index}: count {ships}, {standing}")
        )
        return self.node(
            "button",
            _(
                name,
                index=self.line.index,
                ships=self.line.ships,
                standing=_(_STANDINGS[self.standing]),
            ),
        )

    def on_click(self, at: Point) -> None:
        self._on_press(self.line)

    def draw(self, canvas: Canvas) -> None:
        side, met = min(self._plate[2:]) - 2, self.standing is Standing.MET
        plate = self._plate.middle(side, side)
        if met and self.pointer:
            canvas.box(plate, canvas.theme.button, side / 4)
        draw_count(canvas, plate, self.line.ships, met=met, broken=self.standing is Standing.BROKEN)

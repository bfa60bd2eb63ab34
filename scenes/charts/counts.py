"""The count at the end of a row or a column. Once it is met, a press fills its line with water."""

from collections.abc import Callable

from game.battleship import Cell
from game.battleship.charts import Line
from game.battleship.charts.marks import Standing
from game.language import _, later
from sprites.battleship.board import BAR_ROOM, Board
from sprites.battleship.cells import draw_count
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.roles import Node
from sprites.widgets.widget import Widget

GAP = 2
_PLATE, _LARGEST_PLATE = 0.8, 38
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
        self.in_view = False
        self._on_press = on_press

    def place(self, board: Board, depth: float) -> None:
        """Beyond the edge of `board`."""
        sea, (upright, index, _ships) = board.cells_area, self.line
        cell = board.cell_area(Cell(index, index))
        if upright:
            self.area = cell._replace(y=sea.y2 + GAP + BAR_ROOM * board.across.needed, h=depth)
        else:
            self.area = cell._replace(x=sea.x2 + GAP + BAR_ROOM * board.down.needed, w=depth)
        self.in_view = index in (board.across if upright else board.down).visible

    @property
    def plate(self) -> Area:
        side = min(_PLATE * min(self.area[2:]), _LARGEST_PLATE)
        return self.area.middle(side, side)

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
        plate, met = self.plate, self.standing is Standing.MET
        if met and self.pointer:
            canvas.box(plate, canvas.theme.button, plate.w / 4)
        draw_count(canvas, plate, self.line.ships, met=met, broken=self.standing is Standing.BROKEN)

"""A panel that takes the place of a table's controls, and leaves its board in view."""

from abc import abstractmethod

from scenes.framework.page import inside_margins
from scenes.framework.screen import Screen
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.scales import Space


def side_column(canvas: Canvas) -> Area:
    """On a phone held sideways, what is not the board."""
    area = inside_margins(canvas)
    return area.right(max(236, min(area.w * 0.44, area.w - area.h - Space.TIGHT)))


class Dock(Screen):
    overlay = True
    reviews = False
    """Whether the table under it steps through the game."""

    @abstractmethod
    def height(self, canvas: Canvas, width: float) -> float:
        """Of its content, given this width."""

    def panel(self, canvas: Canvas) -> Area:
        if canvas.low:
            return side_column(canvas)
        area, (across, down) = inside_margins(canvas), self._padding(canvas)
        return area.bottom(self.height(canvas, area.w - 2 * across) + 2 * down)

    def inside(self, canvas: Canvas) -> Area:
        return self.panel(canvas).inset(*self._padding(canvas))

    def draw(self, canvas: Canvas) -> None:
        canvas.end_backdrop()
        canvas.panel(self.panel(canvas))

    def _padding(self, canvas: Canvas) -> tuple[float, float]:
        return (Space.TIGHT, Space.TIGHT) if canvas.compact else (Space.LINE, Space.GAP)

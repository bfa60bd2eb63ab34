"""The frame that full screens share: a way back, a title, and room for the rest."""

from scenes.framework.app import App
from scenes.framework.scene import Scene
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button

GAP = 16
BAR_HEIGHT = 46
MARGINS = (28, 18)


class Page(Scene):
    def __init__(self, app: App, title: str, subtitle: str = "", back: str = "Back") -> None:
        super().__init__(app)
        self.title = title
        self.subtitle = subtitle
        self.back_button = Button(back, "esc", self.back)
        self.header = Area()
        """What is left of the top bar for the title. A subclass may cut from its right end."""

    def lay_out_frame(self, canvas: Canvas, widest: float = 1e4) -> Area:
        """Place the top bar, and return the area under it."""
        area = canvas.area.inset(*MARGINS)
        area = area.middle(min(widest, area.w), area.h)
        self.header = area.take_top(56, GAP)
        self.back_button.area = self.header.take_left(124, 24).middle(124, BAR_HEIGHT)
        return area

    def draw(self, canvas: Canvas) -> None:
        row = Area(self.header)
        row.take_left(canvas.text(self.title, row, 26, bold=True), 14)
        canvas.text(self.subtitle, row.move(0, 3), 16, canvas.theme.quiet)


def draw_figure(
    canvas: Canvas, area: Area, label: str, value: str, color: str | None = None
) -> None:
    """A number under its name."""
    inner = area.middle(area.w - 12, 46)
    canvas.text(label, inner.take_top(18), 13, canvas.theme.quiet, "center")
    canvas.text(value, inner, 21, color, "center", bold=True)

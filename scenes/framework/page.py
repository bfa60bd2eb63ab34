"""The frame that full screens share: the harbour, a way back, a title and a few figures."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _
from scenes.framework.app import App
from scenes.framework.screen import Screen
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, place_row, row_width

_HEADER = 56
_FIGURE_WIDTH = 84


class Figure(NamedTuple):
    label: str
    value: str


def draw_figure(canvas: Canvas, area: Area, figure: Figure) -> None:
    """A number under its name."""
    cut = Cutter(area.middle(area.w, 52))
    canvas.text(figure.label, cut.top(18), Type.CAPTION, canvas.theme.quiet, "center")
    canvas.text(figure.value, cut.rest, Type.HEADING, align="center")


def inside_margins(canvas: Canvas) -> Area:
    return canvas.area.inset(Space.WIDE, Space.GAP)


class Page(Screen):
    def __init__(self, app: App, title: str, subtitle: str = "", back: str | None = None) -> None:
        super().__init__(app)
        self.title = title
        self.subtitle = subtitle
        self.figures: Sequence[Figure] = ()
        self.back_button = Button(back or _("Back"), "esc", self.back)
        self.horizon = 0.0
        self._heading = Area()

    def place_header(self, canvas: Canvas, *, with_button: bool = True) -> Area:
        """Returns the area under it, which is all water."""
        cut = Cutter(inside_margins(canvas))
        header = Cutter(cut.top(_HEADER, Space.WIDE))
        width = self.back_button.width(canvas)
        if with_button:
            self.back_button.area = header.left(width, Space.LINE).middle(width, Space.CONTROL)
        self._heading, self.horizon = header.rest, cut.rest.y - Space.SNUG
        return cut.rest

    def place_footer(self, canvas: Canvas, area: Area, buttons: list[Button]) -> tuple[Area, Area]:
        """Puts `buttons` at the foot of `area`. Returns what is above them, and what is beside."""
        cut = Cutter(area)
        footer = Cutter(cut.bottom(Space.CONTROL, Space.SNUG))
        place_row(
            canvas, buttons, footer.right(min(row_width(canvas, buttons), area.w * 0.6), Space.GAP)
        )
        return cut.rest, footer.rest

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self.horizon)
        _draw_heading(canvas, self._heading, self.title, self.subtitle, tuple(self.figures))


def _draw_heading(
    canvas: Canvas, area: Area, title: str, subtitle: str, figures: tuple[Figure, ...]
) -> None:
    cut = Cutter(area)
    for figure in reversed(figures):
        widths = (
            canvas.text_width(figure.label, Type.CAPTION),
            canvas.text_width(figure.value, Type.HEADING),
        )
        draw_figure(canvas, cut.right(max(_FIGURE_WIDTH, *widths) + 2, Space.GAP), figure)
    cut.left(canvas.text(title, cut.rest, Type.HEADING), Space.SNUG)
    canvas.paragraph(subtitle, cut.rest.move(0, 3), color=canvas.theme.quiet, middle=True)

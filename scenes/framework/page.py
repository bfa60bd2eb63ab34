"""The frame that full screens share: the harbour, a way back, a title and a few figures."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _
from scenes.framework.app import App
from scenes.framework.screen import Screen
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type
from sprites.widgets.controls import Button, place_row, row_width

_HEADER = 56
_FIGURE_WIDTH = 84
_NARROWEST_HEADING = 230


class Figure(NamedTuple):
    label: str
    value: str


def _figure_styles(canvas: Canvas) -> tuple[Style, Style]:
    return (Type.SMALL, Type.SUBHEAD) if canvas.compact else (Type.CAPTION, Type.HEADING)


def draw_figure(canvas: Canvas, area: Area, figure: Figure) -> None:
    """A number under its name."""
    cut, (small, large) = (
        Cutter(area.middle(area.w, 42 if canvas.compact else 52)),
        _figure_styles(canvas),
    )
    with canvas.told_as("text", " ".join(figure), area):
        canvas.text(figure.label, cut.top(18), small, canvas.theme.quiet, "center")
        canvas.text(figure.value, cut.rest, large, align="center")


def inside_margins(canvas: Canvas) -> Area:
    if canvas.compact:
        return canvas.area.inset(Space.SNUG - 2, Space.TIGHT)
    return canvas.area.inset(Space.WIDE, Space.GAP)


class Page(Screen):
    def __init__(self, app: App, title: str, subtitle: str = "", back: str | None = None) -> None:
        super().__init__(app)
        self.title = title
        self.subtitle = subtitle
        self.figures: Sequence[Figure] = ()
        self.back_button = Button(back or _("Back"), "esc", self.back, short="←")
        self.horizon = 0.0
        self._heading = self._figures_row = Area()

    def place_header(self, canvas: Canvas, within: Area | None = None) -> Area:
        """Returns the area under it, which is all water."""
        cut = Cutter(within or inside_margins(canvas))
        height, gap = (Space.CONTROL, Space.TIGHT) if canvas.compact else (_HEADER, Space.WIDE)
        header, width = Cutter(cut.top(height, gap)), self.back_button.width(canvas)
        if self.back_button in self.widgets:
            place = header.left(width, Space.TIGHT if canvas.compact else Space.LINE)
            self.back_button.area = place.middle(width, Space.CONTROL)
        self._heading, self._figures_row = header.rest, Area()
        if self.figures and header.rest.w < _NARROWEST_HEADING:
            self._figures_row = cut.top(40, Space.HAIR).move(0, -Space.HAIR)
        self.horizon = canvas.area.y + 58 if canvas.compact else cut.rest.y - Space.SNUG
        return cut.rest

    def hide_header(self) -> None:
        self._heading = self._figures_row = Area()

    def begin_column(self, canvas: Canvas, pinned: Sequence[Button] = ()) -> Cutter:
        """For a phone: the header, and under it a column that scrolls, above `pinned`."""
        cut = self.column.begin(canvas, Space.CONTROL if pinned else 0)
        self.pinned = list(pinned)
        if pinned:
            place_row(canvas, self.pinned, self.column.foot)
        return Cutter(self.place_header(canvas, cut.rest))

    def place_footer(self, canvas: Canvas, area: Area, buttons: list[Button]) -> tuple[Area, Area]:
        """Puts `buttons` at the foot of `area`. Returns what is above them, and what is beside."""
        cut = Cutter(area)
        footer = Cutter(cut.bottom(Space.CONTROL, Space.SNUG))
        place_row(
            canvas, buttons, footer.right(min(row_width(canvas, buttons), area.w * 0.66), Space.GAP)
        )
        return cut.rest, footer.rest

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self.horizon)
        if not self._heading.w:
            return
        cut, first = Cutter(self._heading), len(canvas.words)
        self._draw_figures(canvas, cut)
        figures, canvas.words[first:] = canvas.words[first:], []
        if canvas.compact:
            self._draw_short_heading(canvas, cut.rest)
        else:
            with canvas.told_as("heading", self.title, cut.rest):
                cut.left(canvas.text(self.title, cut.rest, Type.HEADING), Space.SNUG)
            canvas.paragraph(
                self.subtitle, cut.rest.move(0, 3), color=canvas.theme.quiet, middle=True
            )
        canvas.words += figures[::-1]

    def _draw_short_heading(self, canvas: Canvas, area: Area) -> None:
        """A phone has room for the first two parts of the title and subtitle, one to a line."""
        first, second, *_rest = *self.title.split(" · "), *self.subtitle.split(" · ")
        lines = Cutter(area if second else area.middle(area.w, 26))
        with canvas.told_as("heading", self.title, area):
            canvas.text(first, lines.top(26), Type.SUBHEAD)
        canvas.text(second, lines.rest, Type.SMALL, canvas.theme.quiet)

    def _draw_figures(self, canvas: Canvas, beside_title: Cutter) -> None:
        least, gap = (30, Space.TIGHT) if canvas.compact else (_FIGURE_WIDTH, Space.GAP)
        own_row = self._figures_row.columns(len(self.figures)) if self._figures_row.w else []
        for figure in reversed(self.figures):
            width = max(least, *map(canvas.text_width, figure, _figure_styles(canvas))) + 2
            draw_figure(
                canvas, own_row.pop() if own_row else beside_title.right(width, gap), figure
            )

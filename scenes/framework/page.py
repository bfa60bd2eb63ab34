"""The frame that full screens share: the harbour, a way back, a title and a few figures."""

from collections.abc import Sequence

from game.language import _
from scenes.framework.app import App
from scenes.framework.screen import Screen
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, place_row, row_width
from sprites.widgets.figures import Figure, FigureRow

_HEADER = 56
_FIGURES_ROW = 40
_BUTTON_WIDTH = 110
_NARROWEST_HEADING = 230
_LEAST_TITLE = Type.SUBHEAD._replace(size=15)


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
        self._heading = Area()
        self._figure_row: tuple[FigureRow, Area] | None = None

    def place_header(
        self, canvas: Canvas, within: Area | None = None, buttons: Sequence[Button] = ()
    ) -> Area:
        """With `buttons` at its far end. Returns the area under it, which is all water."""
        cut = Cutter(within or inside_margins(canvas))
        height, gap = (Space.CONTROL, Space.TIGHT) if canvas.compact else (_HEADER, Space.WIDE)
        header, width = Cutter(cut.top(height, gap)), self.back_button.width(canvas)
        if self.back_button in self.widgets:
            place = header.left(width, Space.TIGHT if canvas.compact else Space.LINE)
            self.back_button.area = place.middle(width, Space.CONTROL)
        if buttons:
            width = sum(max(_BUTTON_WIDTH, each.width(canvas) + Space.TIGHT) for each in buttons)
            row = header.right(min(width, header.rest.w * 0.7), Space.SNUG)
            place_row(canvas, list(buttons), row.middle(row.w, Space.CONTROL))
        self._place_figures(canvas, header, cut)
        self.horizon = cut.rest.y - (2 if canvas.compact else Space.SNUG)
        return cut.rest

    def _place_figures(self, canvas: Canvas, header: Cutter, under: Cutter) -> None:
        """Beside the title if they leave it room, or else in a row of their own."""
        rows = [FigureRow(canvas, self.figures, stacked=stacked) for stacked in (False, True)]
        title = canvas.text_width(self._short_heading[0], _LEAST_TITLE) + Space.TIGHT
        room = header.rest.w - title
        crowded = header.rest.w < _NARROWEST_HEADING and len(self.figures) > 1
        if self.figures and (crowded or min(row.width for row in rows) > room):
            own = under.top(_FIGURES_ROW, Space.HAIR).move(0, -Space.HAIR)
            row = next((row for row in rows if row.width <= own.w), rows[1])
            self._figure_row = row, own
        elif self.figures:
            row = next(row for row in rows if row.width <= room)
            wanted = max(map(canvas.text_width, self._short_heading, (Type.SUBHEAD, Type.SMALL)))
            spare = max(0, header.rest.w - Space.SNUG - wanted - row.width)
            airing = min(spare, Space.TIGHT * (len(self.figures) - 1))
            self._figure_row = row, header.right(row.width + airing, Space.TIGHT)
        else:
            self._figure_row = None
        self._heading = header.rest

    def hide_header(self) -> None:
        self._heading = Area()
        self._figure_row = None

    def begin_column(self, canvas: Canvas, pinned: Sequence[Button] = ()) -> Cutter:
        """For a phone: a column that scrolls, while the header and `pinned` stay in place."""
        self.pinned = [button for button in (*pinned, self.back_button) if button in self.widgets]
        if canvas.low:  # it has no height to spare for a foot
            return self.column.begin(canvas, self.place_header(canvas, buttons=pinned))
        cut = Cutter(self.place_header(canvas))
        if pinned:
            place_row(canvas, list(pinned), cut.bottom(Space.CONTROL, Space.GAP))
        return self.column.begin(canvas, cut.rest)

    def place_footer(self, canvas: Canvas, area: Area, buttons: list[Button]) -> tuple[Area, Area]:
        """Puts `buttons` at the foot of `area`. Returns what is above them, and what is beside."""
        cut = Cutter(area)
        footer = Cutter(cut.bottom(Space.CONTROL, Space.SNUG))
        place_row(
            canvas, buttons, footer.right(min(row_width(canvas, buttons), area.w * 0.66), Space.GAP)
        )
        return cut.rest, footer.rest

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self.horizon)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        if not self._heading.w:
            return
        with self.column.staying(canvas):
            self._stills.draw(self._draw_header, canvas)

    def _draw_header(self, canvas: Canvas) -> None:
        (self._draw_short_heading if canvas.compact else self._draw_heading)(canvas)
        if self._figure_row:
            row, area = self._figure_row
            row.draw(canvas, area)

    def _draw_heading(self, canvas: Canvas) -> None:
        cut = Cutter(self._heading)
        with canvas.told_as("heading", self.title, cut.rest):
            cut.left(canvas.text(self.title, cut.rest, Type.HEADING), Space.SNUG)
        canvas.paragraph(self.subtitle, cut.rest.move(0, 3), color=canvas.theme.quiet, middle=True)

    @property
    def _short_heading(self) -> list[str]:
        """A phone has room for the first two parts of the title and subtitle, one to a line."""
        return [*self.title.split(" · "), *self.subtitle.split(" · ")][:2]

    def _draw_short_heading(self, canvas: Canvas) -> None:
        (first, second), area = self._short_heading, self._heading
        lines = Cutter(area if second else area.middle(area.w, 26))
        with canvas.told_as("heading", self.title, area):
            canvas.text(first, lines.top(26), Type.SUBHEAD)
        canvas.text(second, lines.rest, Type.SMALL, canvas.theme.quiet)

"""A page that explains something, says how it stands, and has a few buttons."""

from collections.abc import Sequence

from scenes.framework.app import App
from scenes.framework.page import Page
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type
from sprites.widgets.controls import Button, place_row

_WIDEST = 680


class NoticePage(Page):
    def __init__(self, app: App, title: str, back: str | None = None) -> None:
        super().__init__(app, title, back=back)
        self.status, self.troubled = "", False
        """It is under the buttons, so that none moves as it changes."""
        self._paragraphs: Sequence[str] = ()
        self._buttons: Sequence[Button] = ()
        self._places: list[Area] = []

    def show(self, paragraphs: Sequence[str], buttons: Sequence[Button]) -> None:
        """The first of each leads."""
        self._paragraphs, self._buttons = list(filter(None, paragraphs)), buttons
        self.widgets = [*buttons, self.back_button]
        if self.focus not in self.widgets:
            self.focus = next((each for each in buttons if each.primary), self.back_button)

    def fail(self, problem: str) -> None:
        """Of something that was asked for here. The player may have gone on by now."""
        self.status, self.troubled = problem, True
        if self.app.scenes.top is not self:
            self.app.toast.show(problem)

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut = self.begin_column(canvas)
            self._place(canvas, cut)
            self.column.end(cut)
            return
        area = self.place_header(canvas)
        cut = Cutter(area.middle(_WIDEST, area.h))
        cut.top(max(0, area.h - 420) / 3)
        self._place(canvas, cut)

    def _place(self, canvas: Canvas, cut: Cutter) -> None:
        margin = Space.SNUG if canvas.compact else Space.LINE
        heights = [
            canvas.paragraph_height(text, cut.rest.w - 2 * margin, _style(canvas, index)) + 1
            for index, text in enumerate(self._paragraphs)
        ]
        cut.top(Space.HAIR)
        height = sum(heights) + Space.TIGHT * (len(heights) - 1) + 2 * margin
        self._card = cut.top(height, Space.SNUG)
        inside = Cutter(self._card.inset(margin))
        self._places = [inside.top(each, Space.TIGHT) for each in heights]
        rows = [[each] for each in self._buttons]
        if not canvas.tall:
            rows = [row for row in (rows[0] if rows else [], list(self._buttons[1:])) if row]
        for row in rows:
            leads = row[0].primary and not canvas.low
            area = cut.top(Space.LARGE_CONTROL if leads else Space.CONTROL, Space.TIGHT)
            place_row(canvas, row, area)
        height = canvas.paragraph_height(self.status, cut.rest.w - 2 * margin, Type.CAPTION)
        self._status_area = cut.top(height + 2 * Space.TIGHT).inset(margin, Space.HAIR)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme = canvas.theme
        canvas.panel(self._card)
        for index, (text, area) in enumerate(zip(self._paragraphs, self._places, strict=True)):
            canvas.paragraph(text, area, _style(canvas, index), theme.quiet if index else None)
        with canvas.told_as("status", self.status, self._status_area):
            color = theme.bad if self.troubled else theme.text
            canvas.paragraph(self.status, self._status_area, Type.CAPTION, color, "center")


def _style(canvas: Canvas, index: int) -> Style:
    if canvas.compact:
        return Type.CAPTION if index else Type.BODY
    return Type.BODY if index else Type.LEAD

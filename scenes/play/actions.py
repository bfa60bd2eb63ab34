"""A list of things to do, in a pause or behind More. It hides the table, whose clock stands."""

from scenes.framework.app import App
from scenes.framework.screen import Screen
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button

_WIDTH = 400
_PITCH = Space.CONTROL + Space.TIGHT


class ActionsScene(Screen):
    def __init__(self, app: App, title: str, about: str, back: str, buttons: list[Button]) -> None:
        super().__init__(app)
        self.title, self._about = title, about
        self.widgets = [Button(back, "esc", self.back, primary=True), *buttons]
        self.focus = self.widgets[0]

    @property
    def is_dialog(self) -> bool:
        return True

    def layout(self, canvas: Canvas) -> None:
        first, *others = self.widgets
        columns = 4 if canvas.low else 2 if canvas.tall else 1
        margin = Space.SNUG if canvas.compact else Space.WIDE
        rows = -(-len(others) // columns)
        whole = self.column.begin(canvas)
        width = whole.rest.w if canvas.compact else _WIDTH
        about = canvas.paragraph_height(self._about, width - 2 * margin, Type.CAPTION)
        height = (rows + 2) * _PITCH + about + 2 * margin
        whole.top(max(0, canvas.area.h - 2 * Space.TIGHT - height) / 2)
        self._card = whole.top(height).middle(width, height)
        self.column.end(whole)
        cut = Cutter(self._card.inset(margin))
        self._head, self._words = cut.top(Space.CONTROL), cut.top(about, Space.GAP)
        first.area = cut.top(Space.CONTROL, Space.TIGHT)
        for row in range(rows):
            pair = others[row * columns : (row + 1) * columns]
            places = cut.top(Space.CONTROL, Space.TIGHT).columns(len(pair), Space.TIGHT)
            for widget, place in zip(pair, places, strict=True):
                widget.area = place

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, canvas.area.y + canvas.area.h * 0.6, sunset=True)
        canvas.panel(self._card)
        with canvas.told_as("heading", self.title, self._head):
            canvas.text(self.title, self._head, Type.HEADING, align="center")
        canvas.paragraph(self._about, self._words, Type.CAPTION, canvas.theme.quiet, "center")

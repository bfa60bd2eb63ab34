"""The pause screen. It hides the table, since the clock has stopped."""

from game.language import _
from scenes.framework.app import App
from scenes.framework.screen import Screen
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button

_WIDTH = 400
_HEAD = 96


class PauseScene(Screen):
    def __init__(self, app: App, about: str, small_print: str, buttons: list[Button]) -> None:
        super().__init__(app)
        self._about, self._small_print = about, small_print
        self.widgets = [Button(_("Resume"), "esc", self.back, primary=True), *buttons]
        self.focus = self.widgets[0]

    def layout(self, canvas: Canvas) -> None:
        height = len(self.widgets) * (Space.CONTROL + Space.TIGHT) + _HEAD + 4 * Space.LINE
        self._card = canvas.area.middle(_WIDTH, height)
        cut = Cutter(self._card.inset(Space.WIDE, Space.LINE))
        self._head = cut.top(_HEAD)
        for widget in self.widgets:
            widget.area = cut.top(Space.CONTROL, Space.TIGHT)
        self._foot = cut.rest

    def draw(self, canvas: Canvas) -> None:
        quiet, cut = canvas.theme.quiet, Cutter(self._head)
        draw_scenery(canvas, canvas.area.y + canvas.area.h * 0.6, sunset=True)
        canvas.panel(self._card)
        canvas.text(_("Paused"), cut.top(Space.CONTROL), Type.HEADING, align="center")
        canvas.paragraph(self._about, cut.rest, color=quiet, align="center")
        canvas.paragraph(self._small_print, self._foot, Type.CAPTION, quiet, "center", middle=True)

"""What stands before and after each of two players' placing, so that neither sees the other's."""

from collections.abc import Callable

from game.language import _
from scenes.framework.app import App
from scenes.framework.guard import PressGuard
from scenes.framework.page import inside_margins
from scenes.framework.screen import Screen
from sprites.battleship.ships import draw_warship
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Input, Key, Press

DEAF_SECONDS = 0.5


class CoverScene(Screen):
    holds_game = True

    def __init__(
        self,
        app: App,
        words: str,
        label: str,
        lift: Callable[[], object],
        bookmark: Callable[[], str],
        *,
        placed: bool,
    ) -> None:
        """No game is saved yet, so leaving drops any fleet that has been `placed`."""
        super().__init__(app)
        self.title = self._words = words
        self._bookmark = bookmark
        self._guard = PressGuard(app.now, DEAF_SECONDS)
        self.focus = self._lift = Button(label, "enter", lift, primary=True)
        self._leave = Button(_("Menu"), "m", app.scenes.go_home)
        self._leave.cost = _("the placing is lost") if placed else ""
        self.widgets = [self._lift, self._leave]

    @property
    def bookmark(self) -> str:
        return self._bookmark()

    def back(self) -> None:
        """Behind a cover is someone's fleet, so there is no way back."""

    def handle(self, event: Input) -> None:
        # Nothing that is still being pressed or drummed on may lift it.
        if not (isinstance(event, Key | Press) and self._guard.swallows_press(self.app.now)):
            super().handle(event)

    def layout(self, canvas: Canvas) -> None:
        area = inside_margins(canvas)
        cut = Cutter(area.middle(min(area.w, 760), min(area.h, 600)))
        width = min(area.w, 400)
        self._leave.area = cut.bottom(Space.CONTROL, Space.TIGHT).middle(width, Space.CONTROL)
        self._lift.area = cut.bottom(Space.LARGE_CONTROL, Space.SNUG).middle(
            width, Space.LARGE_CONTROL
        )
        self._text = cut.bottom(
            64 if canvas.low else 110, Space.WIDE if canvas.low else 2 * Space.WIDE
        )
        self._ship = cut.rest

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, self._ship.y2 - Space.GAP)
        draw_warship(canvas, self._ship)
        canvas.paragraph(
            self._words,
            self._text,
            Type.SUBHEAD if canvas.compact else Type.HEADING,
            align="center",
            middle=True,
        )

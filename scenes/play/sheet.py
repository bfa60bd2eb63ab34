"""An overlay along the bottom. The table makes room for it, so the whole board stays in view."""

from typing import TYPE_CHECKING, Any

from scenes.framework.scene import Scene
from scenes.screens.page import BAR_HEIGHT, MARGINS
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button

if TYPE_CHECKING:
    from scenes.play.frame import PlayScene


class Sheet(Scene):
    overlay = True
    height = 204

    def __init__(self, table: "PlayScene[Any]") -> None:
        super().__init__(table.app)
        self.table = table
        self.buttons: list[Button] = []
        self.body = Area()

    def layout(self, canvas: Canvas) -> None:
        self._area = canvas.area.inset(*MARGINS).take_bottom(self.height)
        self.body = self._area.inset(20, 16)
        places = self.body.take_bottom(BAR_HEIGHT, 12).columns(len(self.buttons), 10)
        for button, place in zip(self.buttons, places, strict=True):
            button.area = place
        self.widgets = list(self.buttons)

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self._area)
        canvas.box(self._area, canvas.theme.quiet, 16, 1.5)

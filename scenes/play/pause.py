"""The pause overlay."""

from functools import partial
from typing import TYPE_CHECKING, Any

from scenes import catalog
from scenes.framework.scene import Scene
from scenes.screens.options import OptionsScene
from sprites.render.canvas import Canvas
from sprites.widgets.controls import Button

if TYPE_CHECKING:
    from scenes.play.frame import PlayScene


class PauseScene(Scene):
    overlay = True

    def __init__(self, table: "PlayScene[Any]") -> None:
        super().__init__(app := table.app)
        self._table = table
        game, mode, _, _ = table.session.heading
        self.widgets = [
            Button("Resume", "esc", self.back, primary=True),
            Button("Restart (counts as help)", "r", self._restart),
            Button("New game", "n", partial(catalog.set_up, app, game, mode)),
            Button("Export the record", "e", lambda: app.toast.show(table.session.export())),
            Button("Options", "o", lambda: app.scenes.push(OptionsScene(app))),
            Button("Menu", "m", app.scenes.go_home),
        ]
        self.focus = self.widgets[0]

    def layout(self, canvas: Canvas) -> None:
        self._card = canvas.area.middle(380, 494)
        places = self._card.inset(28).take_bottom(338).rows(len(self.widgets), 10)
        for widget, place in zip(self.widgets, places, strict=True):
            widget.area = place

    def draw(self, canvas: Canvas) -> None:
        inner, quiet = self._card.inset(28, 24), canvas.theme.quiet
        canvas.shade()
        canvas.panel(self._card, radius=20)
        canvas.text("Paused", inner.take_top(40, 4), 28, align="center", bold=True)
        canvas.text(self._table.session.heading.setup, inner.take_top(22), 15, quiet, "center")
        canvas.paragraph(f"Seed {self._table.game.seed}", inner.take_top(36), 15, quiet, "center")

    def _restart(self) -> None:
        self.back()
        self._table.go_back_to(0)

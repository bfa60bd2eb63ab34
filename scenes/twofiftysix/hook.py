"""The game total, as the crate on the hook. It can be dragged to a barge."""

from collections.abc import Callable

from sprites.render.layout import Point
from sprites.widgets.inputs import Press
from sprites.widgets.widget import Widget


class Hook(Widget):
    takes_focus = False
    takes_drags = True

    def __init__(self, on_drop: Callable[[Point], object]) -> None:
        super().__init__()
        self._on_drop = on_drop
        self._at: Point | None = None

    @property
    def dragged_to(self) -> Point | None:
        return self._at if self.pressed else None

    def on_press(self, press: Press) -> None:
        self._at = None

    def on_drag(self, at: Point) -> None:
        self._at = at

    def on_release(self, at: Point) -> None:
        self._on_drop(at)
        self._at = None

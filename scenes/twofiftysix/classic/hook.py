"""The game total, as the crate on the hook. It can be dragged to a buffer."""

from collections.abc import Callable

from scenes.twofiftysix.crane import Crane
from sprites.render.layout import Point
from sprites.widgets.widget import Widget


class Hook(Widget):
    takes_focus = False
    takes_drags = True

    def __init__(self, crane: Crane, on_drop: Callable[[Point], object]) -> None:
        super().__init__()
        self._crane, self._on_drop = crane, on_drop

    def on_drag(self, at: Point) -> None:
        self._crane.dragged_to = at

    def on_release(self, at: Point) -> None:
        self._crane.dragged_to = at
        self._on_drop(at)
        self._crane.dragged_to = None

    def on_cancel(self) -> None:
        self._crane.dragged_to = None

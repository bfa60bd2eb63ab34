"""A grid of things to choose one from, by mouse or by the arrows."""

from collections.abc import Callable

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.widgets.inputs import ARROWS, Key
from sprites.widgets.widget import Widget


class Picker(Widget):
    def __init__(
        self,
        columns: int,
        draw_item: Callable[[Canvas, int, Area], None],
        on_move: Callable[[int], object],
        on_click: Callable[[int], object],
    ) -> None:
        """`on_move` is given how many items on an arrow key leads."""
        super().__init__()
        self.columns = columns
        self.places: dict[int, Area] = {}
        self._draw_item = draw_item
        self._on_move = on_move
        self._on_click = on_click

    def item_at(self, at: Point | None) -> int | None:
        return next((item for item, place in self.places.items() if place.holds(at)), None)

    def on_key(self, key: Key) -> bool:
        if key.name in ARROWS:
            across, down = ARROWS[key.name]
            self._on_move(across + down * self.columns)
        return key.name in ARROWS

    def on_click(self, at: Point) -> None:
        if (item := self.item_at(at)) is not None:
            self._on_click(item)

    def draw(self, canvas: Canvas) -> None:
        for item, place in self.places.items():
            self._draw_item(canvas, item, place)

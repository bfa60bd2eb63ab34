"""A grid of things to choose one from, by mouse or by the arrows."""

from collections.abc import Callable

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.roles import Node
from sprites.widgets.inputs import ARROWS, Key
from sprites.widgets.widget import Widget


class Picker(Widget):
    def __init__(
        self,
        columns: int,
        draw_item: Callable[[Canvas, int, Area], None],
        on_move: Callable[[int], object],
        on_click: Callable[[int], object],
        name_of: Callable[[int], str],
    ) -> None:
        """`on_move` is given how many items on an arrow key leads."""
        super().__init__()
        self.columns = columns
        self.places: dict[int, Area] = {}
        self._draw_item = draw_item
        self._on_move = on_move
        self._on_click = on_click
        self._name_of = name_of
        self.current = 0

    @property
    def focus_area(self) -> Area:
        return self.places.get(self.current, self.area)

    def describe(self) -> Node:
        items = (
            Node(
                "button", self._name_of(item), place, focused=self.focused and item == self.current
            )
            for item, place in self.places.items()
        )
        return self.node("group", self.name, items)

    def part_at(self, at: Point) -> object:
        return self.item_at(at)

    def focus_on(self, at: Point) -> None:
        if (item := self.item_at(at)) is not None:
            self._on_move(item - self.current)

    def item_at(self, at: Point | None) -> int | None:
        return next((item for item, place in self.places.items() if place.holds(at)), None)

    def on_key(self, key: Key) -> bool:
        steps = {name: across + down * self.columns for name, (across, down) in ARROWS.items()}
        steps |= {"home": min(self.places) - self.current, "end": max(self.places) - self.current}
        if key.name in steps:
            self._on_move(steps[key.name])
        return key.name in steps

    def on_click(self, at: Point) -> None:
        if (item := self.item_at(at)) is not None:
            self._on_click(item)

    def draw(self, canvas: Canvas) -> None:
        for item, place in self.places.items():
            self._draw_item(canvas, item, place)

"""A window onto a longer run of things, and a list that uses one."""

from collections.abc import Callable
from typing import cast

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.roles import Node
from sprites.widgets.inputs import Key, Press, Wheel
from sprites.widgets.widget import Widget


class Scroll:
    """Shows `shown` of `total` items from `first`, with a bar when that is not all of them."""

    def __init__(self, total: int, *, upright: bool) -> None:
        self.total = total
        self.shown = total
        self.first = 0
        self.track = Area()
        self._axis = int(upright)

    @property
    def needed(self) -> bool:
        return self.shown < self.total

    @property
    def visible(self) -> range:
        return range(self.first, self.first + self.shown)

    def fit(self, room: int, track: Area) -> None:
        self.shown, self.track = max(0, min(self.total, room)), track
        self.move(0)

    def move(self, steps: int) -> None:
        self.first = max(0, min(self.total - self.shown, self.first + steps))

    def reveal(self, index: int, margin: int = 0) -> None:
        margin = min(margin, (self.shown - 1) // 2)
        self.move(min(0, index - margin - self.first))
        self.move(max(0, index + margin + 1 - self.visible.stop))

    def grabs(self, at: Point) -> bool:
        return self.needed and self.track.inset(-4).holds(at)

    def drag(self, at: Point) -> None:
        along = (at[self._axis] - self.track[self._axis]) / self.track[2 + self._axis]
        self.move(round(along * self.total - self.shown / 2) - self.first)

    def draw(self, canvas: Canvas) -> None:
        if not self.needed:
            return
        length = self.track[2 + self._axis]
        size = max(20, length * self.shown / self.total)
        start = (length - size) * self.first / (self.total - self.shown)
        x, y, width, height = self.track
        thumb = Area(x, y + start, width, size) if self._axis else Area(x + start, y, size, height)
        canvas.box(self.track, canvas.theme.button, 4)
        canvas.box(thumb, canvas.theme.quiet, 4)


class ListView(Widget):
    """Rows that are drawn on demand, so a list of ten thousand costs no more than one of ten."""

    row_height = 40

    def __init__(
        self,
        total: int,
        draw_row: Callable[[Canvas, int, Area], None],
        on_pick: Callable[[int], object],
        name_of: Callable[[int], str],
    ) -> None:
        super().__init__()
        self.scroll = Scroll(total, upright=True)
        self.current: int | None = None
        self._draw_row = draw_row
        self._on_pick = on_pick
        self._name_of = name_of
        self._dragging = False
        self._grip = (0.0, 0)
        """Where a press began, and which row was first then."""

    @staticmethod
    def pitch(canvas: Canvas) -> int:
        return 48 if canvas.compact else 40

    def describe(self) -> Node:
        rows = (
            Node(
                "button",
                self._name_of(n),
                self.row_area(n),
                focused=self.focused and n == self.current,
            )
            for n in self.scroll.visible
        )
        return self.node("group", self.name, rows)

    def part_at(self, at: Point) -> object:
        return next((n for n in self.scroll.visible if self.row_area(n).holds(at)), None)

    def focus_on(self, at: Point) -> None:
        self.current = cast(int | None, self.part_at(at))

    def place(self, area: Area, canvas: Canvas) -> None:
        self.area, self.row_height = area, self.pitch(canvas)
        self.scroll.fit(int(area.h // self.row_height), area.right(7))
        self.takes_drags = self.scroll.needed

    def point_to(self, index: int | None) -> None:
        self.current = index
        if index is not None:
            self.scroll.reveal(index)

    def row_area(self, index: int) -> Area:
        top = self.area.y + (index - self.scroll.first) * self.row_height
        width = self.area.w - (14 if self.scroll.needed else 0)
        return Area(self.area.x, top, width, self.row_height - 4)

    def on_focus(self) -> None:
        if self.current is None and self.scroll.total:
            self.current = self.scroll.first

    def on_key(self, key: Key) -> bool:
        if self.current is None:
            return False
        if key.name in ("enter", "space"):
            self._on_pick(self.current)
            return True
        page, whole = self.scroll.shown, self.scroll.total
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "home": -whole,
            "end": whole,
        }
        step = steps.get(key.name, 0)
        before = self.current
        self.point_to(max(0, min(self.scroll.total - 1, before + step)))
        return self.current != before

    def on_press(self, press: Press) -> None:
        super().on_press(press)
        self._dragging, self._grip = self.scroll.grabs(press.at), (press.at[1], self.scroll.first)
        self.on_drag(press.at)

    def on_drag(self, at: Point) -> None:
        if self._dragging:
            self.scroll.drag(at)
        elif rows := round((self._grip[0] - at[1]) / self.row_height):
            self.scroll.move(self._grip[1] + rows - self.scroll.first)

    def on_click(self, at: Point) -> None:
        if not self._dragging and self.scroll.first == self._grip[1]:
            self._on_pick(cast(int, self.part_at(at)))

    def on_wheel(self, wheel: Wheel) -> None:
        self.scroll.move(2 * wheel.down)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        for index in self.scroll.visible:
            row, current = self.row_area(index), index == self.current
            canvas.panel(row, self.lit(canvas, theme.button if current else theme.slot, row), 8)
            if current:
                canvas.box(row, theme.text if self.focused else theme.accent, 8, 2)
            self._draw_row(canvas, index, row.inset(12, 0))
        self.scroll.draw(canvas)

"""Buttons, and controls that choose among values."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.theme import Color
from sprites.widgets.inputs import ARROWS, Key
from sprites.widgets.widget import RADIUS, Widget

T = TypeVar("T")

_KEY_LABELS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


def _key_label(key: str) -> str:
    return _KEY_LABELS.get(key) or key.title()


def keycap_width(canvas: Canvas, key: str) -> float:
    return max(22, canvas.text_width(_key_label(key), 12, bold=True) + 13)


def draw_keycap(canvas: Canvas, key: str, row: Area, color: Color) -> None:
    """Draw a key at the right end of `row`, and cut it off the row."""
    width = keycap_width(canvas, key)
    cap = row.take_right(width, 6).middle(width, 22)
    canvas.box(cap, color, 6, 1)
    canvas.text(_key_label(key), cap, 12, color, "center", bold=True)


class Button(Widget):
    focus_on_click = False

    def __init__(
        self, label: str, key: str, action: Callable[[], object], *, primary: bool = False
    ) -> None:
        super().__init__()
        self.label = label
        self.key = key
        self.action = action
        self.primary = primary
        self.detail = ""
        """A second, quieter line."""
        self.repeats = False
        """Whether holding its key presses it again and again."""

    def on_click(self, at: Point) -> None:
        self.action()

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self.refusal:
            fill, color, quiet = theme.slot, theme.disabled, theme.disabled
        elif self.primary:
            fill, color, quiet = theme.action, theme.ink, theme.ink
        else:
            fill, color, quiet = theme.button, theme.text, theme.quiet
        canvas.panel(self.area, self.lit(canvas, fill), RADIUS)
        row = self.area.inset(12, 0).move(0, 1 if self.pressed and self.pointer else 0)
        row.take_left(3)
        draw_keycap(canvas, self.key, row, quiet)
        if self.detail:
            row = row.middle(row.w, 40)
            canvas.text(self.detail, row.take_bottom(18), 13, quiet)
        canvas.text(self.label, row, 16, color, bold=True)
        self.draw_focus(canvas)


class Choice(Widget, Generic[T]):
    """A few values side by side."""

    def __init__(
        self, labels: Mapping[T, str], value: T, on_change: Callable[[T], object] = lambda _: None
    ) -> None:
        super().__init__()
        self.labels = labels
        self.value = value
        self._on_change = on_change

    def on_key(self, key: Key) -> bool:
        if key.name not in ("left", "right", "space"):
            return False
        values = list(self.labels)
        index = values.index(self.value) if self.value in values else -1
        self._choose(values[(index + (-1 if key.name == "left" else 1)) % len(values)])
        return True

    def on_click(self, at: Point) -> None:
        self._choose(min(self.parts(), key=lambda part: abs(part[1].centerx - at[0]))[0])

    def parts(self) -> list[tuple[T, Area]]:
        return list(zip(self.labels, self.area.inset(3).columns(len(self.labels), 3), strict=True))

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.panel(self.area, theme.slot, RADIUS)
        for value, part in self.parts():
            chosen = value == self.value
            canvas.box(part, self.lit(canvas, theme.button if chosen else theme.slot, part), 8)
            if chosen:
                canvas.box(part, theme.accent, 8, 1.5)
            color = theme.text if chosen else theme.quiet
            canvas.text(self.labels[value], part.inset(6, 0), 16, color, "center", bold=chosen)
        self.draw_focus(canvas)

    def _choose(self, value: T) -> None:
        self.value = value
        self._on_change(value)


def draw_steppers(canvas: Canvas, widget: Widget, ends: dict[int, Area], signs: str) -> None:
    for end, sign in zip(ends.values(), signs, strict=True):
        canvas.box(end, widget.lit(canvas, canvas.theme.button, end), 8)
        canvas.text(sign, end, 17, align="center", bold=True)


class Spinner(Choice[T]):
    """One value at a time, for lists too long to show side by side."""

    def on_click(self, at: Point) -> None:
        self.on_key(Key("left" if at[0] < self.area.centerx else "right"))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.area, canvas.theme.slot, RADIUS)
        row = self.area.inset(3)
        draw_steppers(canvas, self, {-1: row.take_left(40, 6), 1: row.take_right(40, 6)}, "←→")
        canvas.text(self.labels[self.value], row, 16, align="center", bold=True)
        self.draw_focus(canvas)


class Slider(Widget):
    """A percentage, in steps of ten."""

    def __init__(self, value: int, on_change: Callable[[int], object]) -> None:
        super().__init__()
        self.value = value
        self._on_change = on_change

    @property
    def _track(self) -> Area:
        return Area(self.area.x + 22, self.area.centery - 3, self.area.w - 104, 6)

    def on_key(self, key: Key) -> bool:
        step = ARROWS.get(key.name, (0, 0))[0]
        self._set(self.value + 10 * step)
        return bool(step)

    def on_press(self, at: Point) -> None:
        self.on_drag(at)

    def on_drag(self, at: Point) -> None:
        self._set(10 * round(10 * (at[0] - self._track.x) / self._track.w))

    def draw(self, canvas: Canvas) -> None:
        theme, track = canvas.theme, self._track
        canvas.panel(self.area, theme.slot, RADIUS)
        canvas.box(track, theme.disabled, 3)
        filled = track.take_left(track.w * self.value / 100)
        canvas.box(filled, theme.accent, 3)
        knob = Area(filled.midright, (0, 0)).middle(20, 20)
        canvas.box(knob.inset(-2 if self.pointer else 0), self.lit(canvas, theme.accent), 12)
        canvas.text(f"{self.value}%", self.area.inset(14, 0), 16, align="right", bold=True)
        self.draw_focus(canvas)

    def _set(self, value: int) -> None:
        value = max(0, min(100, value))
        if value != self.value:
            self.value = value
            self._on_change(value)

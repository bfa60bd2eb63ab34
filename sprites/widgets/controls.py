"""Buttons, and controls that choose among values."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from game.language import _, later
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter, Point
from sprites.render.scales import Space, Type
from sprites.render.theme import Color, mix
from sprites.widgets.inputs import ARROWS, Key, Press
from sprites.widgets.widget import RADIUS, Widget

T = TypeVar("T")

_KEY_SIGNS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
# Translators: as printed on the keyboard.
_KEY_NAMES = {
    "enter": later("Enter"), "esc": later("Esc"), "tab": later("Tab"), "delete": later("Del"),
    "pageup": later("PgUp"), "pagedown": later("PgDn"),
}  # fmt: skip


def key_label(key: str) -> str:
    return _(_KEY_NAMES[key]) if key in _KEY_NAMES else _KEY_SIGNS.get(key, key.upper())


class Button(Widget):
    focus_on_click = False

    def __init__(
        self,
        label: str,
        key: str,
        action: Callable[[], object],
        *,
        primary: bool = False,
        detail: str = "",
        repeats: bool = False,
    ) -> None:
        """`detail` is a second, quieter line. With `repeats`, a held key presses it again."""
        super().__init__()
        self.label = label
        self.key = key
        self.action = action
        self.primary = primary
        self.detail = detail
        self.repeats = repeats

    def width(self, canvas: Canvas) -> float:
        """What it takes to show the label at full size."""
        key = canvas.text_width(key_label(self.key), Type.KEY)
        return canvas.text_width(self.label, Type.LABEL) + key + 2 * Space.GAP + Space.SNUG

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
        face = self.area.move(0, 1) if self.pressed and self.pointer else self.area
        _draw_plate(canvas, self.area, self.lit(canvas, fill), bool(self.refusal))
        _draw_words(canvas, face, self.label, self.detail, self.key, color, quiet)
        self.draw_focus(canvas)


def _draw_plate(canvas: Canvas, area: Area, fill: Color, outlined: bool) -> None:
    canvas.panel(area, fill, RADIUS)
    if outlined:
        canvas.box(area, mix(canvas.theme.slot, canvas.theme.disabled, 0.3), RADIUS, 1)


def _draw_words(
    canvas: Canvas, area: Area, label: str, detail: str, key: str, color: Color, quiet: Color
) -> None:
    cut = Cutter(area.inset(Space.SNUG + 2, 0))
    cut.right(canvas.text(key_label(key), cut.rest, Type.KEY, quiet, "right"), Space.TIGHT)
    if detail:
        lines = cut.rest.middle(cut.rest.w, 2 * Space.LINE)
        canvas.text(label, lines.top(Space.LINE), Type.SUBHEAD, color)
        canvas.text(detail, lines.bottom(Space.LINE - 2), Type.CAPTION, quiet)
    else:
        canvas.text(label, cut.rest, Type.LABEL, color)


def place_row(canvas: Canvas, buttons: list[Button], row: Area) -> None:
    """Fill `row`, giving each button a share by the length of its label."""
    places = row.columns([button.width(canvas) for button in buttons], Space.TIGHT)
    for button, place in zip(buttons, places, strict=True):
        button.area = place


def row_width(canvas: Canvas, buttons: list[Button]) -> float:
    return sum(button.width(canvas) + Space.TIGHT for button in buttons)


class Choice(Widget, Generic[T]):
    """A few values side by side."""

    def __init__(
        self,
        labels: Mapping[T, str],
        value: T,
        on_change: Callable[[T], object] = lambda value: None,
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
        self._choose(min(self.parts(), key=lambda part: abs(part[1].centre[0] - at[0]))[0])

    def parts(self) -> list[tuple[T, Area]]:
        return list(zip(self.labels, self.area.inset(3).columns(len(self.labels), 3), strict=True))

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.panel(self.area, theme.slot, RADIUS)
        for value, part in self.parts():
            chosen = value == self.value
            canvas.box(part, self.lit(canvas, theme.button if chosen else theme.slot, part), 9)
            if chosen:
                canvas.box(part, theme.accent, 9, 1.5)
            style, color = (Type.LABEL, theme.text) if chosen else (Type.BODY, theme.quiet)
            canvas.text(self.labels[value], part.inset(Space.HAIR, 0), style, color, "center")
        self.draw_focus(canvas)

    def _choose(self, value: T) -> None:
        self.value = value
        self._on_change(value)


def draw_steppers(canvas: Canvas, widget: Widget, ends: list[Area], signs: str) -> None:
    for end, sign in zip(ends, signs, strict=True):
        canvas.box(end, widget.lit(canvas, canvas.theme.button, end), 9)
        canvas.text(sign, end, Type.LABEL, align="center")


class Spinner(Choice[T]):
    """One value at a time, for lists too long to show side by side."""

    def on_click(self, at: Point) -> None:
        self.on_key(Key("left" if at[0] < self.area.centre[0] else "right"))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.area, canvas.theme.slot, RADIUS)
        cut = Cutter(self.area.inset(3))
        draw_steppers(canvas, self, [cut.left(Space.CONTROL), cut.right(Space.CONTROL)], "←→")
        canvas.text(self.labels[self.value], cut.rest, Type.LABEL, align="center")
        self.draw_focus(canvas)


class Slider(Widget):
    """A percentage, in steps of ten."""

    def __init__(self, value: int, on_change: Callable[[int], object]) -> None:
        super().__init__()
        self.value = value
        self._on_change = on_change

    @property
    def _track(self) -> Area:
        return Area(self.area.x + 22, self.area.centre[1] - 3, self.area.w - 104, 6)

    def on_key(self, key: Key) -> bool:
        step = ARROWS.get(key.name, (0, 0))[0]
        self._set(self.value + 10 * step)
        return bool(step)

    def on_press(self, press: Press) -> None:
        self.on_drag(press.at)

    def on_drag(self, at: Point) -> None:
        self._set(10 * round(10 * (at[0] - self._track.x) / self._track.w))

    def draw(self, canvas: Canvas) -> None:
        theme, track = canvas.theme, self._track
        canvas.panel(self.area, theme.slot, RADIUS)
        canvas.box(track, theme.disabled, 3)
        filled = track.left(track.w * self.value / 100)
        canvas.box(filled, theme.accent, 3)
        knob = filled.right(0).middle(20, 20)
        canvas.box(knob.inset(-2 if self.pointer else 0), self.lit(canvas, theme.accent), 12)
        canvas.text(f"{self.value}%", self.area.inset(Space.GAP, 0), Type.LABEL, align="right")
        self.draw_focus(canvas)

    def _set(self, value: int) -> None:
        value = max(0, min(100, value))
        if value != self.value:
            self.value = value
            self._on_change(value)

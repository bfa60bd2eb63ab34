"""Buttons, and controls that choose among values."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar, cast

from game.language import _, later
from sprites.render.canvas import Align, Canvas
from sprites.render.layout import Area, Cutter, Point
from sprites.render.roles import Node
from sprites.render.scales import Space, Type
from sprites.render.theme import Color, mix
from sprites.widgets.inputs import ARROWS, SLIP, Key, Press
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
        short: str = "",
    ) -> None:
        """`detail` is a second, quieter line. With `repeats`, a held key presses it again.

        `short` is drawn on a phone, in place of the label.
        """
        super().__init__()
        self.short = short
        self.cost = ""
        """What pressing it would cost, which it says under its label."""
        self.label = label
        self.key = key
        self.action = action
        self.primary = primary
        self.detail = detail
        self.repeats = repeats

    def width(self, canvas: Canvas) -> float:
        """What it takes to show the label at full size."""
        label, key = self._shown(canvas)
        words = max(canvas.text_width(label, Type.LABEL), canvas.text_width(self.cost, Type.SMALL))
        if key:
            return words + canvas.text_width(key, Type.KEY) + 2 * Space.GAP + Space.SNUG
        return max(Space.CONTROL, words + (Space.SNUG if canvas.compact else 2 * Space.GAP))

    def describe(self) -> Node:
        return self.node("button", self.label)._replace(value=self.cost or self.detail)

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
        canvas.panel(self.area, self.lit(canvas, fill), RADIUS)
        if self.refusal:
            canvas.box(self.area, mix(theme.slot, theme.disabled, 0.3), RADIUS, 1)
        self.draw_face(canvas, face, color, quiet)
        self.draw_focus(canvas)

    def draw_face(self, canvas: Canvas, face: Area, color: Color, quiet: Color) -> None:
        label, key = self._shown(canvas)
        align: Align = "left" if key or self.detail else "center"
        cut = Cutter(face.inset(Space.SNUG + 2 if align == "left" else Space.HAIR, 0))
        if key:
            cut.right(canvas.text(key, cut.rest, Type.KEY, quiet, "right"), Space.TIGHT)
        if self.detail:
            lines = cut.rest.middle(cut.rest.w, 2 * Space.LINE)
            canvas.text(label, lines.top(Space.LINE), Type.SUBHEAD, color)
            canvas.text(self.detail, lines.bottom(Space.LINE - 2), Type.CAPTION, quiet)
        elif self.cost and not self.refusal:
            lines = cut.rest.middle(cut.rest.w, 34)
            canvas.text(label, lines.top(20), Type.LABEL, color, align)
            canvas.text(self.cost, lines.bottom(14), Type.SMALL, quiet, align)
        elif canvas.compact and " " in label and canvas.text_width(label, Type.LABEL) > cut.rest.w:
            canvas.paragraph(label, cut.rest, Type.KEY, color, align, middle=True)
        else:
            canvas.text(label, cut.rest, Type.LABEL, color, align)

    def _shown(self, canvas: Canvas) -> tuple[str, str]:
        """The label and the key. A phone's layout has no room for keys."""
        if canvas.compact:
            return self.short or self.label, ""
        return self.label, key_label(self.key) if canvas.keyboard else ""


def place_row(canvas: Canvas, buttons: list[Button], row: Area) -> None:
    """Fill `row`, giving each button a share by the length of its label."""
    widths = [button.width(canvas) for button in buttons]
    gap = Space.HAIR if row_width(canvas, buttons) - Space.TIGHT > row.w else Space.TIGHT
    if canvas.compact:
        widths = _finger_widths(widths, row.w - gap * (len(buttons) - 1))
    for button, place in zip(buttons, row.columns(widths, gap), strict=True):
        button.area = place


def _finger_widths(wanted: list[float], room: float) -> list[float]:
    """Alike, as far as their labels allow, and none too narrow for a finger."""
    even = room / len(wanted)
    if max(wanted) <= even or even <= Space.CONTROL:
        return [even] * len(wanted)
    least = even * 0.8 if sum(wanted) <= room else 0
    extras = [max(width, least) - Space.CONTROL for width in wanted]
    share = (room - Space.CONTROL * len(wanted)) / sum(extras)
    return [Space.CONTROL + extra * share for extra in extras]


def row_width(canvas: Canvas, buttons: list[Button]) -> float:
    return sum(button.width(canvas) + Space.TIGHT for button in buttons)


class Choice(Widget, Generic[T]):
    """A few values side by side; or one at a time, between arrows, where they do not fit."""

    stepping = False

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

    def part_at(self, at: Point) -> object:
        if not self.area.holds(at):
            return None
        return int((at[0] - self.area.x) / self.area.w * (2 if self.stepping else len(self.labels)))

    def on_click(self, at: Point) -> None:
        part = cast(int, self.part_at(at))
        if self.stepping:
            self.on_key(Key("right" if part else "left"))
        else:
            self._choose(list(self.labels)[part])

    def parts(self) -> list[tuple[T, Area]]:
        return list(zip(self.labels, self.area.inset(3).columns(len(self.labels), 3), strict=True))

    def describe(self) -> Node:
        if self.stepping:
            before, after = self.area.columns(2)
            chosen = Node("text", self.labels.get(self.value, ""), self.area)
            steps = (
                Node("button", _("Previous"), before),
                Node("button", _("Next"), after, focused=self.focused),
            )
            return self.node("group", self.name, (chosen, *steps))
        radios = (
            Node("radio", self.labels[value], part, checked=on, focused=on and self.focused)
            for value, part in zip(self.labels, self.area.columns(len(self.labels)), strict=True)
            for on in [value == self.value]
        )
        return self.node("radiogroup", self.name, radios)

    def fits(self, canvas: Canvas) -> bool:
        if not canvas.compact:
            return True
        widest = max(canvas.text_width(label, Type.KEY) for label in self.labels.values())
        return max(Space.CONTROL, widest + Space.SNUG) <= self.area.w / len(self.labels)

    def draw(self, canvas: Canvas) -> None:
        theme, self.stepping = canvas.theme, not self.fits(canvas)
        canvas.panel(self.area, theme.slot, RADIUS)
        if self.stepping:
            cut = Cutter(self.area.inset(3))
            draw_steppers(canvas, self, [cut.left(Space.CONTROL), cut.right(Space.CONTROL)], "←→")
            canvas.text(self.labels.get(self.value, ""), cut.rest, Type.LABEL, align="center")
            self.draw_focus(canvas)
            return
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
    """For lists too long to show side by side anywhere."""

    stepping = True

    def fits(self, canvas: Canvas) -> bool:
        return False


class Slider(Widget):
    """A percentage, in steps of ten."""

    def __init__(self, value: int, on_change: Callable[[int], object]) -> None:
        super().__init__()
        self.value = value
        self._on_change = on_change
        self._resting_at: float | None = None
        """Where a finger went down, until it moves along the track. It may mean to scroll."""

    def describe(self) -> Node:
        return self.node("slider", self.name)._replace(value=str(self.value))

    @property
    def _track(self) -> Area:
        return Area(self.area.x + 22, self.area.centre[1] - 3, self.area.w - 104, 6)

    def on_key(self, key: Key) -> bool:
        step = ARROWS.get(key.name, (0, 0))[0]
        self._set(self.value + 10 * step)
        return bool(step)

    def on_press(self, press: Press) -> None:
        super().on_press(press)
        self._resting_at = press.at[0] if press.touch else None
        self.on_drag(press.at)

    def on_drag(self, at: Point) -> None:
        if self._resting_at is None or abs(at[0] - self._resting_at) > SLIP:
            self.on_click(at)

    def on_click(self, at: Point) -> None:
        self._resting_at = None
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

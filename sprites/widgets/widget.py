"""What every control has in common."""

from collections.abc import Iterable

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.roles import Node
from sprites.render.theme import Color, mix
from sprites.widgets.inputs import Key, Press, Wheel

RADIUS = 12


class Widget:
    """A control. Its scene places it and keeps its state flags; subclasses override the hooks."""

    takes_focus = True
    """False for what the keyboard reaches in another way."""
    focus_on_click = True
    takes_secondary = False
    """Whether the right mouse button reaches it."""
    takes_drags = False
    """Whether a drag or the wheel over it is its own, and does not scroll the screen."""

    def __init__(self) -> None:
        self.area = Area()
        self.name = ""
        """What a screen reader calls it, if it has no label of its own."""
        self.refusal: str | None = None
        """Why it is disabled, which the player is told on pressing it. None if it is enabled."""
        self.pointer: Point | None = None
        """Where the mouse or a finger is, while it is over this widget."""
        self.pressed = False
        self.focused = False
        self._pressed_part: object = None

    @property
    def focus_area(self) -> Area:
        """What must be in view while it has the focus."""
        return self.area

    def describe(self) -> Node | None:
        """For a screen reader. None for what it learns of in another way."""
        return None

    def node(self, role: str, name: str, children: Iterable[Node] = ()) -> Node:
        whole = tuple(children)
        focused = self.focused and not any(child.focused for child in whole)
        return Node(role, name, self.area, whole, disabled=bool(self.refusal), focused=focused)

    def part_at(self, at: Point) -> object:
        """Which of its parts lies here, if any. A click begins and ends on the same."""
        return self if self.area.holds(at) else None

    def draw(self, canvas: Canvas) -> None:
        """Draw it in its present state."""

    def on_key(self, key: Key) -> bool:
        """Take a key while focused, and say whether it was used."""
        return False

    def on_press(self, press: Press) -> None:
        """A mouse button or a finger went down on it. No move comes of that: it may be a pinch."""
        self._pressed_part = self.part_at(press.at)

    def on_cancel(self) -> None:
        """The press has come to nothing: there will be no release."""

    def on_drag(self, at: Point) -> None:
        """What went down on it has moved."""

    def on_release(self, at: Point) -> None:
        """What went down on it came up, anywhere."""
        if self._pressed_part is not None and self.part_at(at) == self._pressed_part:
            self.on_click(at)

    def on_click(self, at: Point) -> None:
        """A press began and ended on the same part of it."""

    def on_wheel(self, wheel: Wheel) -> None:
        """The wheel turned over it."""

    def focus_on(self, at: Point) -> None:
        """A screen reader has moved to this part of it."""

    def on_focus(self) -> None:
        """It has just been given the focus."""

    def lit(self, canvas: Canvas, fill: Color, part: Area | None = None) -> Color:
        """`fill` as it looks when the widget, or a `part` of it, is hovered or pressed."""
        if self.refusal or not (part or self.area).holds(self.pointer):
            return fill
        if self.pressed:
            return mix(fill, "#000000", 0.16)
        if fill == canvas.theme.action:
            return mix(fill, "#FFFFFF", 0.25)
        return mix(fill, canvas.theme.text, 0.1)

    def draw_focus(self, canvas: Canvas) -> None:
        if self.focused and canvas.keyboard:
            canvas.box(self.area.inset(-4), canvas.theme.text, RADIUS + 4, 2)

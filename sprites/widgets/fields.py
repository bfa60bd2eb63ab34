"""One-line text fields."""

from collections.abc import Callable
from typing import Protocol

from game.checks import MAX_SEED_LENGTH, printable
from game.language import _
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter, Point
from sprites.render.roles import Node
from sprites.render.scales import Space, Type
from sprites.render.text import runs_backwards
from sprites.render.theme import mix
from sprites.widgets.controls import draw_steppers
from sprites.widgets.inputs import Key, Press
from sprites.widgets.widget import RADIUS, Widget


class Clipboard(Protocol):
    def copy(self, text: str) -> bool:
        """Says whether there is a clipboard to take it."""

    def paste(self) -> str: ...


class TextField(Widget):
    """The selection runs from `anchor` to `caret`. The caret does not blink: idle draws nothing."""

    longest = MAX_SEED_LENGTH
    numeric = False
    """Whether the digit row types digits on any layout, as AZERTY's does only with Shift."""

    def __init__(
        self, text: str = "", on_change: Callable[[], object] = lambda: None, placeholder: str = ""
    ) -> None:
        super().__init__()
        self.text = text
        self.placeholder = placeholder
        self.prefix = ""
        self.composition = ""
        self.wrong = False
        self.anchor, self.caret = 0, len(text)
        self._on_change = on_change
        self._first_shown = 0
        self._edges: list[float] = []
        self._row = Area()

    @property
    def selection(self) -> slice:
        return slice(*sorted((self.anchor, self.caret)))

    def set_text(self, text: str) -> None:
        self.text, self.composition = text, ""
        self.anchor = self.caret = len(text)

    def describe(self) -> Node:
        node = self.node("textbox", self.name or self.prefix)
        return node._replace(area=self._row, value=self.text)

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, text: str) -> None:
        """Put `text` in place of the selection."""
        before, after = self.text[: self.selection.start], self.text[self.selection.stop :]
        added = printable(text[: 4 * self.longest])[
            : max(0, self.longest - len(before) - len(after))
        ]
        self.set_text(before + added + after)
        self.anchor = self.caret = len(before + added)
        self._on_change()

    def use_clipboard(self, shortcut: str, clipboard: Clipboard) -> None:
        """Cut, copy or paste, if that is what the key of this name does."""
        if self.composition:
            return
        if shortcut == "ctrl+v":
            self.insert(clipboard.paste().strip())
        elif shortcut in ("ctrl+c", "ctrl+x") and self.anchor != self.caret:
            copied = clipboard.copy(self.text[self.selection])
            if copied and shortcut == "ctrl+x":
                self.insert("")

    def on_focus(self) -> None:
        self.composition = ""
        self.select_all()

    def on_key(self, key: Key) -> bool:
        if typed := (key.figure if self.numeric and key.text else "") or key.text:
            self.insert(typed)
            return True
        if self.composition:  # the input method owns the keys, Enter and Esc included
            return True
        if not self._move_caret(key):
            self._edit(key.name)
        # Every other key is text, or nothing: no shortcut fires from inside a field.
        passed_on = key.name in ("enter", "esc", "tab", "up", "down")
        return not (passed_on or (key.name[:1] == "f" and key.name[1:].isdigit()))

    def on_press(self, press: Press) -> None:
        super().on_press(press)
        self.on_drag(press.at)
        self.anchor = self.caret

    def on_drag(self, at: Point) -> None:
        nearest = min(range(len(self._edges)), key=lambda i: abs(self._edges[i] - at[0]), default=0)
        self.caret = min(len(self.text), self._first_shown + nearest)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.panel(self.area, theme.slot, RADIUS)
        if self.wrong or self.focused:
            canvas.box(self.area, theme.bad if self.wrong else theme.accent, RADIUS, 2)
        elif not self.refusal:
            canvas.box(self.area, theme.quiet if self.pointer else theme.steel, RADIUS, 1)
        cut = Cutter(self._text_row())
        if self.prefix:
            room = cut.rest.left(cut.rest.w * 0.6)
            color = theme.disabled if self.refusal else theme.quiet
            cut.left(canvas.text(self.prefix, room, Type.CAPTION, color), Space.TIGHT)
        if not self.text and not self.composition:
            canvas.text(self.placeholder, cut.rest.move(3, 0), color=theme.quiet)
        self._row = cut.rest
        self._draw_text(canvas, cut.rest)

    def _text_row(self) -> Area:
        return self.area.inset(Space.SNUG, Space.TIGHT)

    def _draw_text(self, canvas: Canvas, row: Area) -> None:
        text = self.text[: self.caret] + self.composition + self.text[self.caret :]
        caret = self.caret + len(self.composition)
        first = min(self._first_shown, max(0, caret - 8)) if self.focused else 0
        while (
            first < caret
            and self.focused
            and canvas.text_width(text[first:caret], Type.LEAD) > row.w
        ):
            first += 1 + (caret - first) // 16
        edges = [row.x]
        for end in range(first + 1, len(text) + 1):
            width = canvas.text_width(text[first:end], Type.LEAD)
            if width > row.w:
                break
            edges.append(row.x + width)
        if runs_backwards(text):
            edges = [row.x + edges[-1] - edge for edge in edges]
        self._first_shown, self._edges = first, edges

        def span(start: int, stop: int) -> Area:
            left, right = sorted(
                edges[max(0, min(i - first, len(edges) - 1))] for i in (start, stop)
            )
            return Area(left, row.y, right - left, row.h)

        theme = canvas.theme
        if self.composition:
            canvas.box(span(self.caret, caret).bottom(2), theme.text, 0)
        elif self.focused:
            selected = span(self.selection.start, self.selection.stop)
            canvas.box(selected, mix(theme.slot, theme.action, 0.32), 3)
        canvas.text(text[first : first + len(edges) - 1], row.inset(-1, 0).move(1, 0), Type.LEAD)
        if self.focused:
            canvas.box(span(caret, caret).left(2), theme.accent, 0)

    def _move_caret(self, key: Key) -> bool:
        start, stop = self.selection.start, self.selection.stop
        collapse = start != stop and not key.shift
        places = {
            "left": start if collapse else max(0, self.caret - 1),
            "right": stop if collapse else min(len(self.text), self.caret + 1),
            "home": 0,
            "end": len(self.text),
        }
        if key.name in places:
            self.caret = places[key.name]
            self.anchor = self.anchor if key.shift else self.caret
        return key.name in places

    def _edit(self, name: str) -> None:
        if name == "ctrl+a":
            self.select_all()
        elif name in ("backspace", "delete"):
            if self.anchor == self.caret:
                self._move_caret(Key("left" if name == "backspace" else "right", shift=True))
            self.insert("")


class NumberField(TextField):
    """A field with − and + beside it, so that the mouse alone can change it."""

    numeric = True

    def __init__(
        self, value: int, on_change: Callable[[], object], step: Callable[[int], int]
    ) -> None:
        """`step` gives the next value down, for -1, or up, for 1."""
        super().__init__(str(value), on_change)
        self._step = step

    @property
    def ends(self) -> dict[int, Area]:
        minus, plus = self.area.right(2 * Space.CONTROL).columns(2)
        return {-1: minus, 1: plus}

    def describe(self) -> Node:
        steps = (
            Node("button", _("More") if way > 0 else _("Fewer"), end)
            for way, end in self.ends.items()
        )
        return Node("group", self.name, self.area, (super().describe(), *steps))

    def part_at(self, at: Point) -> object:
        return next((way for way, end in self.ends.items() if end.holds(at)), None)

    def on_click(self, at: Point) -> None:
        for direction, end in self.ends.items():
            if end.holds(at):
                self.set_text(str(self._step(direction)))
                self._on_change()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_steppers(canvas, self, [end.inset(3) for end in self.ends.values()], "−+")

    def _text_row(self) -> Area:
        row = super()._text_row()
        return row.left(row.w - 2 * Space.CONTROL)

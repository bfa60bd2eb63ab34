"""The rules of one mode in three pictures, and its keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scenes.framework.app import App
from scenes.framework.scene import Scene
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button, draw_keycap, keycap_width
from sprites.widgets.inputs import Key

_SHARED_KEYS = {"u r": "Undo, redo", "h": "Hint", "esc": "Pause", "tab": "Next control"}


class Rule(NamedTuple):
    title: str
    text: str
    draw: Callable[[Canvas, Area], None]


class Lesson(NamedTuple):
    title: str
    rules: Sequence[Rule]
    keys: dict[str, str]
    """What the keys do, by their names with spaces between."""


class RulesScene(Scene):
    overlay = True

    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app)
        self._lesson = lesson
        self.focus = self._close = Button("Close", "esc", self.back, primary=True)
        self.widgets = [self._close]

    def on_key(self, key: Key) -> bool:
        if key.name == "f1":
            self.back()
        return key.name == "f1"

    def layout(self, canvas: Canvas) -> None:
        self._card = canvas.area.middle(960, 610)
        self._close.area = self._card.inset(28, 24).take_top(46).take_right(130)

    def draw(self, canvas: Canvas) -> None:
        theme, lesson, inner = canvas.theme, self._lesson, self._card.inset(28, 24)
        canvas.shade()
        canvas.panel(self._card, radius=20)
        canvas.text(lesson.title, inner.take_top(46, 18), 26, bold=True)
        slots = [slot for row in inner.take_bottom(76, 12).rows(2) for slot in row.columns(4, 12)]
        canvas.box(inner.take_bottom(1, 10), theme.button, 0)
        for (keys, meaning), slot in zip((lesson.keys | _SHARED_KEYS).items(), slots, strict=False):
            caps = slot.take_left(
                sum(keycap_width(canvas, key) + 6 for key in keys.split()) - 6, 10
            )
            for key in reversed(keys.split()):
                draw_keycap(canvas, key, caps, theme.text)
            canvas.text(meaning, slot, 15, theme.quiet)
        for rule, column in zip(lesson.rules, inner.columns(len(lesson.rules), 20), strict=True):
            picture = column.take_top(250, 12)
            canvas.box(picture, theme.slot, 14)
            rule.draw(canvas, picture)
            canvas.text(rule.title, column.take_top(30, 2), 19, theme.accent, bold=True)
            canvas.paragraph(rule.text, column, 16)

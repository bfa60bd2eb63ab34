"""The rules of one mode in three pictures, and its keys."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.language import _
from scenes.framework.app import App
from scenes.framework.page import Page
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, key_label
from sprites.widgets.inputs import Key

_WIDEST, _TALLEST = 1120, 620


class Rule(NamedTuple):
    title: str
    text: str
    draw: Callable[[Canvas, Area], None]

    def draw_in(self, canvas: Canvas, area: Area, lines: int = 5) -> None:
        """The picture, with the words under it, or beside it on a phone held sideways."""
        picture = Cutter(area)
        cut = Cutter(picture.right(area.w * 0.4, Space.GAP)) if canvas.low else picture
        style = Type.CAPTION if canvas.compact else Type.BODY
        height = (
            canvas.paragraph_height(self.text, cut.rest.w, style)
            if canvas.compact
            else lines * Space.LINE
        )
        words = cut.bottom(height, Space.HAIR)
        canvas.text(self.title, cut.bottom(30, Space.TIGHT), Type.SUBHEAD, canvas.theme.accent)
        canvas.paragraph(self.text, words, style)
        canvas.box(picture.rest, canvas.theme.slot)
        with canvas.told_as("text", "", picture.rest):
            self.draw(canvas, picture.rest)


class Lesson(NamedTuple):
    title: str
    rules: Sequence[Rule]
    keys: dict[str, str]
    """What the keys do, by their names with spaces between."""


def rules_button(app: App, lesson: Callable[[], Lesson]) -> Button:
    return Button(_("Rules"), "f1", lambda: app.scenes.push(RulesScene(app, lesson())))


def helping_keys() -> dict[str, str]:
    return {"u r": _("Undo, redo"), "h": _("Hint")}


class RulesScene(Page):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app, _("How to play"), lesson.title)
        self._rules = lesson.rules
        self._keys = lesson.keys | {"esc": _("Pause")}
        self.focus = self.back_button
        self.widgets = [self.back_button]

    def on_key(self, key: Key) -> bool:
        if key.name == "f1":
            self.back()
        return key.name == "f1"

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut, self._keys_area = self.begin_column(canvas), Area()
            self._cards = [
                cut.top(210 if canvas.low else 300, Space.TIGHT) for _rule in self._rules
            ]
            self.column.end(cut)
            return
        area = self.place_header(canvas)
        cut = Cutter(area.middle(min(area.w, _WIDEST), min(area.h, _TALLEST)))
        self._keys_area = cut.bottom(2 * Space.CONTROL + 2 * Space.SNUG, Space.GAP)
        self._cards = cut.rest.columns(len(self._rules), Space.GAP)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme = canvas.theme
        for rule, card in zip(self._rules, self._cards, strict=True):
            canvas.panel(card)
            rule.draw_in(canvas, card.inset(Space.GAP))
        if canvas.compact:
            return
        canvas.panel(self._keys_area)
        slots = self._keys_area.inset(Space.GAP, Space.TIGHT).grid(4, 2, Space.TIGHT)
        for (keys, meaning), slot in zip(self._keys.items(), slots, strict=False):
            cut = Cutter(slot)
            for label in map(key_label, keys.split()):
                width = max(26, canvas.text_width(label, Type.KEY) + Space.SNUG)
                cap = cut.left(width, Space.HAIR).middle(width, 26)
                canvas.box(cap, theme.quiet, 6, 1)
                canvas.text(label, cap, Type.KEY, align="center")
            canvas.paragraph(
                meaning, cut.rest.inset(Space.HAIR, 0), Type.CAPTION, theme.quiet, middle=True
            )

"""Labelled rows of controls, each with a line of help or of complaint under it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.errors import BadInputError
from game.messages import sentence
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.fields import TextField
from sprites.widgets.widget import Widget

T = TypeVar("T")

OFF_ON = {False: "Off", True: "On"}

_LABEL_WIDTH = 150
_CONTROL_HEIGHT = 42


class Row(NamedTuple):
    label: str
    widget: Widget
    note: str = ""


class Form:
    def __init__(self) -> None:
        self.errors: dict[Widget, str] = {}
        self._rows: Sequence[Row] = ()
        self._area = Area()

    def read(self, field: TextField, check: Callable[[str], T]) -> T | None:
        """The field's value; or None, with the reason shown next to the field."""
        self.errors.pop(field, None)
        try:
            return check(field.text)
        except BadInputError as error:
            self.errors[field] = sentence(str(error))
            return None
        finally:
            field.wrong = field in self.errors

    def first_wrong(self) -> Widget | None:
        return next((row.widget for row in self._rows if row.widget in self.errors), None)

    def place(self, rows: Sequence[Row], area: Area) -> list[Widget]:
        self._rows, self._area = rows, area
        inner = area.inset(24, 0)
        inner.take_top(20)
        inner.take_left(_LABEL_WIDTH)
        pitch = min(84, inner.h / len(rows))
        for row in rows:
            row.widget.area = inner.take_top(pitch).take_top(_CONTROL_HEIGHT)
        return [row.widget for row in rows]

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.panel(self._area)
        for label, widget, note in self._rows:
            beside = widget.area.move(-_LABEL_WIDTH, 0).take_left(_LABEL_WIDTH - 12)
            canvas.text(label, beside, 16, bold=True)
            error = self.errors.get(widget)
            under = widget.area.move(2, _CONTROL_HEIGHT + 5).take_top(20)
            canvas.text(error or note, under, 14, theme.bad if error else theme.quiet)

"""Labelled controls, each with a line of help or of complaint under it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.errors import BadInputError
from game.language import _
from game.messages import sentence
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.fields import TextField
from sprites.widgets.widget import Widget

T = TypeVar("T")

_LABEL_WIDTH = 150
_PITCH = 80


def off_on() -> dict[bool, str]:
    return {False: _("Off"), True: _("On")}


class Entry(NamedTuple):
    label: str
    widget: Widget
    note: str = ""


class Form:
    def __init__(self) -> None:
        self.entries: Sequence[Entry] = ()
        self.errors: dict[Widget, str] = {}
        self._area = Area()

    @property
    def widgets(self) -> list[Widget]:
        return [entry.widget for entry in self.entries]

    @property
    def height(self) -> float:
        """What it would like, given room."""
        return len(self.entries) * _PITCH + Space.LINE

    def read(self, field: TextField, check: Callable[[str], T]) -> T | None:
        """The field's value; or None, with the reason shown next to the field."""
        self.errors.pop(field, None)
        try:
            return check(field.text)
        except BadInputError as error:
            self.errors[field] = sentence(error)
            return None
        finally:
            field.wrong = field in self.errors

    def first_wrong(self) -> Widget | None:
        return next((widget for widget in self.widgets if widget in self.errors), None)

    def place(self, area: Area) -> None:
        self._area = area
        cut = Cutter(area.inset(Space.LINE, 0))
        cut.top(Space.GAP + max(0, area.h - self.height) / 2)
        cut.left(_LABEL_WIDTH)
        pitch = min(_PITCH, (cut.rest.h - Space.HAIR) / len(self.entries))
        for widget in self.widgets:
            widget.area = cut.top(pitch).top(min(Space.CONTROL, pitch - Space.LINE - Space.HAIR))

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.panel(self._area)
        for label, widget, note in self.entries:
            beside = widget.area.move(-_LABEL_WIDTH, 0).left(_LABEL_WIDTH - Space.SNUG)
            canvas.paragraph(label, beside, Type.LABEL, middle=True)
            error = self.errors.get(widget)
            under = widget.area.move(2, widget.area.h + Space.HAIR + 1).top(Space.LINE - 2)
            canvas.text(error or note, under, Type.CAPTION, theme.bad if error else theme.quiet)

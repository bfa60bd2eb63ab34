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
_LINE_UNDER = Space.LINE + Space.HAIR


def off_on() -> dict[bool, str]:
    return {False: _("Off"), True: _("On")}


class Entry(NamedTuple):
    label: str
    widget: Widget
    note: str = ""

    @property
    def has_words(self) -> bool:
        """Whether a note, or else a complaint, may stand under it."""
        return bool(self.note) or isinstance(self.widget, TextField)


class Form:
    def __init__(self) -> None:
        self.entries: Sequence[Entry] = ()
        self.errors: dict[Widget, str] = {}
        self._area = Area()

    @property
    def widgets(self) -> list[Widget]:
        return [entry.widget for entry in self.entries]

    def height(self, canvas: Canvas, width: float) -> float:
        """What it would like, given room."""
        if canvas.compact:
            return (
                sum(self._stacked_pitch(canvas, entry, width) for entry in self.entries) + Space.GAP
            )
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

    def place(self, canvas: Canvas, area: Area) -> None:
        self._area = area
        for entry in self.entries:
            entry.widget.name = entry.label
        if canvas.compact:  # each label above its control
            cut = Cutter(area.inset(Space.SNUG, Space.TIGHT))
            for entry in self.entries:
                place = cut.top(self._stacked_pitch(canvas, entry, area.w))
                entry.widget.area = place.top(Space.CONTROL).move(0, Space.WIDE)
            return
        cut = Cutter(area.inset(Space.LINE, 0))
        cut.top(Space.GAP + max(0, area.h - self.height(canvas, area.w)) / 2)
        cut.left(_LABEL_WIDTH)
        pitch = min(_PITCH, (cut.rest.h - Space.HAIR) / len(self.entries))
        gaps = [pitch - Space.CONTROL] * len(self.entries)
        if gaps[0] < _LINE_UNDER:  # where nothing will be written, a gap gives way first
            gaps = [_LINE_UNDER if entry.has_words else Space.TIGHT for entry in self.entries]
        height = min(Space.CONTROL, pitch - sum(gaps) / len(gaps))
        for widget, gap in zip(self.widgets, gaps, strict=True):
            widget.area = cut.top(height, gap)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.panel(self._area)
        for label, widget, note in self.entries:
            error = self.errors.get(widget)
            under, color = (
                widget.area.move(2, widget.area.h + Space.HAIR + 1),
                theme.bad if error else theme.quiet,
            )
            with canvas.told_as("text", "", widget.area):  # the control has this name already
                if canvas.compact:
                    canvas.text(
                        label, widget.area.top(Space.LINE).move(2, -Space.LINE - 2), Type.LABEL
                    )
                else:
                    beside = widget.area.move(-_LABEL_WIDTH, 0).left(_LABEL_WIDTH - Space.SNUG)
                    canvas.paragraph(label, beside, Type.LABEL, middle=True)
            with canvas.told_as("status" if error else "text", error or note, under):
                if canvas.compact:
                    canvas.paragraph(error or note, under.top(4 * Space.LINE), Type.CAPTION, color)
                else:
                    canvas.text(error or note, under.top(Space.LINE - 2), Type.CAPTION, color)

    def _stacked_pitch(self, canvas: Canvas, entry: Entry, width: float) -> float:
        note = self.errors.get(entry.widget, entry.note)
        under = canvas.paragraph_height(note, width - 2 * Space.SNUG, Type.CAPTION)
        return Space.WIDE + Space.CONTROL + under + Space.TIGHT

"""The panel in which the coach speaks. It takes the place of a table's tools, beside its board."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type
from sprites.widgets.controls import Button, place_row, row_width

_PIPS, _PIP, _PIP_PITCH = 3, 10, 16
_TITLE = 24
_WIDE_BUTTON = 190


class Panel(NamedTuple):
    title: str
    words: str
    buttons: list[Button]
    pips: int = 0
    """How many of the three are filled. With none, it has none."""
    spoken: str = ""
    """For a screen reader, if that needs other words."""
    room_for: Sequence[str] = ()
    """What it may say next, so that the board does not move as it goes on."""
    warning: bool = False

    def height(self, canvas: Canvas, width: float) -> float:
        across, down = _padding(canvas)
        width -= 2 * across + (0 if canvas.compact else self._row_width(canvas) + Space.WIDE)
        texts = (self.words, *self.room_for)
        words = max(canvas.paragraph_height(text, width, _style(canvas)) for text in texts)
        buttons = (Space.CONTROL + Space.TIGHT) * canvas.compact
        return 2 * down + _TITLE + Space.HAIR + words + buttons

    def place(self, canvas: Canvas, area: Area) -> None:
        place_row(canvas, self.buttons, self._parts(canvas, area)[2])

    def draw(self, canvas: Canvas, area: Area) -> None:
        theme, (head, words, _row) = canvas.theme, self._parts(canvas, area)
        color = theme.bad if self.warning else theme.ping
        canvas.box(area, theme.panel, 16)
        canvas.box(area, color, 16, 2)
        count = _("{number} of {last}", number=self.pips, last=_PIPS) * bool(self.pips)
        told = " · ".join(filter(None, (self.title, count, self.spoken or self.words)))
        with canvas.told_as("status", told, area):
            cut, width = Cutter(head), _PIPS * _PIP_PITCH * bool(self.pips)
            style = Type.SUBHEAD._replace(size=17 if canvas.compact else 20)
            if not canvas.compact:  # far from the title, they would belong to nothing
                cut.rest = head.left(canvas.text_width(self.title, style) + width + Space.GAP)
            pips = cut.right(width, Space.HAIR).columns(_PIPS) if self.pips else []
            canvas.text(self.title, cut.rest, style, color)
            for index, place in enumerate(pips):
                canvas.box(place.middle(_PIP, _PIP), color, _PIP, 0 if index < self.pips else 1.5)
            canvas.paragraph(self.words, words, _style(canvas))

    def _parts(self, canvas: Canvas, area: Area) -> tuple[Area, Area, Area]:
        """For the title, the words and the buttons."""
        cut = Cutter(area.inset(*_padding(canvas)))
        if canvas.compact:
            row = cut.bottom(Space.CONTROL, Space.TIGHT)
        else:
            row = cut.right(self._row_width(canvas), Space.WIDE)
        return cut.top(_TITLE, Space.HAIR), cut.rest, row.middle(row.w, Space.CONTROL)

    def _row_width(self, canvas: Canvas) -> float:
        return max(2 * _WIDE_BUTTON, row_width(canvas, self.buttons))


def _padding(canvas: Canvas) -> tuple[float, float]:
    return (Space.SNUG - 2, Space.TIGHT) if canvas.compact else (Space.LINE, Space.SNUG)


def _style(canvas: Canvas) -> Style:
    return Type.BODY._replace(size=15) if canvas.compact else Type.LEAD

"""Numbers with their names, as a header shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type

_WIDTH, _PHONE_WIDTH = 84, 30
_HEIGHT, _PHONE_HEIGHT = 52, 42


class Figure(NamedTuple):
    label: str
    value: str


def _styles(canvas: Canvas) -> tuple[Style, Style]:
    return (Type.SMALL, Type.SUBHEAD) if canvas.compact else (Type.CAPTION, Type.HEADING)


def draw_figure(canvas: Canvas, area: Area, figure: Figure) -> None:
    """A number under its name."""
    cut = Cutter(area.middle(area.w, _PHONE_HEIGHT if canvas.compact else _HEIGHT))
    small, large = _styles(canvas)
    with canvas.told_as("text", " ".join(figure), area):
        canvas.text(figure.label, cut.top(18), small, canvas.theme.quiet, "center")
        canvas.text(figure.value, cut.rest, large, align="center")


class FigureRow:
    """Side by side. If they are `stacked`, the last two share a place, with a line each."""

    def __init__(self, canvas: Canvas, figures: Sequence[Figure], *, stacked: bool = False) -> None:
        alone = figures[:-2] if stacked else figures
        self._alone, self._pair = alone, figures[len(alone) :]
        least, self._gap = (_PHONE_WIDTH, Space.TIGHT) if canvas.compact else (_WIDTH, Space.GAP)
        self._widths = [
            max(least, *map(canvas.text_width, figure, _styles(canvas))) + 2 for figure in alone
        ]
        if self._pair:
            labels, values = zip(*self._pair, strict=True)
            self._value_width = max(canvas.text_width(value, Type.LABEL) for value in values) + 2
            label_width = max(canvas.text_width(label, Type.SMALL) for label in labels) + 2
            self._widths.append(label_width + Space.HAIR + self._value_width)
        self.width = sum(self._widths) + self._gap * max(0, len(self._widths) - 1)

    def draw(self, canvas: Canvas, area: Area) -> None:
        places = area.columns(self._widths, self._gap)
        for figure, place in zip(self._alone, places, strict=False):
            draw_figure(canvas, place, figure)
        for index, figure in enumerate(self._pair):
            line = Cutter(places[-1].middle(places[-1].w, 40).rows(2)[index])
            with canvas.told_as("text", " ".join(figure), line.rest):
                value = line.right(self._value_width, Space.HAIR)
                canvas.text(figure.label, line.rest, Type.SMALL, canvas.theme.quiet, "right")
                canvas.text(figure.value, value, Type.LABEL, align="right")

"""A line that says what the signs on a screen stand for."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type

Sign: TypeAlias = Callable[[Canvas, Area], None]

_SIGN = 14


def draw_legend(canvas: Canvas, area: Area, signs: Mapping[str, Sign]) -> None:
    """In the middle of `area`. A screen reader is told of each thing in words already."""
    style = Type.SMALL if canvas.compact else Type.CAPTION
    widths = [_SIGN + Space.TIGHT + canvas.text_width(label, style) for label in signs]
    row = area.middle(min(area.w, sum(widths) + Space.GAP * (len(signs) - 1)), area.h)
    with canvas.told_as("text", "", area):
        for (label, draw), place in zip(signs.items(), row.columns(widths, Space.GAP), strict=True):
            cut = Cutter(place)
            draw(canvas, cut.left(_SIGN, Space.HAIR + 2).middle(_SIGN, _SIGN))
            canvas.text(label, cut.rest, style, canvas.theme.quiet)

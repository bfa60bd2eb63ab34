"""A bar chart."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from sprites.render.canvas import Canvas
from sprites.render.layout import Area

_NARROWEST, _WIDEST = 4, 40


class Bar(NamedTuple):
    """A `bad` bar also gets a cross, so colour is not the only sign."""

    height: float
    ghost: float = 0.0
    """A fainter bar behind it, to compare with."""
    bad: bool = False


def slot_at(area: Area, slots: int, x: float) -> int:
    width = min(area.w, slots * _WIDEST)
    return max(0, min(slots - 1, int((x - area.x) / width * slots)))


def draw_chart(
    canvas: Canvas, area: Area, bars: Sequence[Bar], slots: int, current: int | None = None
) -> None:
    """The tallest bar fills the height. Where `slots` would be too thin, neighbours share one."""
    theme = canvas.theme
    pitch = min(_WIDEST, area.w / max(1, slots))
    together = ceil(_NARROWEST / pitch)
    plot = Area(area)
    marks = plot.take_bottom(14)
    unit = plot.h / (max((max(bar.height, bar.ghost) for bar in bars), default=0) or 1)
    for first in range(0, len(bars), together):
        group = bars[first : first + together]
        bar = next((bar for bar in group if bar.bad), group[0])
        gap = min(3, pitch * together * 0.15)
        column = Area(area.x + first * pitch, plot.y, pitch * len(group), plot.h).inset(gap, 0)
        color = theme.bad if bar.bad else theme.good
        canvas.box(Area(column).take_bottom(unit * bar.ghost), theme.disabled, 0)
        canvas.box(Area(column).take_bottom(max(2, unit * bar.height)), color, 0)
        if bar.bad:
            cross = Area(column.centerx - 8, marks.y, 16, marks.h)
            canvas.text("×", cross, 15, theme.bad, "center", bold=True)
    if current is not None:
        cursor = Area(area.x + current * pitch, plot.y, pitch, plot.h)
        canvas.box(cursor.inset(-2, -3), theme.accent, 3, 2)

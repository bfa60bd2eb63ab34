"""A bar chart, alone or with labelled axes and a trend."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from game.language import grouped
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.render.theme import mix

TREND_SPAN = 5

_NARROWEST, _WIDEST = 4, 56
_AXIS_WIDTH = 52
_MOST_TICKS = 4


class Bar(NamedTuple):
    """A `bad` bar also gets a cross, so colour is not the only sign."""

    height: float
    ghost: float = 0.0
    """A fainter bar behind it, to compare with."""
    bad: bool = False


def slot_at(area: Area, slots: int, x: float) -> int:
    return max(0, min(slots - 1, int((x - area.x) / area.w * slots)))


def draw_bars(
    canvas: Canvas,
    area: Area,
    bars: Sequence[Bar],
    slots: int,
    top: float,
    current: int | None = None,
) -> None:
    """A bar of height `top` fills the area. Where slots are too thin, neighbours share one."""
    theme, pitch = canvas.theme, area.w / max(1, slots)
    together = ceil(_NARROWEST / pitch)
    unit = area.h / (top or 1)
    for first in range(0, len(bars), together):
        group = bars[first : first + together]
        bar = next((bar for bar in group if bar.bad), group[0])
        slot = Area(area.x + first * pitch, area.y, pitch * len(group), area.h)
        column = slot.middle(min(_WIDEST, slot.w * 0.74), slot.h)
        canvas.box(column.bottom(unit * bar.ghost), theme.disabled, 2)
        solid = column.bottom(max(2, unit * bar.height))
        fill = mix(theme.bad if bar.bad else theme.good, theme.panel, 0.3)
        canvas.box(solid, fill, 2)
        if bar.bad and min(solid.w, solid.h) > Space.SNUG:
            canvas.text(
                "×", solid.bottom(Space.LINE), Type.LABEL, theme.readable_on(fill), "center"
            )
        elif bar.bad:
            cross = solid.top(0).middle(Space.GAP, Space.GAP).move(0, -Space.TIGHT)
            canvas.text("×", cross, Type.LABEL, theme.bad, "center")
    if current is not None:
        cursor = Area(area.x + current * pitch, area.y, pitch, area.h)
        canvas.box(cursor.inset(-2, -3), theme.accent, 4, 2)


def _tick(tallest: float) -> int:
    """A round step that reaches `tallest` in a few."""
    rough = max(1, tallest / _MOST_TICKS)
    power: int = 10 ** floor(log10(rough))
    return next(power * times for times in (1, 2, 3, 5, 10) if power * times >= rough)


def draw_graph(
    canvas: Canvas,
    area: Area,
    bars: Sequence[Bar],
    first: int,
    text: Callable[[float], str],
) -> None:
    """Bars between axes. They are numbered from `first`, and `text` words a height."""
    theme, cut = canvas.theme, Cutter(area)
    cut.top(Space.GAP)
    under = cut.bottom(Space.LINE)
    cut.left(_AXIS_WIDTH, Space.TIGHT)
    plot, step = cut.rest, _tick(tallest := max(bar.height for bar in bars))
    top = step * max(1, ceil(tallest / step))
    for value in range(0, top + 1, step):
        line = Area(plot.x, plot.y2 - plot.h * value / top, plot.w, 1 / canvas.scale)
        canvas.box(line, mix(theme.panel, theme.quiet, 0.3), 0)
        label = Area(area.x, line.y - Space.LINE / 2, _AXIS_WIDTH, Space.LINE)
        canvas.text(text(value), label, Type.CAPTION, theme.quiet, "right")
    draw_bars(canvas, plot, bars, len(bars), top)
    pitch = plot.w / len(bars)
    for index in range(len(bars) - 1, -1, -ceil(_AXIS_WIDTH / pitch)):
        label = under.left(_AXIS_WIDTH).at((plot.x + (index + 0.5) * pitch, under.centre[1] + 3))
        canvas.text(grouped(first + index), label, Type.CAPTION, theme.quiet, "center")
    if len(bars) > 1:
        spans = (bars[max(0, end - TREND_SPAN) : end] for end in range(1, len(bars) + 1))
        means = (sum(bar.height for bar in span) / len(span) for span in spans)
        points = " ".join(
            f"{(index + 0.5) * pitch:.1f},{4 + plot.h * (1 - mean / top):.1f}"
            for index, mean in enumerate(means)
        )
        pen = f'points="{points}" fill="none" stroke-linejoin="round" stroke-linecap="round"'
        line_art = (
            f'<polyline {pen} stroke="{theme.panel}" stroke-width="7"/>'
            f'<polyline {pen} stroke="{theme.accent}" stroke-width="3"/>'
        )
        canvas.vector(line_art, plot.inset(0, -4), (plot.w, plot.h + 8))

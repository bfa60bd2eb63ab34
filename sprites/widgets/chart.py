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
_MOST_POINTS = 200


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
    step = _tick(tallest := max(bar.height for bar in bars))
    top = step * max(1, ceil(tallest / step))
    theme, (plot, under) = canvas.theme, _draw_scale(canvas, area, range(0, top + 1, step), text)
    draw_bars(canvas, plot, bars, len(bars), top)
    pitch = plot.w / len(bars)
    for index in range(len(bars) - 1, -1, -ceil(_AXIS_WIDTH / pitch)):
        label = under.left(_AXIS_WIDTH).at((plot.x + (index + 0.5) * pitch, under.centre[1] + 3))
        canvas.text(grouped(first + index), label, Type.CAPTION, theme.quiet, "center")
    if len(bars) > 1:
        spans = (bars[max(0, end - TREND_SPAN) : end] for end in range(1, len(bars) + 1))
        means = (sum(bar.height for bar in span) / len(span) for span in spans)
        _draw_line(
            canvas, plot, [((n + 0.5) / len(bars), mean / top) for n, mean in enumerate(means)]
        )


def draw_course(canvas: Canvas, area: Area, values: Sequence[float], ends: tuple[str, str]) -> None:
    """Two or more values as a line, with words under its two `ends`."""
    low, step = floor(min(values)), _tick(max(values) - floor(min(values)))
    scale = range(low, low + step * (1 + max(2, ceil((max(values) - low) / step))), step)
    plot, under = _draw_scale(canvas, area, scale, grouped)
    last, stride = len(values) - 1, ceil(len(values) / _MOST_POINTS)
    shares = [
        (n / last, (values[n] - low) / (scale[-1] - low)) for n in (*range(0, last, stride), last)
    ]
    _draw_line(canvas, plot, shares)
    left, right = under.right(plot.w).move(0, 3).columns(2)
    canvas.text(ends[0], left, Type.CAPTION, canvas.theme.quiet)
    canvas.text(ends[1], right, Type.CAPTION, canvas.theme.quiet, "right")


def _draw_scale(
    canvas: Canvas, area: Area, ticks: range, text: Callable[[float], str]
) -> tuple[Area, Area]:
    """Returns the room for the plot, and for the words under it."""
    theme, cut = canvas.theme, Cutter(area)
    cut.top(Space.GAP)
    under = cut.bottom(Space.LINE)
    labels = min(
        _AXIS_WIDTH, max(canvas.text_width(text(tick), Type.CAPTION) for tick in ticks) + 2
    )
    cut.left(labels, Space.TIGHT)
    plot = cut.rest
    for index, value in enumerate(ticks):
        line = Area(plot.x, plot.y2 - plot.h * index / (len(ticks) - 1), plot.w, 1 / canvas.scale)
        canvas.box(line, mix(theme.panel, theme.quiet, 0.3), 0)
        label = Area(area.x, line.y - Space.LINE / 2, labels, Space.LINE)
        canvas.text(text(value), label, Type.CAPTION, theme.quiet, "right")
    return plot, under


def _draw_line(canvas: Canvas, plot: Area, shares: Sequence[tuple[float, float]]) -> None:
    """Through points that are given as shares of the plot's width and height."""
    points = " ".join(f"{4 + plot.w * x:.1f},{4 + plot.h * (1 - y):.1f}" for x, y in shares)
    pen = f'points="{points}" fill="none" stroke-linejoin="round" stroke-linecap="round"'
    art = (
        f'<polyline {pen} stroke="{canvas.theme.panel}" stroke-width="7"/>'
        f'<polyline {pen} stroke="{canvas.theme.accent}" stroke-width="3"/>'
    )
    canvas.vector(art, plot.inset(-4), (plot.w + 8, plot.h + 8))

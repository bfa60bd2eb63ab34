"""What tells the player where to press in Stacks, and what a crate is wanted for."""

import math

from sprites.render.canvas import ROUND_PEN, Canvas, kept
from sprites.render.layout import Area, Point
from sprites.render.scales import Space, Style, Type
from sprites.render.theme import Color
from sprites.twofiftysix.crates import crate_radius

_DOWN, _UP = "M22 36L50 64L78 36", "M22 62L50 34L78 62"
_ROOM_FOR_A_TAG = 36
_TAG, _DASH = 18, 5


def draw_chevron(canvas: Canvas, area: Area, color: Color, *, up: bool = False) -> None:
    pen = f'{ROUND_PEN} stroke="{color}" stroke-width="15"'
    canvas.vector(f'<path d="{_UP if up else _DOWN}" {pen}/>', area)


@kept
def _draw_dashed(canvas: Canvas, area: Area, color: Color) -> None:
    """A place that waits for a crate. It is filled, so that its words can be read on any sky."""
    width, height, radius = round(area.w), round(area.h), round(crate_radius(area))
    right, bottom = width - 1, height - 1
    corners = "".join(
        f"M{x} {y + down * radius}Q{x} {y} {x + across * radius} {y}"
        for x, across in ((1, 1), (right, -1))
        for y, down in ((1, 1), (bottom, -1))
    )
    level = "".join(f"M{x} {y}h{_DASH}" for x in _dashes(width, radius) for y in (1, bottom))
    upright = "".join(f"M{x} {y}v{_DASH}" for y in _dashes(height, radius) for x in (1, right))
    canvas.vector(
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="{radius}" '
        f'fill="{canvas.theme.slot}" fill-opacity=".88"/>'
        f'<path d="{corners}{level}{upright}" {ROUND_PEN} stroke="{color}" stroke-width="2"/>',
        area,
        (width, height),
    )


def _dashes(length: int, radius: int) -> list[float]:
    """Where each begins. SDL's own dashes leave stray lines across some sizes of outline."""
    room = length - 2 * radius - 2
    count = max(0, int((room - _DASH) / (2.4 * _DASH)))
    gap = (room - count * _DASH) / (count + 1)
    return [round(radius + 1 + gap + dash * (gap + _DASH), 1) for dash in range(count)]


def draw_wanted(canvas: Canvas, area: Area, value: int, color: Color) -> None:
    """The outline of a crate that is not there yet."""
    _draw_dashed(canvas, area, color)
    style = Style(max(Type.LABEL.size, round(min(area.w, area.h) * 0.48)), "display")
    canvas.text(str(value), area.inset(Space.HAIR, 0), style, color, "center")


def draw_park_sign(canvas: Canvas, slot: Area, words: str) -> None:
    theme, style = canvas.theme, Type.LABEL if slot.w > 120 else Type.KEY
    _draw_dashed(canvas, slot, theme.quiet)
    line = slot.inset(Space.HAIR, 0)
    if slot.h > Space.CONTROL:
        line = line.middle(line.w, Space.LINE).move(0, -Space.TIGHT)
        draw_chevron(canvas, line.middle(20, 20).move(0, 19), theme.quiet)
    canvas.text(words, line, style, align="center")


def draw_merge_sign(canvas: Canvas, twin: Area, words: str, color: Color) -> None:
    """A tag under the twin. Where that would hide a number, only its arrow, at the twin's end."""
    ink = canvas.theme.readable_on(color)
    if twin.h < _ROOM_FOR_A_TAG:
        badge = twin.right(0).middle(_TAG + 2, _TAG + 2).move(-2, 0)
        canvas.box(badge, color, _TAG)
        draw_chevron(canvas, badge.inset(2), ink, up=True)
        return
    width = min(twin.w + Space.TIGHT, canvas.text_width(words, Type.KEY) + _TAG + Space.SNUG)
    tag = twin.bottom(0).middle(width, _TAG).move(0, 1)
    canvas.box(tag, color, _TAG)
    draw_chevron(canvas, tag.left(_TAG).inset(2).move(2, 0), ink, up=True)
    canvas.text(words, tag.right(tag.w - _TAG + 2).inset(2, 0), Type.KEY, ink, "center")


def draw_hourglass(canvas: Canvas, crate: Area) -> None:
    """On a crate whose kind is about to stop coming."""
    theme = canvas.theme
    canvas.vector(
        f'<circle cx="50" cy="50" r="46" fill="{theme.slot}" stroke="{theme.bad}" '
        f'stroke-width="8"/><path d="M31 25H69L54 50L69 75H31L46 50Z" fill="{theme.bad}"/>',
        crate.top(20).left(20).move(-6, -3),
    )


@kept
def draw_arrow(canvas: Canvas, start: Point, bend: Point, end: Point) -> None:
    """A curve that leaves `start` towards `bend`, and comes from there to `end`."""
    xs, ys = zip(start, bend, end, strict=True)
    box = Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-Space.GAP)
    (x0, y0), (x1, y1), (x2, y2) = ((x - box.x, y - box.y) for x, y in (start, bend, end))
    back = math.atan2(y1 - y2, x1 - x2)
    barbs = "".join(
        f"M{x2} {y2}l{13 * math.cos(back + turn):.1f} {13 * math.sin(back + turn):.1f}"
        for turn in (-0.6, 0.6)
    )
    path, theme = f'd="M{x0} {y0}Q{x1} {y1} {x2} {y2}{barbs}" {ROUND_PEN}', canvas.theme
    canvas.vector(
        f'<path {path} stroke="{theme.background}" stroke-width="9"/>'
        f'<path {path} stroke="{theme.ping}" stroke-width="5"/>',
        box,
        (box.w, box.h),
    )

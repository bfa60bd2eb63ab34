"""The tiles of 256, as crates."""

from typing import NamedTuple

from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area
from sprites.render.marks import Box, Group, Mark, Text
from sprites.render.scales import Style
from sprites.render.text import centred
from sprites.render.theme import Color, mix

_RIBBED_FROM = 46
_NUMBER_AT = 0.45


def crate_radius(area: Area) -> float:
    return min(area.w, area.h) * 0.11 + 1


class Crate(NamedTuple):
    value: int
    color: Color


def plain_crate(canvas: Canvas, value: int) -> Crate:
    """For a picture of no game in particular."""
    return Crate(value, canvas.theme.tile(value))


def _marks(canvas: Canvas, crate: Crate, area: Area, type_size: float) -> list[Mark]:
    """Placed from the crate's own corner."""
    (value, color), width, height = crate, canvas.pixels(area.w), canvas.pixels(area.h)
    ribs = 0 if area.w < _RIBBED_FROM or value > 9999 else 1 if area.w < 1.3 * area.h else 2
    unit = min(width, height)
    radius, lip = round(unit * 0.11) + 1, max(2, round(unit * 0.1))
    shine, thick = max(1, lip // 4), max(1, round(unit * 0.04))
    layers = (
        (mix(color, "#141B29", 0.3), 0, height),
        (mix(color, "#FFFFFF", 0.45), 0, height - lip),
        (color, shine, height - lip - shine),
    )
    marks = [Mark(Box(shade, radius), (0, down, width, tall)) for shade, down, tall in layers]
    if canvas.theme.by_day:
        edge = Box(mix(color, "#141B29", 0.45), radius, max(1, unit // 60))
        marks.append(Mark(edge, (0, 0, width, height)))
    groove = Box(mix(color, "#141B29", 0.17), thick // 2)
    for rib in range(ribs):
        inset = round(width * 0.065) + rib * thick * 3
        for x in (inset, width - inset - thick):
            marks.append(Mark(groove, (x, int(height * 0.17), thick, int(height * 0.58))))
    number = Text(str(value), canvas.pixels(type_size), "display", canvas.theme.ink)
    room = round(width * (0.68 if ribs else 0.88))
    return [*marks, centred(canvas.fonts, number, room, width // 2, height * _NUMBER_AT)]


@kept
def draw_crate(canvas: Canvas, crate: Crate, area: Area) -> None:
    type_size = round(min(area.w, area.h) * (0.5 if area.h > _RIBBED_FROM else 0.58))
    canvas.place(
        Group(_marks(canvas, crate, area, type_size)),
        (canvas.pixels(area.w), canvas.pixels(area.h)),
        area,
    )


def draw_changing_crate(canvas: Canvas, crate: Crate, area: Area, type_size: float) -> None:
    """Its shape may be new in every frame, so it is no group."""
    canvas.marks += canvas.shifted(_marks(canvas, crate, area, type_size), area.x, area.y)


@kept
def draw_slot(canvas: Canvas, area: Area, color: Color, value: int | None) -> None:
    """Where a crate could be, as an outline; with the `value` that would be there."""
    width, height = round(area.w), round(area.h)
    outline = (
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" '
        f'rx="{crate_radius(area):.0f}" '
        f'fill="{color}" fill-opacity=".1" stroke="{color}" '
        f'stroke-opacity="{0.75 if canvas.theme.scenery else 1}" '
        'stroke-width="1.5"/>'
    )
    canvas.vector(outline, area, (width, height))
    if value:
        style = Style(max(12, round(min(area.w, area.h) * 0.42)), "display")
        canvas.text(str(value), area.inset(area.w * 0.1, 0), style, canvas.theme.quiet, "center")


def draw_glow(canvas: Canvas, area: Area, color: Color) -> None:
    reach = 7 if area.h > 40 else 4
    canvas.box(area.inset(-reach), color, crate_radius(area) + reach, reach // 2 + 1)

"""The tiles of 256, as crates."""

import pygame

from sprites.render import fonts
from sprites.render.cache import cached
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.scales import Style
from sprites.render.shapes import Box
from sprites.render.theme import Color, Theme, mix

_RIBBED_FROM = 46


def crate_radius(area: Area) -> float:
    return min(area.w, area.h) * 0.11 + 1


def _body(color: Color, width: int, height: int, ribs: int) -> pygame.Surface:
    body = pygame.Surface((width, height), pygame.SRCALPHA)
    unit = min(width, height)
    radius, lip = round(unit * 0.11) + 1, max(2, round(unit * 0.1))
    Box(mix(color, "#141B29", 0.3), radius, 0).paint(body, body.get_rect())
    Box(mix(color, "#FFFFFF", 0.45), radius, 0).paint(body, pygame.Rect(0, 0, width, height - lip))
    shine = max(1, lip // 4)
    Box(color, radius, 0).paint(body, pygame.Rect(0, shine, width, height - lip - shine))
    thick = max(1, round(unit * 0.04))
    for rib in range(ribs):
        inset = round(width * 0.065) + rib * thick * 3
        for x in (inset, width - inset - thick):
            groove = pygame.Rect(x, height * 0.17, thick, height * 0.58)
            Box(mix(color, "#141B29", 0.17), thick // 2, 0).paint(body, groove)
    return body


@cached
def _crate(
    value: int, width: int, height: int, ribs: int, size: int, theme: Theme
) -> pygame.Surface:
    crate = _body(theme.tile(value), width, height, ribs)
    room = round(width * (0.68 if ribs else 0.88))
    number = fonts.label(str(value), size, "display", theme.ink, room)
    crate.blit(number, number.get_rect(center=(width // 2, round(height * 0.45))))
    return crate


def draw_crate(canvas: Canvas, value: int, area: Area, size: float | None = None) -> None:
    """A crate that is changing shape gives the `size` of its number, so no new text is rendered."""
    ribs = 0 if area.w < _RIBBED_FROM or value > 9999 else 1 if area.w < 1.3 * area.h else 2
    size = size or round(min(area.w, area.h) * (0.5 if area.h > _RIBBED_FROM else 0.58))
    pixels = canvas.pixels
    canvas.image(
        _crate(value, pixels(area.w), pixels(area.h), ribs, pixels(size), canvas.theme), area
    )


def draw_slot(canvas: Canvas, area: Area, color: Color, value: int | None = None) -> None:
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
        style = Style(round(min(area.w, area.h) * 0.42), "display")
        canvas.text(str(value), area.inset(area.w * 0.1, 0), style, canvas.theme.quiet, "center")


def draw_glow(canvas: Canvas, area: Area, color: Color) -> None:
    canvas.box(area.inset(-7), color, crate_radius(area) + 7, 4)

"""The tiles of 256, as crates."""

from typing import NamedTuple

import pygame

from sprites.render import fonts
from sprites.render.cache import cached
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area
from sprites.render.scales import Style
from sprites.render.shapes import Box
from sprites.render.theme import Color, Theme, mix

_RIBBED_FROM = 46
_NUMBER_AT = 0.45


def crate_radius(area: Area) -> float:
    return min(area.w, area.h) * 0.11 + 1


class _Body(NamedTuple):
    ribs: int
    color: Color
    edged: bool

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        color, (left, top, width, height) = self.color, rect
        unit = min(width, height)
        radius, lip = round(unit * 0.11) + 1, max(2, round(unit * 0.1))
        shine, thick = max(1, lip // 4), max(1, round(unit * 0.04))
        layers = (
            (mix(color, "#141B29", 0.3), 0, height),
            (mix(color, "#FFFFFF", 0.45), 0, height - lip),
            (color, shine, height - lip - shine),
        )
        for shade, down, tall in layers:
            Box(shade, radius, 0).paint(surface, pygame.Rect(left, top + down, width, tall))
        if self.edged:
            Box(mix(color, "#141B29", 0.45), radius, max(1, unit // 60)).paint(surface, rect)
        groove = Box(mix(color, "#141B29", 0.17), thick // 2, 0)
        for rib in range(self.ribs):
            inset = round(width * 0.065) + rib * thick * 3
            for x in (left + inset, left + width - inset - thick):
                groove.paint(surface, pygame.Rect(x, top + height * 0.17, thick, height * 0.58))


def _body(value: int, area: Area, theme: Theme) -> _Body:
    ribs = 0 if area.w < _RIBBED_FROM or value > 9999 else 1 if area.w < 1.3 * area.h else 2
    return _Body(ribs, theme.tile(value), theme.by_day)


def _number(value: int, body: _Body, width: int, size: int, ink: Color) -> pygame.Surface:
    room = round(width * (0.68 if body.ribs else 0.88))
    return fonts.label(str(value), size, "display", ink, room)


@cached
def _crate(
    value: int, body: _Body, width: int, height: int, size: int, ink: Color
) -> pygame.Surface:
    crate = pygame.Surface((width, height), pygame.SRCALPHA)
    body.paint(crate, crate.get_rect())
    number = _number(value, body, width, size, ink)
    crate.blit(number, number.get_rect(center=(width // 2, round(height * _NUMBER_AT))))
    return crate


@kept
def draw_crate(canvas: Canvas, value: int, area: Area) -> None:
    size = round(min(area.w, area.h) * (0.5 if area.h > _RIBBED_FROM else 0.58))
    pixels, theme = canvas.pixels, canvas.theme
    body = _body(value, area, theme)
    canvas.image(_crate(value, body, pixels(area.w), pixels(area.h), pixels(size), theme.ink), area)


def draw_changing_crate(canvas: Canvas, value: int, area: Area, size: float) -> None:
    """Its shape may be new in every frame, so no picture is kept. Its number has a set `size`."""
    body, pixels = _body(value, area, canvas.theme), canvas.pixels
    canvas.shape(body, area)
    number = _number(value, body, pixels(area.w), pixels(size), canvas.theme.ink)
    canvas.image(number, area.top(area.h * 2 * _NUMBER_AT))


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
        style = Style(round(min(area.w, area.h) * 0.42), "display")
        canvas.text(str(value), area.inset(area.w * 0.1, 0), style, canvas.theme.quiet, "center")


def draw_glow(canvas: Canvas, area: Area, color: Color) -> None:
    canvas.box(area.inset(-7), color, crate_radius(area) + 7, 4)

"""Shapes that paint themselves at any size, so that none needs a large surface."""

import io
from math import ceil
from typing import NamedTuple

import pygame

from sprites.render.cache import cached
from sprites.render.theme import Color


def from_svg(body: str, side: int, units: float = 100) -> pygame.Surface:
    """A square picture from SVG elements. It is how shapes get smooth edges at every size."""
    document = f'<svg width="{side}" height="{side}" viewBox="0 0 {units} {units}">{body}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), (side, side))


@cached
def _corners(color: Color, radius: int, line: int) -> pygame.Surface:
    stroke = f'fill="none" stroke="{color}" stroke-width="{line}"' if line else f'fill="{color}"'
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - line / 2}" {stroke}/>'
    return from_svg(circle, 2 * radius, 2 * radius)


class Box(NamedTuple):
    """A rounded rectangle; filled, or an outline if `line` is not 0."""

    color: Color
    radius: int
    line: int

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        color, radius, line = self
        x, y, width, height = rect
        radius = min(max(radius, line), width // 2, height // 2)
        across, down = width - 2 * radius, height - 2 * radius
        edge = line or radius
        strips = [(x + radius, y, across, edge), (x + radius, y + height - edge, across, edge)]
        if line:
            strips += [(x, y + radius, line, down), (x + width - line, y + radius, line, down)]
        else:
            strips.append((x, y + radius, width, down))
        clip = surface.get_clip()
        for strip in strips:
            surface.fill(color, clip.clip(strip))
        if radius > 0:
            corners = _corners(color, radius, min(line, radius))
            for left, top in ((0, 0), (1, 0), (0, 1), (1, 1)):
                place = (x + left * (width - radius), y + top * (height - radius))
                surface.blit(corners, place, (left * radius, top * radius, radius, radius))


class Ring(NamedTuple):
    """A circle's outline. It is not cached, since a growing one is never the same twice."""

    color: Color
    line: int

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        pygame.draw.aacircle(surface, self.color, rect.center, rect.width // 2 - 2, self.line)


class Row(NamedTuple):
    """Square pictures side by side. A large grid is then dozens of marks, not thousands."""

    pictures: tuple[pygame.Surface, ...]

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        side, seen = rect.height, surface.get_clip().clip(rect)
        for index in range((seen.left - rect.x) // side, ceil((seen.right - rect.x) / side)):
            surface.blit(self.pictures[index], (rect.x + index * side, rect.y))


class Shade(NamedTuple):
    """Darkens what is under it."""

    brightness: int

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        area = surface.get_clip().clip(rect)
        surface.fill((self.brightness,) * 3, area, pygame.BLEND_RGB_MULT)

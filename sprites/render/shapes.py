"""Shapes that paint themselves at any size, so that none needs a large surface."""

import io
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple, Protocol, TypeAlias

import pygame

from sprites.render.cache import cached
from sprites.render.theme import Color

# On x86, SDL fills, and copies rows of an even width, past the processor's cache. For what fits
# in the cache, that measured up to ten times as slow as blending, or copying an odd width.
_BEYOND_THE_CACHE = 500_000
_WASH_WIDTH = 161


class Shape(Protocol):
    """Equal shapes must paint alike: that is how the compositor knows that one has not changed.

    Named tuples are equal whatever their class, so no two shapes have fields of the same types.
    """

    def __hash__(self) -> int: ...

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None: ...


def _fill(surface: pygame.Surface, color: Color, rect: pygame.Rect) -> None:
    if rect.width * rect.height >= _BEYOND_THE_CACHE:
        surface.fill(color, rect)
    elif rect:
        surface.fill(0, rect, pygame.BLEND_RGBA_MIN)
        surface.fill(color, rect, pygame.BLEND_RGBA_MAX)


def from_svg(
    body: str, size: tuple[int, int], view: tuple[float, float] = (100, 100)
) -> pygame.Surface:
    """A picture from SVG elements. It is how art gets smooth edges at every size."""
    width, height = size
    document = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]} {height / view[1]})">{body}</g></svg>'
    )
    # In the window's order of channels it is painted fifty times as fast.
    like_the_window = pygame.Surface((0, 0), pygame.SRCALPHA)
    return pygame.image.load(io.BytesIO(document.encode()), "svg").convert(like_the_window)


picture = cached(from_svg)


@cached
def _corners(color: Color, radius: int, line: int) -> pygame.Surface:
    stroke = f'fill="none" stroke="{color}" stroke-width="{line}"' if line else f'fill="{color}"'
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - line / 2}" {stroke}/>'
    return from_svg(circle, (2 * radius,) * 2, (2 * radius,) * 2)


class Box(NamedTuple):
    """A rounded rectangle; filled, or an outline if `line` is not 0."""

    color: Color
    radius: int
    line: int

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        color, radius, line = self
        clip = surface.get_clip().clip(rect)  # a line may be thicker than its box
        x, y, width, height = rect
        radius = min(max(radius, line), width // 2, height // 2)
        across, down = width - 2 * radius, height - 2 * radius
        edge = line or radius
        strips = [(x + radius, y, across, edge), (x + radius, y + height - edge, across, edge)]
        if line:
            strips += [(x, y + radius, line, down), (x + width - line, y + radius, line, down)]
        else:
            strips.append((x, y + radius, width, down))
        for strip in strips:
            _fill(surface, color, clip.clip(strip))
        if radius > 0:
            corners = _corners(color, radius, min(line, radius))
            right, bottom = x + width - radius, y + height - radius
            surface.blit(corners, (x, y), (0, 0, radius, radius))
            surface.blit(corners, (right, y), (radius, 0, radius, radius))
            surface.blit(corners, (x, bottom), (0, radius, radius, radius))
            surface.blit(corners, (right, bottom), (radius, radius, radius, radius))


@cached
def box_picture(box: Box, size: tuple[int, int]) -> pygame.Surface:
    whole = pygame.Surface(size, pygame.SRCALPHA)
    box.paint(whole, whole.get_rect())
    return whole


class Ring(NamedTuple):
    """A circle's outline. It is not cached, since a growing one is never the same twice."""

    color: Color
    line: int

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        pygame.draw.aacircle(surface, self.color, rect.center, rect.width // 2 - 2, self.line)


Stops: TypeAlias = tuple[tuple[float, Color], ...]
"""Colours, each with how far down it lies, from 0 to 1."""


@lru_cache(maxsize=4)
def _wash_strip(stops: Stops, height: int) -> pygame.Surface:
    column, ends = pygame.Surface((1, height)), pygame.Surface((1, 2), depth=32)
    for (start, upper), (end, lower) in pairwise(stops):
        first, last = round(start * height), round(end * height)
        ends.set_at((0, 0), upper)
        ends.set_at((0, 1), lower)
        column.blit(pygame.transform.smoothscale(ends, (1, last - first)), (0, first))
    return pygame.transform.scale(column, (_WASH_WIDTH, height))


class Wash(NamedTuple):
    """A gradient from top to bottom, painted from one narrow strip."""

    stops: Stops

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        strip, seen = _wash_strip(self.stops, rect.height), surface.get_clip().clip(rect)
        for x in range(seen.left, seen.right, strip.width):
            surface.blit(strip, (x, rect.y), (0, 0, seen.right - x, rect.height))


class Strip(NamedTuple):
    """Square pictures side by side. A large grid is then dozens of marks, not thousands."""

    pictures: tuple[pygame.Surface, ...]

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        side, seen = rect.height, surface.get_clip().clip(rect)
        if not seen:  # an empty rectangle may lie anywhere
            return
        for index in range((seen.left - rect.x) // side, ceil((seen.right - rect.x) / side)):
            surface.blit(self.pictures[index], (rect.x + index * side, rect.y))


class Shade(NamedTuple):
    """Darkens what is under it."""

    brightness: int

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        area = surface.get_clip().clip(rect)
        surface.fill((self.brightness,) * 3, area, pygame.BLEND_RGB_MULT)

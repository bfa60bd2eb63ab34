"""Paints one mark on a surface. Text, vectors and groups become pictures, which are cached."""

import io
from functools import lru_cache
from itertools import pairwise

import pygame

from scenes.hosts.desktop import fonts
from scenes.hosts.desktop.cache import cached
from sprites.render.marks import Box, Group, Mark, Shade, Size, Stops, Text, Vector, Wash
from sprites.render.theme import Color

_WASH_WIDTH = 160


def paint(surface: pygame.Surface, mark: Mark, rect: pygame.Rect) -> None:
    """`rect` is where, on this surface. Nothing outside the surface's clip changes."""
    match shape := mark.shape:
        case Box():
            _box(surface, shape, rect)
        case Wash():
            strip, seen = _wash_strip(shape.stops, rect.height), surface.get_clip().clip(rect)
            for x in range(seen.left, seen.right, strip.width):
                surface.blit(strip, (x, rect.y), (0, 0, seen.right - x, rect.height))
        case Shade():
            seen = surface.get_clip().clip(rect)
            surface.fill((shape.brightness,) * 3, seen, pygame.BLEND_RGB_MULT)
        case Group() if isinstance(shape.marks[0].shape, Group):  # its parts have pictures
            _parts(surface, shape, rect)
        case _:
            picture = _picture(shape, rect.size)
            if mark.opacity < 1:
                picture = picture.copy()
                picture.set_alpha(round(255 * mark.opacity))
            surface.blit(picture, rect)


def from_svg(vector: Vector, size: Size) -> pygame.Surface:
    """It is how art gets smooth edges at every size."""
    (width, height), view = size, vector.view
    document = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]} {height / view[1]})">{vector.body}</g></svg>'
    )
    # In the window's order of channels it is painted fifty times as fast.
    like_the_window = pygame.Surface((0, 0), pygame.SRCALPHA)
    return pygame.image.load(io.BytesIO(document.encode()), "svg").convert(like_the_window)


@cached
def _picture(shape: Text | Vector | Group, size: Size) -> pygame.Surface:
    if isinstance(shape, Text):
        return fonts.render(*shape)
    if isinstance(shape, Vector):
        return from_svg(shape, size)
    picture = pygame.Surface(size, pygame.SRCALPHA)
    _parts(picture, shape, picture.get_rect())
    return picture


def _parts(surface: pygame.Surface, group: Group, rect: pygame.Rect) -> None:
    places = [mark.rect for mark in group.marks]
    for index in surface.get_clip().move(-rect.x, -rect.y).collidelistall(places):
        paint(surface, group.marks[index], pygame.Rect(places[index]).move(rect.topleft))


def _box(surface: pygame.Surface, box: Box, rect: pygame.Rect) -> None:
    """From strips and corners, so that no box needs a large surface."""
    color, radius, line = box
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
        surface.fill(color, clip.clip(strip))
    if radius > 0:
        corners = _corners(color, radius, min(line, radius))
        right, bottom = x + width - radius, y + height - radius
        surface.blit(corners, (x, y), (0, 0, radius, radius))
        surface.blit(corners, (right, y), (radius, 0, radius, radius))
        surface.blit(corners, (x, bottom), (0, radius, radius, radius))
        surface.blit(corners, (right, bottom), (radius, radius, radius, radius))


@cached
def _corners(color: Color, radius: int, line: int) -> pygame.Surface:
    stroke = f'fill="none" stroke="{color}" stroke-width="{line}"' if line else f'fill="{color}"'
    circle = f'<circle cx="{radius}" cy="{radius}" r="{radius - line / 2}" {stroke}/>'
    size = (2 * radius, 2 * radius)
    return from_svg(Vector(circle, size), size)


@lru_cache(maxsize=4)
def _wash_strip(stops: Stops, height: int) -> pygame.Surface:
    column, ends = pygame.Surface((1, height)), pygame.Surface((1, 2), depth=32)
    for (start, upper), (end, lower) in pairwise(stops):
        first, last = round(start * height), round(end * height)
        ends.set_at((0, 0), upper)
        ends.set_at((0, 1), lower)
        column.blit(pygame.transform.smoothscale(ends, (1, last - first)), (0, first))
    return pygame.transform.scale(column, (_WASH_WIDTH, height))

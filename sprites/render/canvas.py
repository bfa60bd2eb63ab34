"""What scenes draw on. It takes layout units, and notes each mark at its true pixel size."""

from typing import Literal, TypeAlias

import pygame

from sprites.render import fonts
from sprites.render.layout import Area
from sprites.render.shapes import Box, Ring, Row, Shade
from sprites.render.theme import Color, Theme

Align: TypeAlias = Literal["left", "center", "right"]
PixelRect: TypeAlias = tuple[int, int, int, int]
Mark: TypeAlias = tuple[pygame.Surface | Box | Ring | Row | Shade, PixelRect, int]
"""What to paint, where, and its opacity. Marks are hashable, so frames can be compared."""

OPAQUE = 255

# Every screen is designed to fit the least area, and stops growing at the most.
_LEAST = (1024, 720)
_MOST = (1440, 860)
_LINE_SPACING = 1.35


class Canvas:
    def __init__(self, size: tuple[int, int], theme: Theme, density: float = 1.0) -> None:
        self.size = size
        self.theme = theme
        self.density = density
        """Pixels to a point: 2 on most high-density displays."""
        self.scale = max(0.25, min(size[0] / _LEAST[0], size[1] / _LEAST[1]))
        """Pixels to a layout unit."""
        self.marks: list[Mark] = []

    @property
    def area(self) -> Area:
        """The part of the window that a screen lays itself out in."""
        window = Area(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)
        width, height = map(pygame.math.clamp, window.size, _LEAST, _MOST)
        return window.middle(width, height)

    @property
    def points(self) -> float:
        """Window points, which the mouse is measured in, to a layout unit."""
        return self.scale / self.density

    def clear(self) -> None:
        self.marks = [(Box(self.theme.background, 0, 0), (0, 0, *self.size), OPAQUE)]

    def shade(self) -> None:
        self.marks.append((Shade(105), (0, 0, *self.size), OPAQUE))

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixel_rect(self, area: Area) -> PixelRect:
        scale = self.scale
        x, y, width, height = area
        left, top = round(x * scale), round(y * scale)
        return left, top, round((x + width) * scale) - left, round((y + height) * scale) - top

    def box(self, area: Area, color: Color, radius: float = 10, line: float = 0) -> None:
        rect = self.pixel_rect(area)
        if rect[2] > 0 and rect[3] > 0:
            shape = Box(color, round(radius * self.scale), self.pixels(line) if line else 0)
            self.marks.append((shape, rect, OPAQUE))

    def panel(self, area: Area, color: Color | None = None, radius: float = 16) -> None:
        """A filled box, with an outline in themes that need one."""
        self.box(area, color or self.theme.panel, radius)
        if self.theme.edge:
            self.box(area, self.theme.edge, radius, 1)

    def ring(self, area: Area, color: Color, line: float) -> None:
        self.marks.append((Ring(color, self.pixels(line)), self.pixel_rect(area), OPAQUE))

    def image(
        self, surface: pygame.Surface, area: Area, align: Align = "center", opacity: float = 1
    ) -> None:
        """Place a surface, unscaled, midway down `area`."""
        x, y, width, height = self.pixel_rect(area)
        spare = width - surface.width
        left = x if align == "left" else x + spare if align == "right" else x + spare // 2
        rect = (left, y + (height - surface.height) // 2, *surface.size)
        self.marks.append((surface, rect, round(OPAQUE * opacity)))

    def text(
        self,
        text: str,
        area: Area,
        size: float = 16,
        color: Color | None = None,
        align: Align = "left",
        *,
        bold: bool = False,
        opacity: float = 1,
    ) -> float:
        """One line, shrunk if need be to fit across `area`. Returns its width."""
        color = color or self.theme.text
        surface = fonts.label(text, self.pixels(size), bold, color, self.pixels(area.w))
        self.image(surface, area, align, opacity)
        return surface.width / self.scale

    def text_width(self, text: str, size: float, *, bold: bool = False) -> float:
        return fonts.width_of(text, self.pixels(size), bold) / self.scale

    def paragraph(
        self,
        text: str,
        area: Area,
        size: float = 16,
        color: Color | None = None,
        align: Align = "left",
        *,
        middle: bool = False,
    ) -> None:
        """Wrapped text from the top of `area`, or its `middle`; shrunk if need be to fit."""
        while True:
            lines = fonts.wrapped(text, self.pixels(size), self.pixels(area.w))
            height = len(lines) * size * _LINE_SPACING
            if height <= area.h or size <= 8:
                break
            size -= 1
        rest = area.middle(area.w, height) if middle else Area(area)
        for line in lines:
            self.text(line, rest.take_top(size * _LINE_SPACING), size, color, align)

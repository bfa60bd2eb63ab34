"""What scenes draw on. It takes layout units, and notes each mark at its true pixel size."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Literal, TypeAlias, TypeVarTuple

import pygame

from sprites.render import fonts
from sprites.render.layout import Area
from sprites.render.scales import Style, Type
from sprites.render.shapes import Box, Shade, Shape, box_picture, picture
from sprites.render.theme import Color, Theme

Align: TypeAlias = Literal["left", "center", "right"]
PixelRect: TypeAlias = tuple[int, int, int, int]
Mark: TypeAlias = tuple[pygame.Surface | Shape, PixelRect, int]
"""What to paint, where, and its opacity. Marks are hashable, so frames can be compared."""
Drawings: TypeAlias = dict[Hashable, list[Mark]]
Arguments = TypeVarTuple("Arguments")

OPAQUE = 255

# Every screen is designed to fit the least area, and stops growing at the most.
_LEAST = (1024, 720)
_MOST = (1400, 820)
_LINE_SPACING = 1.35
_SMALLEST_PARAGRAPH = 8
_SMALL_BOX = 10_000
"""Up to this many pixels, a picture of a box is quicker to paint than its parts."""


class Canvas:
    def __init__(self, size: tuple[int, int], theme: Theme, density: float = 1.0) -> None:
        self.size = size
        self.theme = theme
        self.density = density
        """Pixels to a point: 2 on most high-density displays."""
        self.scale = max(0.25, min(size[0] / _LEAST[0], size[1] / _LEAST[1]))
        """Pixels to a layout unit."""
        self.window = Area(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.area = self.window.middle(*map(pygame.math.clamp, self.window[2:], _LEAST, _MOST))
        """The part of the window that a screen lays itself out in."""
        self.marks: list[Mark] = []
        self.drawings: Drawings = {}
        """The marks of this frame's `kept` drawings."""
        self.earlier_drawings: Drawings = {}
        """Those of the frame before."""
        self._backdrop_end = self._scenes_end = 0

    @property
    def points(self) -> float:
        """Window points, which the mouse is measured in, to a layout unit."""
        return self.scale / self.density

    def end_backdrop(self) -> None:
        """What is drawn so far stays still when the rest slides."""
        self._backdrop_end = len(self.marks)

    def shade(self) -> None:
        self.marks.append((Shade(120), (0, 0, *self.size), OPAQUE))
        self.end_backdrop()

    def end_scenes(self) -> None:
        """What is drawn from now on stays still too."""
        self._scenes_end = len(self.marks)

    def slid(self, down: float) -> list[Mark]:
        """The marks, with those of the top scene lower by this much."""
        marks, first, last = self.marks, self._backdrop_end, self._scenes_end
        return [*marks[:first], *self.shifted(marks[first:last], 0, down), *marks[last:]]

    def shifted(self, marks: list[Mark], across: float, down: float) -> list[Mark]:
        """It is quicker than drawing them elsewhere."""
        right, lower = round(across * self.scale), round(down * self.scale)
        if not (right or lower):
            return marks
        return [
            (source, (x + right, y + lower, w, h), opacity)
            for source, (x, y, w, h), opacity in marks
        ]

    def pixels(self, length: float) -> int:
        pixels = round(length * self.scale)
        return pixels if pixels > 0 else 1  # `max` is slower, and this runs for every mark

    def pixel_rect(self, area: Area) -> PixelRect:
        scale = self.scale
        x, y, width, height = area
        left, top = round(x * scale), round(y * scale)
        return left, top, round((x + width) * scale) - left, round((y + height) * scale) - top

    def shape(self, shape: Shape, area: Area) -> None:
        rect = self.pixel_rect(area)
        if rect[2] > 0 and rect[3] > 0:
            self.marks.append((shape, rect, OPAQUE))

    def box(self, area: Area, color: Color, radius: float = 12, line: float = 0) -> None:
        box = Box(color, round(radius * self.scale), self.pixels(line) if line else 0)
        _, _, width, height = rect = self.pixel_rect(area)
        if width > 0 and height > 0:
            small = width * height <= _SMALL_BOX
            self.marks.append((box_picture(box, (width, height)) if small else box, rect, OPAQUE))

    def panel(self, area: Area, color: Color | None = None, radius: float = 18) -> None:
        """A filled box, with an outline in themes that need one."""
        self.box(area, color or self.theme.panel, radius)
        if self.theme.edge:
            self.box(area, self.theme.edge, radius, 1)

    def image(
        self, surface: pygame.Surface, area: Area, align: Align = "center", opacity: float = 1
    ) -> None:
        """Place a surface, unscaled, midway down `area`."""
        x, y, width, height = self.pixel_rect(area)
        across, down = surface.size
        spare = width - across
        left = x if align == "left" else x + spare if align == "right" else x + spare // 2
        rect = (left, y + (height - down) // 2, across, down)
        self.marks.append((surface, rect, OPAQUE if opacity == 1 else round(OPAQUE * opacity)))

    def vector(
        self, body: str, area: Area, view: tuple[float, float] = (100, 100), opacity: float = 1
    ) -> None:
        """SVG elements drawn in a space of size `view`, as large as fits in `area`."""
        zoom = min(area.w / view[0], area.h / view[1])
        size = (self.pixels(view[0] * zoom), self.pixels(view[1] * zoom))
        self.image(picture(body, size, view), area, opacity=opacity)

    def text(
        self,
        text: str,
        area: Area,
        style: Style = Type.BODY,
        color: Color | None = None,
        align: Align = "left",
        opacity: float = 1,
    ) -> float:
        """One line, shrunk if need be to fit across `area`. Returns its width."""
        if not text:
            return 0
        color = color or self.theme.text
        surface = fonts.label(text, self.pixels(style.size), style.face, color, self.pixels(area.w))
        self.image(surface, area, align, opacity)
        return surface.width / self.scale

    def text_width(self, text: str, style: Style) -> float:
        return fonts.width_of(text, self.pixels(style.size), style.face) / self.scale

    def paragraph_height(self, text: str, width: float, style: Style = Type.BODY) -> float:
        return len(self.lines(text, width, style)) * style.size * _LINE_SPACING if text else 0

    def paragraph(
        self,
        text: str,
        area: Area,
        style: Style = Type.BODY,
        color: Color | None = None,
        align: Align = "left",
        *,
        middle: bool = False,
    ) -> None:
        """Wrapped text from the top of `area`, or its `middle`; shrunk if need be to fit."""
        _draw_paragraph(self, text, area, style, color, align, middle)

    def lines(self, text: str, width: float, style: Style) -> tuple[str, ...]:
        return fonts.wrapped(text, self.pixels(style.size), style.face, self.pixels(width))


def kept(draw: Callable[[Canvas, *Arguments], None]) -> Callable[[Canvas, *Arguments], None]:
    """Uses a drawing's marks again while its arguments are equal from one frame to the next.

    Equal arguments must give the same drawing, in one size, theme and language.
    """

    @wraps(draw)
    def draw_or_reuse(canvas: Canvas, /, *arguments: *Arguments) -> None:
        key = (draw, arguments)
        marks = canvas.earlier_drawings.get(key)
        if marks is None:
            first = len(canvas.marks)
            draw(canvas, *arguments)
            marks = canvas.marks[first:]
        else:
            canvas.marks += marks
        canvas.drawings[key] = marks

    return draw_or_reuse


@kept
def _draw_paragraph(
    canvas: Canvas,
    text: str,
    area: Area,
    style: Style,
    color: Color | None,
    align: Align,
    middle: bool,
) -> None:
    while (height := canvas.paragraph_height(text, area.w, style)) > area.h + 0.5:
        if style.size <= _SMALLEST_PARAGRAPH:
            break
        style = style._replace(size=style.size - 1)
    row = (area.middle(area.w, height) if middle else area).top(style.size * _LINE_SPACING)
    for index, line in enumerate(canvas.lines(text, area.w, style)):
        canvas.text(line, row.move(0, index * row.h), style, color, align)

"""What scenes draw on. It takes layout units, and notes each mark at its true pixel size."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Literal, TypeAlias, TypeVarTuple

from sprites.render.forms import LOW, TALL, WIDE, form_for
from sprites.render.layout import Area
from sprites.render.marks import Box, Mark, PixelRect, Shade, Shape, Size, Text, Vector, moved
from sprites.render.roles import Node
from sprites.render.scales import Style, Type
from sprites.render.text import Fonts, cut_short, fitted, wrapped
from sprites.render.theme import Color, Theme

Align: TypeAlias = Literal["left", "center", "right"]

Drawings: TypeAlias = dict[Hashable, list[Mark]]
Arguments = TypeVarTuple("Arguments")


ROUND_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
"""For the lines of a vector."""
_LINE_SPACING = 1.35


class Canvas:
    def __init__(
        self,
        size: Size,
        theme: Theme,
        fonts: Fonts,
        density: float = 1.0,
        *,
        keyboard: bool = True,
        for_fingers: bool = False,
    ) -> None:
        self.keyboard = keyboard
        """Whether one is in use, so that keys are worth showing."""
        self.fonts = fonts
        self.size = size
        self.theme = theme
        self.density = density
        """Pixels to a point: 2 on most high-density displays."""
        points = (size[0] / density, size[1] / density)
        form = form_for(points, for_fingers=for_fingers)
        self.tall, self.low, self.compact = form is TALL, form is LOW, form is not WIDE
        self.scale = density * form.zoom(points)
        """Pixels to a layout unit."""
        self.least_type = round(Type.SMALL.size * min(density, self.scale))
        """In pixels. No text is drawn smaller."""
        self.window = Area(0, 0, size[0] / self.scale, size[1] / self.scale)
        self.area = self.window.middle(*map(max, form.least, map(min, self.window[2:], form.most)))
        """The part of the window that a screen lays itself out in."""
        self.marks: list[Mark] = []
        self.words: list[Node] = []
        """The text that has been drawn, for a screen reader."""
        self.drawings: Drawings = {}
        """The marks of this frame's `kept` drawings."""
        self.earlier_drawings: Drawings = {}
        """Those of the frame before."""
        self._backdrop_end = self._scenes_end = 0

    @contextmanager
    def told_as(self, role: str, name: str, area: Area) -> Iterator[None]:
        """What is drawn inside is one thing to a screen reader; with no `name`, nothing."""
        first = len(self.words)
        yield
        self.words[first:] = [Node(role, name, area)] if name or role == "status" else []

    def end_backdrop(self) -> None:
        """What is drawn so far stays still when the rest slides."""
        self._backdrop_end = len(self.marks)

    def shade(self) -> None:
        self.marks.append(Mark(Shade(120), (0, 0, *self.size)))
        self.end_backdrop()

    def end_scenes(self) -> None:
        """What is drawn from now on stays still too."""
        self._scenes_end = len(self.marks)

    def slid(self, down: float) -> list[Mark]:
        """The marks, with those of the top scene lower by this much."""
        marks, first, last = self.marks, self._backdrop_end, self._scenes_end
        return [*marks[:first], *self.shifted(marks[first:last], 0, down), *marks[last:]]

    def shifted(self, marks: list[Mark], across: float, down: float) -> list[Mark]:
        return moved(marks, round(across * self.scale), round(down * self.scale))

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixel_rect(self, area: Area) -> PixelRect:
        scale = self.scale
        x, y, width, height = area
        left, top = round(x * scale), round(y * scale)
        return left, top, round((x + width) * scale) - left, round((y + height) * scale) - top

    def shape(self, shape: Shape, area: Area) -> None:
        rect = self.pixel_rect(area)
        if rect[2] > 0 and rect[3] > 0:
            self.marks.append(Mark(shape, rect))

    def box(self, area: Area, color: Color, radius: float = 12, line: float = 0) -> None:
        self.shape(Box(color, round(radius * self.scale), self.pixels(line) if line else 0), area)

    def panel(self, area: Area, color: Color | None = None, radius: float = 18) -> None:
        """A filled box, with an outline in themes that need one."""
        self.box(area, color or self.theme.panel, radius)
        if self.theme.edge:
            self.box(area, self.theme.edge, radius, 1)

    def place(
        self, shape: Shape, size: Size, area: Area, align: Align = "center", opacity: float = 1
    ) -> None:
        """A shape of a given size in pixels, midway down `area`."""
        x, y, width, height = self.pixel_rect(area)
        across, down = size
        spare = width - across
        left = x if align == "left" else x + spare if align == "right" else x + spare // 2
        rect = (left, y + (height - down) // 2, across, down)
        self.marks.append(Mark(shape, rect, opacity))

    def vector(
        self, body: str, area: Area, view: tuple[float, float] = (100, 100), opacity: float = 1
    ) -> None:
        """SVG elements drawn in a space of size `view`, as large as fits in `area`."""
        zoom = min(area.w / view[0], area.h / view[1])
        size = (self.pixels(view[0] * zoom), self.pixels(view[1] * zoom))
        self.place(Vector(body, view), size, area, opacity=opacity)

    def text(
        self,
        text: str,
        area: Area,
        style: Style = Type.BODY,
        color: Color | None = None,
        align: Align = "left",
        opacity: float = 1,
    ) -> float:
        """One line, shrunk and at last cut short to fit across `area`. Returns its width."""
        if not text:
            return 0
        line = Text(text, self.pixels(style.size), style.face, color or self.theme.text)
        line, size = fitted(self.fonts, line, room := self.pixels(area.w), self.least_type)
        if size[0] > room:
            line, size = cut_short(self.fonts, line, room)
        self.place(line, size, area, align, opacity)
        self.words.append(Node("text", text, area))
        return size[0] / self.scale

    def text_width(self, text: str, style: Style) -> float:
        return self.fonts.measure(text, self.pixels(style.size), style.face)[0] / self.scale

    def fits(self, text: str, width: float, style: Style = Type.BODY) -> bool:
        """Whether `text` would be whole on one line, in the smallest type."""
        return self.fonts.measure(text, self.least_type, style.face)[0] <= self.pixels(width)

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
        """Wrapped text from the top of `area`, or its `middle`. It is made to fit as `text` is."""
        while True:
            pitch, lines = style.size * _LINE_SPACING, list(self.lines(text, area.w, style))
            room = int((area.h + 0.51) / pitch)
            if len(lines) <= room or self.pixels(style.size - 1) < self.least_type:
                break
            style = style._replace(size=style.size - 1)
        last = max(1, min(len(lines), room)) - 1
        lines[last:] = [" ".join(lines[last:])]
        row = (area.middle(area.w, len(lines) * pitch) if middle else area).top(pitch)
        with self.told_as("text", text, area):
            for index, line in enumerate(lines):
                self.text(line, row.move(0, index * pitch), style, color, align)

    def lines(self, text: str, width: float, style: Style) -> tuple[str, ...]:
        return wrapped(self.fonts, text, self.pixels(style.size), style.face, self.pixels(width))


def kept(draw: Callable[[Canvas, *Arguments], None]) -> Callable[[Canvas, *Arguments], None]:
    """Uses a drawing's marks again while its arguments are equal from one frame to the next.

    Equal arguments must give the same drawing, in one size and theme. So it draws no words
    that are translated.
    """

    @wraps(draw)
    def draw_or_reuse(canvas: Canvas, /, *arguments: *Arguments) -> None:
        key = (draw, arguments)
        marks = canvas.earlier_drawings.get(key)
        if marks is None:
            first = len(canvas.marks)
            with canvas.told_as("text", "", canvas.area):
                draw(canvas, *arguments)
            marks = canvas.marks[first:]
        else:
            canvas.marks += marks
        canvas.drawings[key] = marks

    return draw_or_reuse

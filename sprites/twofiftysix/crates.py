"""The tiles of 256, as crates."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area, Point
from sprites.render.marks import Box, Group, Mark, PixelRect, Text
from sprites.render.scales import Style
from sprites.render.text import Fonts, figure
from sprites.render.theme import Color, mix, tile_rank

_RIBBED_FROM = 46
_NUMBER_AT, _BETWEEN_RIBS = 0.45, 0.68
_DIGIT = 8
"""The width of one in the smallest type."""


def narrowest_crate(value: int) -> int:
    """That still has room for its number."""
    return _DIGIT * len(str(value))


def crate_radius(area: Area) -> float:
    return min(area.w, area.h) * 0.11 + 1


class Build(Enum):
    """In Stacks, crates of neighbouring sizes are built differently. Classic's are all ribbed."""

    DRUM = auto()
    CORNERED = auto()
    LIDDED = auto()
    CAPPED = auto()
    RIBBED = auto()


def build_of(value: int) -> Build:
    """Sizes that can never meet, such as 2 and 3, start from different builds."""
    builds = (Build.DRUM, Build.CORNERED, Build.LIDDED, Build.CAPPED)
    return builds[(tile_rank(value) + 2 * (value.bit_count() > 1)) % len(builds)]


_ROUNDNESS = {Build.DRUM: 0.31, Build.CORNERED: 0.03, Build.LIDDED: 0.07}


class Crate(NamedTuple):
    value: int
    color: Color
    build: Build = Build.RIBBED

    @property
    def dimmed(self) -> "Crate":
        return self._replace(color=mix(self.color, "#7A859E", 0.82))

    @property
    def weathered(self) -> "Crate":
        return self._replace(color=mix(self.color, "#8C8780", 0.94))


def plain_crate(canvas: Canvas, value: int, *, stacked: bool = False) -> Crate:
    """For a picture of no game in particular."""
    return Crate(value, canvas.theme.tile(value), build_of(value) if stacked else Build.RIBBED)


class _Finish(NamedTuple):
    """All that a crate's picture takes from a canvas."""

    fonts: Fonts
    scale: float
    least_type: int
    ink: Color
    edged: bool

    @classmethod
    def of(cls, canvas: Canvas) -> "_Finish":
        theme = canvas.theme
        return cls(canvas.fonts, canvas.scale, canvas.least_type, theme.ink, theme.by_day)


def _marks(finish: _Finish, crate: Crate, size: Point, type_size: float) -> list[Mark]:
    """Placed from the crate's own corner."""
    (value, color, build), (across, down) = crate, size
    width, height, type_height, narrowest = (
        max(1, round(length * finish.scale))
        for length in (across, down, type_size, narrowest_crate(value))
    )
    plain = across < max(_RIBBED_FROM, narrowest_crate(value) / _BETWEEN_RIBS) or value > 9999
    ribbed = build in (Build.RIBBED, Build.DRUM, Build.LIDDED) and not plain
    ribs = 0 if not ribbed else 1 if across < 1.3 * down or build is Build.DRUM else 2
    unit = min(width, height)
    radius = round(unit * _ROUNDNESS.get(build, 0.11)) + 1
    lip = max(2, round(unit * 0.1))
    shine, thick = max(1, lip // 4), max(1, round(unit * 0.04))
    layers = (
        (mix(color, "#141B29", 0.3), 0, height),
        (mix(color, "#FFFFFF", 0.45), 0, height - lip),
        (color, shine, height - lip - shine),
    )
    marks = [Mark(Box(shade, radius), (0, y, width, tall)) for shade, y, tall in layers]
    iron = Box(mix(color, "#141B29", 0.36), min(radius, lip))
    marks += [Mark(iron, rect) for rect in _fittings(build, width, height - lip)]
    if finish.edged:
        edge = Box(mix(color, "#141B29", 0.45), radius, max(1, unit // 60))
        marks.append(Mark(edge, (0, 0, width, height)))
    groove = Box(mix(color, "#141B29", 0.17), thick // 2)
    top = 0.27 if build is Build.LIDDED else 0.17
    for rib in range(ribs):
        inset = round(width * (0.11 if build is Build.DRUM else 0.065)) + rib * thick * 3
        for x in (inset, width - inset - thick):
            marks.append(Mark(groove, (x, int(height * top), thick, int(height * (0.75 - top)))))
    number = Text(str(value), type_height, "display", finish.ink)
    share = _BETWEEN_RIBS if ribs else 0.76 if build is Build.CAPPED else 0.88
    room = max(width * share, narrowest)
    centre = (width // 2, height * (0.51 if build is Build.LIDDED else _NUMBER_AT))
    return marks + figure(finish.fonts, number, min(width, round(room)), finish.least_type, centre)


def _fittings(build: Build, width: int, height: int) -> list[PixelRect]:
    """The ironwork on a face of this size."""
    side = max(3, round(min(width, height) * 0.2))
    if build is Build.CORNERED:
        return [(x, y, side, side) for x in (0, width - side) for y in (0, height - side)]
    if build is Build.CAPPED:
        cap = max(2, round(width * 0.11))
        return [(x, 0, cap, height) for x in (0, width - cap)]
    return [(0, 0, width, side)] if build is Build.LIDDED else []


@lru_cache(maxsize=128)
def _picture(finish: _Finish, crate: Crate, size: Point) -> Group:
    """A move shifts the whole queue, whose crates are of a few kinds."""
    type_size = round(min(size) * (0.5 if size[1] > _RIBBED_FROM else 0.58))
    return Group(_marks(finish, crate, size, type_size))


@kept
def draw_crate(canvas: Canvas, crate: Crate, area: Area) -> None:
    picture = _picture(_Finish.of(canvas), crate, (area.w, area.h))
    canvas.place(picture, (canvas.pixels(area.w), canvas.pixels(area.h)), area)


def draw_changing_crate(canvas: Canvas, crate: Crate, area: Area, type_size: float) -> None:
    """Its shape may be new in every frame, so it is no group."""
    marks = _marks(_Finish.of(canvas), crate, (area.w, area.h), type_size)
    canvas.marks += canvas.shifted(marks, area.x, area.y)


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

"""The three forms that every screen is laid out for: a desktop, and a phone either way up."""

from typing import NamedTuple

from sprites.render.layout import Point

_SMALLEST_DESKTOP = (800, 560)


class ScreenForm(NamedTuple):
    least: Point
    """Every screen is designed to fit this many layout units."""
    usual: Point
    """From this many points, everything grows."""
    most: Point
    """Past this many layout units, the margins grow."""

    def zoom(self, points: Point) -> float:
        """Points to a layout unit."""
        fit, grown = (min(points[0] / w, points[1] / h) for w, h in (self.least, self.usual))
        return max(0.25, min(1, fit), grown)


WIDE = ScreenForm((1024, 720), (1024, 720), (1400, 820))
TALL = ScreenForm((320, 548), (410, 720), (540, 900))
LOW = ScreenForm((568, 300), (760, 420), (900, 540))


def form_for(points: Point, *, for_fingers: bool = False) -> ScreenForm:
    """A small window shrinks the wide form. A tablet must not, or its controls get too small."""
    width, height = points
    if width < height:
        return TALL
    narrowest, lowest = WIDE.least if for_fingers else _SMALLEST_DESKTOP
    return WIDE if width >= narrowest and height >= lowest else LOW

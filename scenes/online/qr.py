"""A link as a QR code."""

from functools import lru_cache
from itertools import groupby

from segno import encoder  # all of segno that the page carries

from game.language import _
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.marks import Box, Vector
from sprites.render.scales import Space

_QUIET_MODULES = 4


@lru_cache(maxsize=2)
def _art(link: str) -> tuple[str, int]:
    rows = encoder.encode(link, error="M", micro=False).matrix  # type: ignore[no-untyped-call]
    bars = []
    for y, row in enumerate(rows, _QUIET_MODULES):
        x = _QUIET_MODULES
        for dark, run in groupby(row):
            length = len(list(run))
            bars += [f"M{x} {y}h{length}v1h-{length}Z"] * dark
            x += length
    return f'<path d="{"".join(bars)}" fill="#000000"/>', len(rows) + 2 * _QUIET_MODULES


def draw_qr(canvas: Canvas, area: Area, link: str) -> None:
    """Black on white in every theme, with a whole number of pixels to a module, as cameras like."""
    art, modules = _art(link)
    pixels = modules * max(1, canvas.pixels(min(area.w, area.h)) // modules)
    with canvas.told_as("text", _("QR code of the link"), area):
        canvas.place(Box("#FFFFFF", canvas.pixels(Space.TIGHT)), (pixels, pixels), area)
        canvas.place(Vector(art, (modules, modules)), (pixels, pixels), area)

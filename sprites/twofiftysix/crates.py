"""The tiles of 256."""

from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.theme import mix


def tile_radius(area: Area) -> float:
    return min(area.size) * 0.17


def draw_tile(
    canvas: Canvas, value: int, area: Area, *, swell: float = 1, faint: bool = False
) -> None:
    """`swell` scales the tile but not its number, so that a pop renders no new text."""
    theme = canvas.theme
    color = theme.tile(value)
    body, radius = area.middle(area.w * swell, area.h * swell), tile_radius(area)
    face = Area(body.x, body.y, body.w, body.h * 0.935)
    if faint:
        canvas.panel(body, theme.slot, radius)
    else:
        canvas.box(body, mix(color, "#000000", 0.36), radius)
        canvas.box(face, color, radius)
    size = round(min(area.size) * (0.44 if area.h > 40 else 0.54))
    opacity = max(0.0, min(1.0, 4 * swell - 3))
    ink = theme.quiet if faint else theme.ink
    room = face.middle(area.w * 0.84, area.h)
    canvas.text(str(value), room, size, ink, "center", bold=True, opacity=opacity)


def draw_glow(canvas: Canvas, area: Area, color: str) -> None:
    canvas.box(area.inset(-5), color, tile_radius(area) + 5, 3)

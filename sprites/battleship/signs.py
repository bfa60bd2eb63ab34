"""The signs with which a hint points at a chart."""

import math

from sprites.battleship.cells import dashed_frame, draw_ring_cell
from sprites.battleship.ships import ship_art
from sprites.render.canvas import ROUND_PEN, Canvas, kept
from sprites.render.layout import Area, Point
from sprites.render.scales import Style
from sprites.render.theme import Color

_TINTS = ("#FFC24B", "#F78FB8", "#8FE08A", "#C9A0FF", "#FF9A62")
_LEAST_BADGE = 17
_ARROW_MARGIN, _ARROW_HEAD = 14, 11


def tint(index: int) -> Color:
    """For the letter at this place in the alphabet."""
    return _TINTS[index % len(_TINTS)]


def draw_advice(canvas: Canvas, cell: Area, sign: str) -> None:
    """What a hint says of a cell: `ship`, `water`, or `clear` for a mistake."""
    theme = canvas.theme
    art = {
        "ship": '<g transform="translate(12 10) '
        f'scale(.76)">{ship_art(theme, 0, theme.accent)}</g>',
        "water": '<path d="M50 26Q68 50 66 60A16 16 0 0 1 34 60Q32 50 50 26Z" '
        f'fill="{theme.accent}"/>',
        "clear": _cross(24, theme.ruled_out, 16) + _cross(24, theme.bad, 9),
    }
    draw_ring_cell(canvas, cell, theme.bad if sign == "clear" else theme.accent, 1)
    canvas.vector(art[sign], cell)


def draw_crossed(canvas: Canvas, cell: Area) -> None:
    """Water, but only if the supposed ships were real."""
    theme = canvas.theme
    veil = f'<rect x="9" y="9" width="81" height="81" rx="10" fill="{theme.ruled_out}"/>'
    canvas.vector(veil + _cross(33, theme.text, 7), cell)


def draw_dotted(canvas: Canvas, cell: Area) -> None:
    dots = "".join(
        f'<circle cx="{50 + 34 * math.sin(turn):.0f}" cy="{50 + 34 * math.cos(turn):.0f}" r="5.5"/>'
        for turn in (math.tau * dot / 10 for dot in range(10))
    )
    canvas.vector(f'<g fill="{canvas.theme.accent}">{dots}</g>', cell)


def draw_ghost(canvas: Canvas, cell: Area, letter: str) -> None:
    theme = canvas.theme
    ship = f'<g transform="translate(10 14) scale(.8)">{ship_art(theme, 1, theme.accent)}</g>'
    bed = f'<rect x="8" y="8" width="84" height="84" fill="{theme.sea[1]}"/>'
    canvas.vector(bed + dashed_frame(theme.accent) + ship, cell)
    draw_tag(canvas, cell, letter, theme.action)


def draw_tag(canvas: Canvas, area: Area, text: str, color: Color) -> None:
    """A badge on the top left corner of `area`."""
    side = max(_LEAST_BADGE, min(26, area.w * 0.38))
    draw_badge(canvas, Area(max(0, area.x - side / 8), area.y - side / 8, side, side), text, color)


@kept
def draw_badge(canvas: Canvas, area: Area, text: str, color: Color) -> None:
    canvas.box(area, color, area.w)
    canvas.box(area, canvas.theme.ink, area.w, 1)
    canvas.text(text, area, Style(area.h * 0.64, "display"), canvas.theme.ink, "center")


def draw_lettered(canvas: Canvas, cell: Area, text: str, color: Color) -> None:
    side = max(_LEAST_BADGE + 2, cell.w * 0.5)
    draw_badge(canvas, cell.middle(side, side), text, color)


def draw_trail(canvas: Canvas, points: list[Point], color: Color, *, head: bool = False) -> None:
    """A line through `points`. With a `head` it is an arrow."""
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    area = Area(left, top, right - left, bottom - top).inset(-_ARROW_MARGIN)
    strokes = [points]
    if head:
        (from_x, from_y), (x, y) = points[-2:]
        turns = (math.atan2(from_y - y, from_x - x) + turn for turn in (-0.55, 0.55))
        first, second = (
            (x + _ARROW_HEAD * math.cos(t), y + _ARROW_HEAD * math.sin(t)) for t in turns
        )
        strokes.append([first, (x, y), second])
    path = "".join(
        "M" + "L".join(f"{x - area.x:.1f} {y - area.y:.1f}" for x, y in stroke)
        for stroke in strokes
    )
    art = "".join(
        f'<path d="{path}" stroke="{paint}" stroke-width="{width}" {ROUND_PEN}/>'
        for paint, width in ((canvas.theme.ruled_out, 6.5), (color, 3.5))
    )
    canvas.vector(art, area, (area.w, area.h))


def _cross(inset: int, color: Color, width: int) -> str:
    far = 100 - inset
    path = f"M{inset} {inset}L{far} {far}M{far} {inset}L{inset} {far}"
    return f'<path d="{path}" stroke="{color}" stroke-width="{width}" {ROUND_PEN}/>'

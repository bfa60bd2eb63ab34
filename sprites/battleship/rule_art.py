"""What shows a chart's rule on its cells, as SVG in a space of 100 by 100."""

import math
from collections.abc import Iterator

from game.rng import RNG
from sprites.render.canvas import ROUND_PEN
from sprites.render.layout import Point
from sprites.render.theme import Color, Theme, mix

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
"""A cell's neighbours, clockwise from above. `joins` has a bit for each."""

_SAND, _GRASS, _HILL, _BUOY = "#E8CF94", "#5C9E62", "#2C6641", "#F0694A"
_LANDMARKS = (
    '<path d="M26 66L44 34L54 50L60 42L75 66Z" fill="{hill}"/>'
    '<path d="M44 34L50 66H26Z" fill="{light}"/>',
    '<path d="M38 30L50 58H26Z M60 40L71 66H49Z" fill="{hill}"/>'
    '<path d="M38 58V65M60 66V72" stroke="{hill}" stroke-width="4"/>',
    '<path d="M48 70Q54 56 50 42" fill="none" stroke="#6B4A2B" stroke-width="5"/>'
    '<path d="M50 42Q34 26 26 46Q38 38 50 42Q30 44 36 58Q42 46 50 42Q66 24 75 44Q62 38 50 42'
    'Q70 44 65 58Q58 46 50 42Z" fill="{hill}"/>',
    '<path d="M25 62Q40 28 56 62Z" fill="{light}"/><path d="M44 68Q60 38 76 68Z" fill="{hill}"/>',
)
LANDMARKS = len(_LANDMARKS)


def island(theme: Theme, fill: Color, joins: int, design: int) -> str:
    """One cell of land. Its coast runs on into the neighbours that it `joins`."""
    grass, hill = (_GRASS, _HILL) if theme.scenery else ("#0B6B2E", "#FFFFFF")
    shores = ((50, mix(fill, theme.wave, 0.45)), (44, _SAND), (35, grass))
    coasts = "".join(
        f'<path d="{_coast(joins, design, reach)}" fill="{color}"/>' for reach, color in shores
    )
    landmark = _LANDMARKS[design].format(hill=hill, light=mix(grass, _SAND, 0.45))
    return f'{coasts}<g transform="translate(6 5) scale(.88)">{landmark}</g>'


def _coast(joins: int, design: int, reach: float) -> str:
    """A smooth curve through the midpoints of an outline."""
    outline = list(_outline(joins, RNG("coast", design, joins), reach))
    following = [*outline[1:], outline[0]]
    middles = [
        ((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in zip(outline, following, strict=True)
    ]
    curves = (
        f"Q{x:.0f} {y:.0f} {to_x:.0f} {to_y:.0f}"
        for (x, y), (to_x, to_y) in zip(outline, middles, strict=True)
    )
    return f"M{middles[-1][0]:.0f} {middles[-1][1]:.0f}{''.join(curves)}Z"


def _outline(joins: int, rng: RNG, reach: float) -> Iterator[Point]:
    """Each quarter is the top side and the corner after it, about the centre, and then turned."""
    for quarter in range(4):
        side, corner, next_side = (joins >> (2 * quarter + n) % 8 & 1 for n in range(3))
        coves = [reach - rng.between(-3, 12) for _point in range(3)]
        neck = reach - 12
        points: list[Point]
        if side:
            before = joins >> (2 * quarter - 1) % 8 & joins >> (2 * quarter - 2) % 8 & 1
            points = [(-80.0, -80.0)] if before else [(-neck, -40), (-neck, -60), (-neck, -80)]
            after = corner and next_side
            points += [(80, -80)] if after else [(neck, -80), (neck, -60), (neck, -40)]
        else:
            points = [(-13, -coves[0] - 1), (13, -coves[1] - 1)]
        if not (side or next_side):
            points.append((0.37 * (reach + coves[2]), -0.37 * (reach + coves[2])))
        for x, y in points:
            for _turn in range(quarter):
                x, y = -y, x
            yield 50 + x, 50 + y


def rope(theme: Theme, fill: Color, joins: int) -> str:
    """Of a ship's berth, from the middle of a cell to the neighbours that it `joins`."""
    spans = (f"M50 50l{52 * x} {52 * y}" for bit, (x, y) in enumerate(AROUND) if joins >> bit & 1)
    color = mix(fill, theme.ship, 0.6)
    return f'<path d="{"".join(spans)}" stroke="{color}" stroke-width="3.5" {ROUND_PEN}/>' * bool(
        joins
    )


def buoy(theme: Theme, x: float, y: float, radius: float) -> str:
    return (
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}" fill="{_BUOY}" stroke="{theme.ship}" '
        f'stroke-width="{radius / 3:.1f}"/>'
    )


def berthed(theme: Theme, ship: str) -> str:
    """A whole berth in small, with this ship in it."""
    buoys = "".join(buoy(theme, 50 + 42 * x, 50 + 42 * y, 5) for x, y in AROUND)
    ring = f'<path d="M8 8H92V92H8Z" stroke="{theme.ship}" stroke-width="2" {ROUND_PEN}/>'
    return f'{ring}{buoys}<g transform="translate(15 15) scale(.7)">{ship}</g>'


def echoes(theme: Theme, ships: int, found: int, ring: Color) -> str:
    """The ping's ring in small, with a blip for each ship, solid until that is found.

    They stay together at its foot, so as not to seem to point anywhere.
    """
    radius = min(13, 100 / ships)
    art = f'<circle cx="50" cy="50" r="35" fill="none" stroke="{ring}" stroke-width="3.5"/>'
    for blip in range(ships):
        turn = math.pi - min(0.72, math.tau / ships) * (blip - (ships - 1) / 2)
        place = f'cx="{50 + 37 * math.sin(turn):.0f}" cy="{50 - 37 * math.cos(turn):.0f}"'
        edge = theme.ink if theme.by_day else theme.ruled_out
        if blip < found:
            paint = f'r="{radius * 0.65:.1f}" fill="{theme.ruled_out}" stroke="{theme.quiet}"'
        else:
            paint = f'r="{radius - 1:.1f}" fill="{theme.action}" stroke="{edge}"'
        art += f'<circle {place} {paint} stroke-width="3.5"/>'
    return art

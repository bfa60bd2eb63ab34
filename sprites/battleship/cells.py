"""The cells of a sea. A state always shows as a shape or letter, not as colour alone."""

from collections.abc import Callable
from enum import IntEnum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from game.language import _, later
from sprites.battleship.ships import ship_art, ship_color, ship_in_state
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area
from sprites.render.marks import Box, Group, Mark, Text, Vector
from sprites.render.scales import Type
from sprites.render.text import Fonts, centred
from sprites.render.theme import Color, Theme, mix

DEPTHS = 8
"""The shades of open sea, from its far edge to its near one."""

_WAVE = "M34 53Q42 42 50 51T66 48"
_DIAMOND = "M50 4L96 50L50 96L4 50Z"
_DETAILED = 36
"""From this many pixels, a ship's cell has room for its picture as well as its letter."""
_LEGIBLE = 13


class Kind(IntEnum):  # an int hashes quickly, and a large board hashes thousands
    SEA = auto()
    RULED_OUT = auto()
    SPLASH = auto()
    PING = auto()
    EXPLAINED_PING = auto()
    BROKEN_PING = auto()
    HEAT = auto()
    SHIP = auto()
    MARKED_SHIP = auto()


class Look(NamedTuple):
    """All that decides a cell's picture."""

    kind: Kind
    label: str = ""
    """A ping's number, a chance, or a ship's letter."""
    hull: int = 0
    """0 for a ship whose strength the player may not know."""
    hits: int = 0
    design: int = 0
    heat: int = 0
    lettered: bool = True
    """Whether a ship wears its letter, as in Classic."""
    supposed: bool = False


SEA, RULED_OUT, SPLASH = Look(Kind.SEA), Look(Kind.RULED_OUT), Look(Kind.SPLASH)


_SIGNS = {
    ".": RULED_OUT,
    "*": SPLASH,
    "O": Look(Kind.SHIP, "O", hull=3),
    "D": Look(Kind.SHIP, "D", hits=1, design=3),
    "X": Look(Kind.SHIP, "X", design=1),
    "x": Look(Kind.SHIP, "X", design=1, lettered=False),
    "S": Look(Kind.MARKED_SHIP, design=2),
    "e": Look(Kind.EXPLAINED_PING, "1"),
}


def in_words(look: Look) -> str:
    """For a screen reader."""
    pings = {
        Kind.PING: later("ping {distance}"),
        Kind.EXPLAINED_PING: later("ping {distance}, met"),
        Kind.BROKEN_PING: later("ping {distance}, broken"),
    }
    others = {
        Kind.SEA: later("open sea"),
        Kind.RULED_OUT: later("water"),
        Kind.SPLASH: later("miss"),
        Kind.MARKED_SHIP: later("ship"),
    }
    ships = {"O": later("ship"), "D": later("damaged ship"), "X": later("destroyed ship")}
    if look.kind in pings:
        return _(pings[look.kind], distance=look.label)
    if look.kind is Kind.HEAT:
        return look.label
    words = _(ships[look.label] if look.kind is Kind.SHIP else others[look.kind])
    return _("{mark}, supposed", mark=words) if look.supposed else words


def cell_picture(look: Look, side: int, depth: int, theme: Theme, fonts: Fonts) -> Group:
    return _picture(look, side, _fill(look, depth, theme), theme, fonts)


@lru_cache(maxsize=1024)
def _picture(look: Look, side: int, fill: Color, theme: Theme, fonts: Fonts) -> Group:
    whole, inside = (0, 0, side, side), side - max(1, side // 90)
    marks = [
        Mark(Box(mix(fill, theme.text, 0.4 if theme.scenery is None else 0.1)), whole),
        Mark(Box(fill), (0, 0, inside, inside)),
    ]
    ink, art = _design(look, side, fill, theme)
    if look.supposed:
        art += dashed_frame(theme.accent)
    if art:
        marks.append(Mark(Vector(art), whole))

    def write(size: float, room: float, x: float = 0.5, y: float = 0.5) -> None:
        label = Text(look.label, max(8, round(side * size)), "display", ink)
        marks.append(centred(fonts, label, round(side * room), side * x, side * y))

    if side < _LEGIBLE or not look.lettered:
        return Group(marks)
    if look.kind is Kind.SHIP and side >= _DETAILED:
        badge = _badge_radius(side) / 100
        write(badge * 1.5, badge * 2, 0.92 - badge, 0.08 + badge)
    elif look.kind is Kind.SHIP:
        write(0.58, 0.8, y=0.4 if look.hull > 1 or look.hits else 0.5)
    elif look.kind is Kind.HEAT:
        write(max(0.27, 10 / side), 0.92)
    elif look.label:
        write(*((0.4, 0.5) if side >= 40 else (0.54, 0.68)))
    return Group(marks)


def dashed_frame(color: Color) -> str:
    """Drawn dash by dash, so that it is the same in every host."""
    dashes = "M8 24V8H24M40 8H60M76 8H92V24M92 40V60M92 76V92H76M60 92H40M24 92H8V76M8 60V40"
    return (
        f'<path d="{dashes}" fill="none" stroke="{color}" stroke-width="4" stroke-linecap="round"/>'
    )


def draw_advice(canvas: Canvas, cell: Area, sign: str) -> None:
    """What a hint says of a cell: `ship`, `water`, or `clear` for a mistake."""
    theme = canvas.theme
    pen = 'fill="none" stroke-linecap="round" d="M24 24L76 76M76 24L24 76"'
    art = {
        "ship": '<g transform="translate(12 10) '
        f'scale(.76)">{ship_art(theme, 0, theme.accent)}</g>',
        "water": '<path d="M50 26Q68 50 66 60A16 16 0 0 1 34 60Q32 50 50 26Z" '
        f'fill="{theme.accent}"/>',
        "clear": f'<path {pen} stroke="{theme.ruled_out}" stroke-width="16"/>'
        f'<path {pen} stroke="{theme.bad}" stroke-width="9"/>',
    }
    draw_ring_cell(canvas, cell, theme.bad if sign == "clear" else theme.accent, 1)
    canvas.vector(art[sign], cell)


@kept
def draw_ring_cell(canvas: Canvas, cell: Area, color: Color, opacity: float) -> None:
    """Lights one cell, as for a ping's ring."""
    art = (
        f'<rect x="5" y="5" width="89" height="89" rx="13" fill="{color}" fill-opacity=".2" '
        f'stroke="{color}" stroke-width="{max(3.5, 150 / cell.w):.1f}"/>'
    )
    canvas.vector(art, cell, opacity=opacity)


def draw_count(
    canvas: Canvas, area: Area, ships: int, *, met: bool = False, broken: bool = False
) -> None:
    """The number of ships in a line. Open, it is on a plate; met, ticked; broken, on a diamond."""
    theme = canvas.theme
    if broken:
        canvas.vector(f'<path d="{_DIAMOND}" fill="{theme.bad}"/>', area.inset(-5))
    elif met:
        tick = (
            f'<path d="M66 78L77 90L97 62" fill="none" stroke="{theme.good}" stroke-width="9" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )
        canvas.vector(tick, area.inset(-3))
    else:
        canvas.box(area, theme.button, area.w / 4)
        canvas.box(area, theme.accent, area.w / 4, 2)
    color = theme.on_ping if broken else theme.quiet if met else theme.accent
    canvas.text(str(ships), area, Type.SUBHEAD if area.w > 30 else Type.LABEL, color, "center")


def sketch(rows: str) -> Callable[[Canvas, Area], None]:
    """Draws a little sea. Rows are words of `_SIGNS`; a digit is a ping, and `o` its ring.

    Beyond the sea's edge, `#` is a count of two and `_` is nothing.
    """
    return partial(_draw_sketch, rows.split())


def _draw_sketch(rows: list[str], canvas: Canvas, area: Area) -> None:
    side = canvas.pixels(min((area.w - 24) / len(rows[0]), (area.h - 24) / len(rows), 64))
    pitch = side / canvas.scale
    sea = area.middle(pitch * len(rows[0]), pitch * len(rows))
    left, top = (round(edge * canvas.scale) / canvas.scale for edge in sea[:2])
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            cell = Area(left + x * pitch, top + y * pitch, pitch, pitch)
            if sign == "#":
                draw_count(canvas, cell.inset(pitch * 0.16), 2)
            if sign in "#_":
                continue
            look = Look(Kind.PING, sign) if sign.isdigit() else _SIGNS.get(sign, SEA)
            canvas.place(
                cell_picture(look, side, y, canvas.theme, canvas.fonts), (side, side), cell
            )
            if sign == "o":
                draw_ring_cell(canvas, cell, canvas.theme.ping, 1)


def _fill(look: Look, depth: int, theme: Theme) -> Color:
    if look.kind is Kind.HEAT:
        return theme.heat[look.heat]
    if look.kind in (Kind.SEA, Kind.MARKED_SHIP) or look.label == "O":
        return mix(*theme.sea, min(1, depth / (DEPTHS - 1)))
    return theme.ruled_out


def _badge_radius(side: int) -> float:
    return max(14, 540 / side)


def _design(look: Look, side: int, fill: Color, theme: Theme) -> tuple[Color, str]:
    """The colour of a cell's writing, and its drawing as SVG."""
    pen = f'fill="none" stroke-linecap="round" stroke-width="{max(3, 120 / side)}"'
    disc = f'<circle cx="50" cy="50" r="{30 if side >= 40 else 41}"'
    match look.kind:
        case Kind.SEA:
            return fill, f'<path d="{_WAVE}" stroke="{mix(fill, theme.wave, 0.7)}" {pen}/>'
        case Kind.SPLASH:
            rings = "".join(
                f'<ellipse cx="50" cy="60" rx="{r}" ry="{r * 0.38}"/>' for r in (13, 29)
            )
            return (
                fill,
                f'<g stroke="{theme.wave}" {pen}>{rings}<path d="M50 50V30M42 50L35 37M58 50L65 '
                '37"/></g>',
            )
        case Kind.PING:
            halo = (
                f'<circle cx="50" cy="50" r="41" stroke="{theme.ping}" stroke-opacity=".5" {pen}/>'
            )
            return theme.on_ping, f'{halo}{disc} fill="{theme.ping}"/>'
        case Kind.EXPLAINED_PING:
            return theme.quiet, f'{disc} fill="{mix(fill, theme.quiet, 0.18)}"/>'
        case Kind.BROKEN_PING:
            return theme.on_ping, f'<path d="{_DIAMOND}" fill="{theme.bad}"/>'
        case Kind.MARKED_SHIP:
            return fill, ship_art(theme, look.design, theme.accent if look.supposed else theme.ship)
        case Kind.SHIP:
            return _ship(look, side, theme)
        case _:
            return theme.readable_on(fill), ""


def _ship(look: Look, side: int, theme: Theme) -> tuple[Color, str]:
    color = ship_color(theme, look.label)
    if not look.lettered or side < _LEGIBLE:
        return color, ship_in_state(theme, look.design, look.label) + _pips(look, color, 8)
    if side < _DETAILED:
        return color, _pips(look, color, 16)
    radius = _badge_radius(side)
    badge = f'<circle cx="{92 - radius}" cy="{8 + radius}" r="{radius}" fill="{color}"/>'
    outline = ship_in_state(theme, look.design, look.label)
    ship = f'<g transform="translate(2 10) scale(.88)">{outline}</g>'
    return theme.readable_on(color), ship + badge + _pips(look, color, 8)


def _pips(look: Look, ink: Color, tall: int) -> str:
    """One for each point of hull that is known: tall if it is left, flat if it is lost."""
    count = look.hull or look.hits
    if look.hull == 1 or look.label == "X":
        return ""
    heights = (tall if pip < count - look.hits else tall / 2.5 for pip in range(count))
    return "".join(
        f'<rect x="{52 + 15 * (pip - count / 2)}" y="{92 - height}" width="11" height="{height}" '
        f'rx="2" fill="{ink}"/>'
        for pip, height in enumerate(heights)
    )

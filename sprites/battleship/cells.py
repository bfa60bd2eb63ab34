"""The cells of a sea. A state always shows as a shape or letter, not as colour alone."""

from collections.abc import Callable, Mapping
from enum import IntEnum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from game.battleship.grid import Cell
from game.language import _, later
from sprites.battleship import rule_art
from sprites.battleship.ships import ship_art, ship_color, ship_in_state
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area
from sprites.render.marks import Box, Group, Mark, Text, Vector
from sprites.render.scales import Type
from sprites.render.text import Fonts, figure
from sprites.render.theme import Color, Theme, mix

DEPTHS = 8
"""The shades of open sea, from its far edge to its near one."""

_WAVE = "M34 53Q42 42 50 51T66 48"
_RIPPLES = ("M14 30Q22 23 30 30T46 28", "M50 72Q58 65 66 72T82 70", "M40 50H58M52 58H66")
RIPPLES = len(_RIPPLES)
_WAKE = "M6 81Q17 75 28 81T50 81T72 81T94 81M30 91H46M58 91H70"
_DIAMOND = "M50 4L96 50L50 96L4 50Z"
_LEGIBLE, _DISC_LEGIBLE, _DETAILED = 13, 16, 40
"""In points: the sides from which a cell holds a letter, a ping's number, and a ship's badge."""
_BADGE = 8
"""The least radius of one, in points."""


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
    CROWDED_SHIP = auto()
    LAND = auto()


class Look(NamedTuple):
    """All that decides a cell's picture."""

    kind: Kind
    label: str = ""
    """A ping's number, a chance, or a ship's letter."""
    hull: int = 0
    """0 for a ship whose strength the player may not know."""
    hits: int = 0
    """On a ship; or the ships marked on an echo's ring."""
    design: int = 0
    heat: int = 0
    lettered: bool = True
    """Whether a ship wears its letter, as in Classic."""
    supposed: bool = False
    echo: int = 0
    scenic: bool = False
    """Whether it is part of a solved chart: one sea, with no lines."""
    moored: bool = False
    """Whether it is in a ship's berth."""
    joins: int = 0
    """The neighbours that its land or its rope runs on to."""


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
        Kind.CROWDED_SHIP: later("ship, touching another"),
        Kind.LAND: later("land"),
    }
    ships = {"O": later("ship"), "D": later("damaged ship"), "X": later("destroyed ship")}
    if look.kind in pings:
        ping = _(pings[look.kind], distance=look.label)
        return _("{ping}, echo {ships}", ping=ping, ships=look.echo) if look.echo else ping
    if look.kind is Kind.HEAT:
        return look.label
    words = _(ships[look.label] if look.kind is Kind.SHIP else others[look.kind])
    words = _("{mark}, in a berth", mark=words) if look.moored else words
    return _("{mark}, supposed", mark=words) if look.supposed else words


def cell_picture(canvas: Canvas, look: Look, side: int, depth: int) -> Group:
    fill = _fill(look, depth, canvas.theme)
    return _picture(look, side, fill, canvas.theme, canvas.fonts, canvas.least_type)


@lru_cache(maxsize=1024)
def _picture(look: Look, side: int, fill: Color, theme: Theme, fonts: Fonts, least: int) -> Group:
    """`side` is in pixels, as is `least`, the size of the smallest type."""
    points = side * Type.SMALL.size / least
    whole, inside = (0, 0, side, side), side - max(1, side // 90)
    marks = [
        Mark(Box(mix(fill, theme.text, 0.4 if theme.scenery is None else 0.1)), whole),
        Mark(Box(fill), (0, 0, inside, inside)),
    ]
    if look.scenic:
        marks = [Mark(Box(fill), whole)]
    ink, art = _design(look, points, fill, theme)
    art = _with_ropes_and_frame(art, look, fill, theme)
    if art:
        marks.append(Mark(Vector(art), whole))

    label, small_chance = look.label, look.kind is Kind.HEAT and points < _DETAILED

    def words(text: str, size: float, room: float, x: float = 0.5, y: float = 0.5) -> list[Mark]:
        line = Text(text, round(side * size), "regular" if small_chance else "display", ink)
        return figure(fonts, line, round(side * room), least, (side * x, side * y))

    if points < _LEGIBLE or not (label and look.lettered):
        return Group(marks)
    if look.kind is Kind.SHIP and points >= _DETAILED:
        badge = _badge_radius(points) / 100
        marks += words(label, badge * 1.5, badge * 2, 0.92 - badge, 0.08 + badge)
    elif look.kind is Kind.SHIP:
        marks += words(label, 0.58, 0.9, y=0.4 if look.hull > 1 or look.hits else 0.5)
    elif look.kind is Kind.HEAT:
        marks += words(label, 0.27, 0.98) or words(label.rstrip("%"), 0.27, 0.98)
    elif look.echo and points >= _DISC_LEGIBLE:
        marks += words(label, 0.36 if points >= _DETAILED else 0.46, 0.6)
    elif points >= _DISC_LEGIBLE:
        marks += words(label, *((0.4, 0.5) if points >= _DETAILED else (0.54, 0.8)))
    return Group(marks)


def _with_ropes_and_frame(art: str, look: Look, fill: Color, theme: Theme) -> str:
    if look.moored:
        rope = rule_art.rope(theme, fill, look.joins)
        art = rope + (art if look.label else rule_art.buoy(theme, 50, 50, 9))
    return art + dashed_frame(theme.accent) * look.supposed


def dashed_frame(color: Color) -> str:
    """Drawn dash by dash, so that it is the same in every host."""
    dashes = "M8 24V8H24M40 8H60M76 8H92V24M92 40V60M92 76V92H76M60 92H40M24 92H8V76M8 60V40"
    return (
        f'<path d="{dashes}" fill="none" stroke="{color}" stroke-width="4" stroke-linecap="round"/>'
    )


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


def sketch(rows: str, others: Mapping[Cell, Look] | None = None) -> Callable[[Canvas, Area], None]:
    """Draws a little sea. Rows are words of `_SIGNS`; a digit is a ping, and `o` its ring.

    Beyond the sea's edge, `#` is a count of two and `_` is nothing. `others` are the cells that
    no sign can spell.
    """
    return partial(_draw_sketch, rows.split(), others or {})


def _draw_sketch(rows: list[str], others: Mapping[Cell, Look], canvas: Canvas, area: Area) -> None:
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
            look = others.get(Cell(x, y), look)
            canvas.place(cell_picture(canvas, look, side, y), (side, side), cell)
            if sign == "o":
                draw_ring_cell(canvas, cell, canvas.theme.ping, 1)


def _fill(look: Look, depth: int, theme: Theme) -> Color:
    if look.kind is Kind.HEAT:
        return theme.heat[look.heat]
    if (
        look.kind in (Kind.SEA, Kind.MARKED_SHIP, Kind.CROWDED_SHIP)
        or look.scenic
        or look.label == "O"
    ):
        return mix(*theme.sea, min(1, depth / (DEPTHS - 1)))
    return theme.ruled_out


def _badge_radius(side: float) -> float:
    """In hundredths of a cell."""
    return max(14, 100 * _BADGE / side)


def _design(look: Look, side: float, fill: Color, theme: Theme) -> tuple[Color, str]:
    """The colour of a cell's writing, and its drawing as SVG. `side` is in points."""
    pen = f'fill="none" stroke-linecap="round" stroke-width="{max(3, 120 / side)}"'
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
        case Kind.PING | Kind.EXPLAINED_PING | Kind.BROKEN_PING:
            return _ping(look, side, pen, theme)
        case Kind.LAND:
            return fill, rule_art.island(theme, fill, look.joins, look.design)
        case Kind.CROWDED_SHIP:
            warning = f'<path d="{_DIAMOND}" fill="{theme.bad}"/>'
            ship = ship_art(theme, look.design, theme.on_ping)
            return fill, f'{warning}<g transform="translate(18 16) scale(.64)">{ship}</g>'
        case Kind.RULED_OUT if look.scenic:
            foam = mix(fill, theme.wave, 0.4)
            return fill, f'<path d="{_RIPPLES[look.design]}" stroke="{foam}" {pen}/>'
        case Kind.MARKED_SHIP if look.scenic:
            wake = f'<path d="{_WAKE}" stroke="{theme.wave}" {pen}/>'
            return fill, wake + ship_art(theme, look.design, theme.ship)
        case Kind.MARKED_SHIP:
            return fill, ship_art(theme, look.design, theme.accent if look.supposed else theme.ship)
        case Kind.SHIP:
            return _ship(look, side, theme)
        case _:
            return theme.readable_on(fill), ""


def _ping(look: Look, side: float, pen: str, theme: Theme) -> tuple[Color, str]:
    met = look.kind is Kind.EXPLAINED_PING
    color = mix(theme.ruled_out, theme.quiet, 0.18) if met else theme.ping
    radius = (30, 25)[bool(look.echo)] if side >= _DETAILED else (41, 28)[bool(look.echo)]
    art = f'<circle cx="50" cy="50" r="{radius}" fill="{color}"/>'
    if look.kind is Kind.BROKEN_PING:
        art, color = f'<path d="{_DIAMOND}" fill="{theme.bad}"/>', theme.bad
    elif not (met or look.echo):
        art += f'<circle cx="50" cy="50" r="41" stroke="{color}" stroke-opacity=".5" {pen}/>'
    if look.echo:
        art += rule_art.echoes(theme, look.echo, look.hits, color)
    return theme.quiet if met else theme.on_ping, art


def _ship(look: Look, side: float, theme: Theme) -> tuple[Color, str]:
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

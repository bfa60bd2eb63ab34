"""The cells of a Battleship grid. A state always shows as a shape or letter, not colour alone."""

from enum import IntEnum, auto
from typing import NamedTuple

import pygame

from game.messages import counted
from sprites.render import fonts
from sprites.render.cache import cached
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.shapes import from_svg
from sprites.render.theme import Color, Theme

_HULL = "M14 52H86L75 71Q74 73 71 73H29Q26 73 25 71Z"
_CABIN = "M33 49V39Q33 36 36 36H59Q62 36 63 39L66 49Z M41 34V23Q41 21 43 21H50Q52 21 52 23V34Z"
_CRACKED_HULL = (
    "M14 52H49L43 60L51 64L46 73H29Q26 73 25 71Z M55 52H86L75 71Q74 73 71 73H52L57 62L50 59Z"
)
_SMOKE = '<circle cx="36" cy="17" r="5"/><circle cx="25" cy="13" r="3.5"/>'
_WAVE = "M39 52Q44.5 44 50 50T61 48"
_DETAILED = 30
"""From this many pixels, a ship's cell has room for more than its letter."""


class Kind(IntEnum):  # an int hashes quickly, and a large board hashes thousands
    SEA = auto()
    RULED_OUT = auto()
    SPLASH = auto()
    PING = auto()
    EXPLAINED_PING = auto()
    HEAT = auto()
    SHIP = auto()


class Look(NamedTuple):
    """All that decides a cell's picture."""

    kind: Kind
    label: str = ""
    """A ping's number, a chance, or a ship's letter."""
    hull: int = 0
    """0 for a ship whose strength the player may not know."""
    hits: int = 0
    heat: int = 0


SEA, RULED_OUT, SPLASH = Look(Kind.SEA), Look(Kind.RULED_OUT), Look(Kind.SPLASH)


def ship_colors(theme: Theme, letter: str) -> tuple[Color, Color]:
    """The fill and the ink for a ship in this condition."""
    return {
        "O": (theme.ship_fill, theme.text),
        "D": (theme.damaged_fill, theme.accent),
        "X": (theme.destroyed_fill, theme.bad),
    }[letter]


def ship_svg(color: Color, letter: str = "O") -> str:
    shape = f'<path d="{_HULL if letter == "O" else _CRACKED_HULL}"/><path d="{_CABIN}"/>'
    tilt = ' transform="translate(-2 2) rotate(-16 50 55)"' if letter == "X" else ""
    return f'<g fill="{color}"{tilt}>{shape}{_SMOKE if letter == "D" else ""}</g>'


@cached
def ship_picture(color: Color, side: int) -> pygame.Surface:
    return from_svg(ship_svg(color), side)


def draw_cell(canvas: Canvas, look: Look, area: Area) -> None:
    side = canvas.pixels(area.w)
    canvas.image(cell_picture(look, side, canvas.theme), area)


@cached
def cell_picture(look: Look, side: int, theme: Theme) -> pygame.Surface:
    """A cell with its gap. It is opaque, which makes thousands of them quick to paint."""
    fill, ink, art = _design(look, side, theme)
    gap = 100 * max(1, round(side * 0.03)) / side
    edge = f' stroke="{theme.disabled}" stroke-width="{100 / side}"' if theme.edge else ""
    size = 100 - 2 * gap
    plate = (
        f'<rect x="{gap}" y="{gap}" width="{size}" height="{size}" rx="13" fill="{fill}"{edge}/>'
    )
    picture = pygame.Surface((side, side))
    picture.fill(theme.panel)
    picture.blit(from_svg(plate + art, side))

    def write(text: str, size: float, x: float = 0.5, y: float = 0.5, room: float = 0.8) -> None:
        label = fonts.label(text, max(6, round(side * size)), True, ink, round(side * room))
        picture.blit(label, label.get_rect(center=(round(side * x), round(side * y))))

    detailed = side >= _DETAILED
    if look.kind is Kind.SHIP and detailed:
        write(look.label, max(0.21, 10 / side), 0.8, 0.2)
        if not look.hull and look.hits:
            write(counted(look.hits, "hit"), max(0.19, 9 / side), y=0.84)
    elif look.kind is Kind.SHIP:
        write(look.label, 0.54, y=0.4 if look.hull or look.hits else 0.5)
    elif look.kind is Kind.HEAT:
        write(look.label, max(0.27, 10 / side), room=0.9)
    elif look.label:
        write(look.label, 0.38 if detailed else 0.56, room=0.5 if detailed else 0.7)
    return picture


def _design(look: Look, side: int, theme: Theme) -> tuple[Color, Color, str]:
    """A cell's fill, the colour of its writing, and its drawing as SVG."""
    pen = f'fill="none" stroke-linecap="round" stroke-width="{max(3.4, 130 / side)}"'
    circle = f'<circle cx="50" cy="50" r="{33 if side >= _DETAILED else 41}" {pen}'
    match look.kind:
        case Kind.SEA:
            return theme.sea, theme.wave, f'<path d="{_WAVE}" stroke="{theme.wave}" {pen}/>'
        case Kind.SPLASH:
            rings = f'<g stroke="{theme.quiet}" {pen}><circle cx="50" cy="50" r="20"/></g>'
            return (
                theme.slot,
                theme.quiet,
                f'{rings}<circle cx="50" cy="50" r="6" fill="{theme.quiet}"/>',
            )
        case Kind.PING:
            return theme.slot, theme.ping, f'{circle} stroke="{theme.ping}"/>'
        case Kind.HEAT:
            return theme.heat[look.heat], theme.readable_on(theme.heat[look.heat]), ""
        case Kind.SHIP:
            fill, ink = ship_colors(theme, look.label)
            if side < _DETAILED:
                return fill, ink, _notches(look, ink)
            return fill, ink, ship_svg(ink, look.label) + _pips(look, ink)
        case _:
            return theme.slot, theme.quiet, ""


def _pips(look: Look, ink: Color) -> str:
    """A dot for each point of hull: filled if it is left, hollow if it is lost."""
    return "".join(
        f'<circle cx="{50 + 14 * (pip - (look.hull - 1) / 2)}" cy="85" r="4" stroke="{ink}" '
        f'stroke-width="2" fill="{ink if pip < look.hull - look.hits else "none"}"/>'
        for pip in range(look.hull)
    )


def _notches(look: Look, ink: Color) -> str:
    """Pips for a small cell: tall for hull that is left, flat for a hit."""
    count = look.hull or look.hits
    heights = (16 if notch < count - look.hits else 5 for notch in range(count))
    return "".join(
        f'<rect x="{52 + 16 * (notch - count / 2)}" y="{88 - height}" width="11" '
        f'height="{height}" fill="{ink}"/>'
        for notch, height in enumerate(heights)
    )

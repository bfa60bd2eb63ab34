"""The player's own ships, which grow with the rank: five that carry cargo, and five under sail."""

from collections.abc import Callable
from typing import NamedTuple

from game.language import later
from game.ranks import TOP_RANK
from sprites.render.canvas import ROUND_PEN
from sprites.render.layout import Area
from sprites.render.theme import Color, Theme, mix

LARGEST = (400, 220)

_WHITE, _GLASS, _LAMP, _GOLD, _SOOT = "#EEF2F9", "#22385A", "#FFD9A0", "#FFC24B", "#141B29"
_CANVAS, _SHADED, _TANNED, _SPAR = "#FBF3E2", "#E3D3BC", "#E8845C", "#B98A5E"
_SAILING_HULL = "#2A8C94"


class Vessel(NamedTuple):
    name: str
    size: tuple[int, int]
    """Of the space that it is drawn in, whose foot is the water."""
    art: Callable[[Theme], str]
    cargo: tuple[tuple[int, Area], ...] = ()
    """Each crate's number and place."""


def _fill(outline: str, color: Color, theme: Theme | None = None) -> str:
    """With a `theme`, it gets an edge where the sky is as pale as it is."""
    edge = ' stroke="#63789C" stroke-width="1.5"' if theme and theme.by_day else ""
    return f'<path d="{outline}" fill="{color}" stroke-linejoin="round"{edge}/>'


def _line(outline: str, color: Color, width: float) -> str:
    return f'<path d="{outline}" {ROUND_PEN} stroke="{color}" stroke-width="{width}"/>'


def _lamps(xs: range, y: int, radius: float = 3.5) -> str:
    return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{_LAMP}"/>' for x in xs)


def _hull(paint: Color, stern: int, bow: int, deck: int, water: int) -> str:
    """It rises towards the bow, which is on the right."""
    rake, keel = (water - deck) * 0.9, water - 4
    sheer = f"M{stern} {deck}H{bow - 70}Q{bow - 30} {deck} {bow} {deck - 12}"
    below = f"Q{bow - 8} {keel - 14} {bow - rake} {keel}H{stern + 22}Q{stern + 4} {keel - 10}"
    boot = f"M{stern + 12} {keel - 7}H{bow - rake + 10}L{bow - rake} {keel}H{stern + 22}Z"
    wake = f"M{stern + 2} {water - 2}H{bow * 0.42}M{bow * 0.5} {water - 2}H{bow - 14}"
    return (
        _fill(f"{sheer}{below} {stern} {deck}Z", paint)
        + _fill(boot, mix(paint, "#000000", 0.35))
        + _line(sheer, _WHITE, 5)
        + f'<g opacity=".3">{_line(wake, "#FFFFFF", 2)}</g>'
    )


def _house(theme: Theme, x: int, top: int, width: int, deck: int) -> str:
    """A wheelhouse, with a row of lamps for each deck under its bridge."""
    right = x + width
    walls = f"M{x} {deck}V{top + 4}Q{x} {top} {x + 4} {top}H{right + 6}L{right} {top + 26}V{deck}Z"
    rows = (
        f'<rect x="{lamp}" y="{y}" width="7" height="7" rx="2" fill="{_GLASS}"/>'
        f'<rect x="{lamp + 1.5}" y="{y + 1.5}" width="4" height="4" fill="{_LAMP}"/>'
        for y in range(top + 30, deck - 12, 18)
        for lamp in range(x + 8, right - 9, 14)
    )
    bridge = f"M{x + 8} {top + 8}H{right + 1}L{right - 1} {top + 19}H{x + 8}Z"
    return _fill(walls, _WHITE, theme) + _fill(bridge, _GLASS) + "".join(rows)


def _funnel(x: int, top: int, foot: int) -> str:
    puffs = "".join(
        f'<circle cx="{x + across}" cy="{top - up}" r="{radius}"/>'
        for across, up, radius in ((5, 9, 5), (-6, 17, 6.5), (-19, 20, 4))
    )
    return (
        f'<g fill="#B4C4DC" opacity=".45">{puffs}</g>'
        + _fill(f"M{x} {foot}V{top}H{x + 16}V{foot}Z", _GOLD)
        + _fill(f"M{x} {top + 7}V{top}H{x + 16}V{top + 7}Z", _SOOT)
    )


def _mast(x: int, top: int, deck: int) -> str:
    pennant = f"M{x} {top}L{x - 22} {top + 5}L{x} {top + 10}Z"
    return _fill(pennant, _GOLD) + _line(f"M{x} {top}V{deck}", _SPAR, 3.5)


def _stowed(x: int, deck: int, size: tuple[int, int], *tiers: str) -> tuple[tuple[int, Area], ...]:
    """`tiers` go from the deck up, with a dash for a gap."""
    width, height = size
    return tuple(
        (int(value), Area(x + column * (width + 2), deck - 2 - row * (height + 1) - height, *size))
        for row, tier in enumerate(tiers)
        for column, value in enumerate(tier.split())
        if value != "-"
    )


def _skiff(theme: Theme) -> str:
    lantern = f'<circle cx="40" cy="30" r="13" fill="{_LAMP}" opacity=".25"/>'
    return (
        _line("M22 76V14H40V22", _SPAR, 3.5)
        + lantern
        + _fill("M35 23H45L47 37H33Z", _GOLD)
        + _hull(theme.barge, 8, 196, 76, 110)
        + _line("M74 72L44 100", _SPAR, 4)
        + _line("M46 98L36 107", _SPAR, 8)
    )


def _tug(theme: Theme) -> str:
    tyres = "".join(
        f'<circle cx="{x}" cy="129" r="6" fill="none" stroke="{_SOOT}" stroke-width="4"/>'
        for x in (56, 106, 156)
    )
    return (
        _funnel(120, 46, 112)
        + _mast(170, 22, 56)
        + _house(theme, 142, 54, 46, 112)
        + _hull(theme.barge, 8, 244, 112, 150)
        + tyres
    )


def _coaster(theme: Theme) -> str:
    return (
        _funnel(34, 40, 70)
        + _line("M258 124L196 40V56M258 44L196 40", theme.steel, 2.5)
        + _mast(258, 30, 130)
        + _house(theme, 26, 68, 48, 130)
        + _hull(theme.barge, 8, 300, 130, 170)
    )


def _freighter(theme: Theme) -> str:
    return (
        _funnel(36, 32, 62)
        + _mast(322, 74, 144)
        + _house(theme, 26, 60, 50, 146)
        + _hull(theme.barge, 8, 356, 146, 190)
        + _lamps(range(60, 300, 30), 163, 2.5)
    )


def _container_ship(theme: Theme) -> str:
    return (
        _funnel(30, 28, 52)
        + _mast(70, 14, 52)
        + _mast(378, 70, 164)
        + _house(theme, 22, 50, 56, 172)
        + _hull(theme.barge, 4, 396, 172, 220)
        + _line("M16 186H366", _GOLD, 3)
        + _lamps(range(44, 350, 22), 197, 2.5)
    )


def _jib(theme: Theme, mast: int, head: int, tack: int, foot: int, color: Color = _SHADED) -> str:
    belly = f"Q{(mast + tack) / 2 + 16} {(head + foot) / 2 - 8} {tack} {foot - 6}"
    clew = max(mast, tack - 70)
    return _fill(
        f"M{mast} {head}{belly}L{clew} {foot}Q{clew + 8} {foot - 50} {mast} {head}Z", color, theme
    )


def _mainsail(theme: Theme, mast: int, head: int, clew: int, boom: int, color: Color) -> str:
    leech = f"Q{clew + 14} {(head + boom) / 2} {clew} {boom}"
    sail = _fill(f"M{mast - 4} {head}{leech}H{mast - 4}Z", color, theme)
    return sail + _line(f"M{clew - 3} {boom + 2}H{mast}", _SPAR, 3.5)


def _gaff_sail(theme: Theme, mast: int, head: int, clew: int, boom: int) -> str:
    """With a topsail above its gaff."""
    peak, throat = f"{clew + 22} {head + 26}", f"{mast - 4} {head + 52}"
    return (
        _fill(f"M{mast - 4} {head}L{peak}L{throat}Z", _TANNED)
        + _fill(
            f"M{throat}L{peak}Q{clew + 16} {boom - 40} {clew} {boom}H{mast - 4}Z", _CANVAS, theme
        )
        + _line(f"M{throat}L{peak}M{clew - 3} {boom + 2}H{mast}", _SPAR, 3.5)
    )


def _square_rig(theme: Theme, mast: int, top: int, deck: int, sails: int, widest: int) -> str:
    art, y, shares = _mast(mast, top, deck), top + 14.0, range(3, 3 + sails)
    for index, share in enumerate(shares):
        drop = (deck - top - 24) * share / sum(shares)
        head, foot = (widest * (0.45 + 0.55 * step / sails) / 2 for step in (index, index + 1))
        low = y + drop - 4
        outline = (
            f"M{mast - head} {y}H{mast + head}Q{mast + foot + 9} {y + drop / 2} {mast + foot} {low}"
            f"Q{mast} {low - 9} {mast - foot} {low}"
            f"Q{mast - head + 3} {y + drop / 2} {mast - head} {y}Z"
        )
        art += _fill(outline, _CANVAS, theme)
        art += _line(f"M{mast - head - 3} {y}H{mast + head + 3}", _SPAR, 2.5)
        y += drop
    return art


def _dinghy(theme: Theme) -> str:
    rig = _mainsail(theme, 104, 18, 30, 92, _TANNED) + _mast(104, 4, 108)
    return rig + _hull(_SAILING_HULL, 8, 166, 106, 136)


def _sloop(theme: Theme) -> str:
    return (
        _mainsail(theme, 118, 18, 28, 116, _CANVAS)
        + _jib(theme, 123, 24, 216, 124, _TANNED)
        + _mast(118, 4, 136)
        + _fill("M62 136V126H132L144 136Z", _WHITE, theme)
        + _hull(_SAILING_HULL, 8, 224, 136, 170)
        + _lamps(range(76, 150, 24), 149)
    )


def _schooner(theme: Theme) -> str:
    return (
        _gaff_sail(theme, 108, 16, 18, 138)
        + _gaff_sail(theme, 190, 30, 118, 138)
        + _jib(theme, 195, 40, 286, 142)
        + _mast(108, 4, 154)
        + _mast(190, 18, 154)
        + _line("M250 148L292 137", _SPAR, 3.5)
        + _hull(_SAILING_HULL, 14, 264, 154, 190)
        + _lamps(range(64, 210, 26), 168)
    )


def _brig(theme: Theme) -> str:
    return (
        _mainsail(theme, 104, 76, 18, 150, _TANNED)
        + _jib(theme, 226, 36, 338, 150)
        + _square_rig(theme, 122, 4, 166, 3, 88)
        + _square_rig(theme, 218, 14, 166, 3, 84)
        + _line("M290 159L344 144", _SPAR, 3.5)
        + _fill("M22 166V156H74V166Z", _WHITE, theme)
        + _hull(_SAILING_HULL, 14, 306, 166, 206)
        + _lamps(range(58, 260, 26), 182)
    )


def _clipper(theme: Theme) -> str:
    return (
        _mainsail(theme, 78, 92, 8, 164, _TANNED)
        + _jib(theme, 278, 34, 394, 160)
        + _jib(theme, 280, 70, 362, 166, _TANNED)
        + _square_rig(theme, 94, 24, 180, 3, 72)
        + _square_rig(theme, 180, 2, 180, 4, 86)
        + _square_rig(theme, 268, 14, 180, 4, 80)
        + _line("M340 173L397 155", _SPAR, 3.5)
        + _hull(_SAILING_HULL, 10, 358, 180, 220)
        + _line("M22 191H330", _GOLD, 2.5)
        + _lamps(range(52, 310, 22), 200, 2.5)
    )


CARGO_SHIPS = (
    Vessel(later("Skiff"), (200, 110), _skiff, _stowed(78, 76, (66, 44), "2")),
    Vessel(later("Tug"), (250, 150), _tug, _stowed(32, 112, (72, 40), "8", "4")),
    Vessel(later("Coaster"), (304, 170), _coaster, _stowed(88, 130, (74, 40), "32 16", "8")),
    Vessel(
        later("Freighter"), (360, 190), _freighter,
        _stowed(88, 146, (72, 40), "32 64 128", "8 16", "- 2"),
    ),
    Vessel(
        later("Container ship"), LARGEST, _container_ship,
        _stowed(90, 172, (66, 38), "128 256 512 64", "16 64 32 8", "4 8 16", "- 2"),
    ),
)  # fmt: skip
SAILING_SHIPS = (
    Vessel(later("Dinghy"), (170, 136), _dinghy),
    Vessel(later("Sloop"), (230, 170), _sloop),
    Vessel(later("Schooner"), (296, 190), _schooner),
    Vessel(later("Brig"), (348, 206), _brig),
    Vessel(later("Clipper"), LARGEST, _clipper),
)
RANKS_A_SHIP = TOP_RANK // len(CARGO_SHIPS)

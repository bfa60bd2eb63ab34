"""A voyage's sea chart: coasts, shallows, soundings, a rose and the course."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, sin, tau
from typing import NamedTuple

from game.rng import RNG
from sprites.harbour.coasts import Strait, islet
from sprites.render.canvas import ROUND_PEN, Canvas, kept
from sprites.render.layout import Area, Point
from sprites.render.theme import Color, Theme, mix

_BORDER, _BAR = 5, 32
_DIGITS = (
    "M2 0Q0 0 0 3.5T2 7T4 3.5T2 0", "M1 1.5L2.5 0V7", "M0 1.5Q2 -1.5 3.8 1.200Q4.5 3 0 7H4",
    "M0 0H4L1.5 3Q4 3 4 5Q3.5 8 0 6.5", "M3 7V0L0 5H4.5", "M4 0H.5L.3 3Q4 2 4 5Q3.5 8 0 6.5",
    "M3.5 0Q0 1 0 5Q0 7 2 7T4 5T2 3T0 5", "M0 0H4L1.5 7",
    "M2 3.200Q-1.5 0 2 0T2 3.200Q-2.5 7 2 7T2 3.2", "M.5 7Q4 6 4 2Q4 0 2 0T0 2T2 4T4 2",
)  # fmt: skip
"""Soundings are lettered as art: they are for no one to read."""
_WRECK = "M-9 4H9M-7 4L-9 -2L6 1L5 4M-2 -1L0 -9M-3.5 -7L3 -5.5"


class Inks(NamedTuple):
    deep: Color
    shallow: Color
    land: Color
    coast: Color
    pen: Color


def inks_of(theme: Theme) -> Inks:
    if not theme.scenery:
        return Inks("#000000", "#00285F", "#262626", "#FFFFFF", "#C8C8C8")
    if theme.by_day:
        return Inks("#F4FAFD", "#A9D8F0", "#F3E2B3", "#8A6D3B", "#2D6D9E")
    return Inks("#0F2B4C", "#1C5C8A", "#3A3556", "#E8B98A", "#8FBFE2")


@kept
def draw_sea_chart(
    canvas: Canvas, area: Area, strait: Strait, visited: tuple[bool, ...], wrecks: int
) -> None:
    """The course is solid between those of its stops that have been `visited`."""
    theme, inks, (width, height) = canvas.theme, inks_of(canvas.theme), strait.size
    rng = RNG(strait.seed, "soundings")
    spots = list(_clear_spots(strait, rng))
    islands = _islands([spot for spot, depth in spots if depth > 26], strait)
    sunk = [spot for spot, depth in spots if depth > 12 and spot not in islands][:wrecks]
    lands = [
        *strait.coasts,
        *(islet(at, rng.between(6, 20 if strait.roomy else 9), rng) for at in islands),
    ]
    soundings = "".join(
        _sounding(spot, round(depth / 5) + rng.between(0, 3))
        for spot, depth in spots
        if depth > 10 and spot not in (*islands, *sunk)
    )
    art = (
        _shallows(lands, inks, 1 if strait.roomy else 0.55)
        + _rhumbs(strait, inks)
        + f'<path d="{"".join(map(_outline, lands))}" fill="{inks.land}" stroke="{inks.coast}" '
        'stroke-width="1.5" stroke-linejoin="round"/>'
        + _hills([spot for spot, depth in spots if depth < -24], inks, rng)
        + _graticule(strait.size, inks)
        + f'<g {ROUND_PEN} stroke="{inks.pen}" opacity=".6">{soundings}</g>'
        + "".join(_placed(at, _stroke(_WRECK, theme.bad, 1.6)) for at in sunk)
        + _rose(*strait.rose, inks, theme)
        + _course(strait, visited, theme)
    )
    canvas.box(area, inks.deep, 0)
    canvas.vector(art, area, (width, height))
    _draw_border(canvas, area, inks)


def _stroke(path: str, color: Color, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" {ROUND_PEN} stroke="{color}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}"/>'
    )


def _placed(at: Point, art: str) -> str:
    return f'<g transform="translate({at[0]:.1f} {at[1]:.1f})">{art}</g>'


def _outline(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def _clear_spots(strait: Strait, rng: RNG) -> Iterator[tuple[Point, float]]:
    """Scattered clear of the names, the rose and the course; each with its depth."""
    (width, height), pitch = strait.size, 52 if strait.roomy else 36
    taken = [strait.rose, *((port, 24) for port in strait.ports)]
    for (x, y), (to_x, to_y) in pairwise(strait.course):
        taken += [((x + (to_x - x) * n / 4, y + (to_y - y) * n / 4), 14) for n in range(5)]
    names = [name_place(strait, port) for port in range(len(strait.ports))]
    names.append(open_sea_place(strait))
    spots = [
        (x + rng.between(-11, 11), y + rng.between(-11, 11))
        for x in range(30, int(width) - 24, pitch)
        for y in range(30, int(height) - 24, pitch)
    ]
    for spot in rng.shuffled(spots):
        if all(dist(spot, at) > radius + 10 for at, radius in taken) and not any(
            name.inset(-14, -6).holds(spot) for name in names
        ):
            yield spot, strait.depth(spot)


def _islands(offshore: list[Point], strait: Strait) -> list[Point]:
    """A few, well apart, and none where the ship may lie."""
    islands: list[Point] = []
    berth, (rose, radius) = 100 if strait.roomy else 56, strait.rose
    for spot in offshore:
        others = (*strait.course, strait.open_sea, *islands)
        if dist(spot, rose) > 2 * radius and all(dist(spot, other) > berth for other in others):
            islands.append(spot)
    return islands[: 6 if strait.roomy else 3]


def name_place(strait: Strait, port: int) -> Area:
    """Holds the port's mark at its seaward end, and its name on the land behind."""
    (x, y), far = strait.ports[port], strait.banks[port]
    if strait.upright:
        width = min(170, (strait.size[0] - x if far else x) + 10)
        return Area(x - 17 if far else x + 17 - width, y - 30, width, 60)
    width, height = (
        (150, 96) if strait.roomy else (min(124, strait.size[0] * 0.18, 2 * strait.pitch - 1), 76)
    )
    mark = 23 if strait.roomy else 17
    return Area(x - width / 2, y - mark if far else y + mark - height, width, height)


def open_sea_place(strait: Strait) -> Area:
    return Area(0, 0, *((176, 64) if strait.roomy else (134, 48))).at(strait.open_sea)


def _shallows(lands: list[list[Point]], inks: Inks, scale: float) -> str:
    """A broad line along a coast is the water within that far of it."""
    shores = "".join(_outline([*land[:-2:2], *land[-2:]]) for land in lands)
    bands = ((74, 0.22), (44, 0.55), (20, 1))
    return "".join(
        _stroke(shores, mix(inks.deep, inks.shallow, amount), width * scale)
        for width, amount in bands
    )


def _sounding(at: Point, fathoms: int) -> str:
    return "".join(
        f'<path transform="matrix(1 0 -.2 1 {at[0] - 4 + 6 * place} {at[1] - 3})" '
        f'd="{_DIGITS[int(digit)]}"/>'
        for place, digit in enumerate(str(fathoms))
    )


def _hills(spots: list[Point], inks: Inks, rng: RNG) -> str:
    ridges = ""
    for x, y in spots[: len(spots) * 2 // 3]:
        size = rng.between(6, 11)
        ridges += (
            f"M{x - size * 1.4} {y + 4}l{size} {-size}l{size} {size}"
            f"m{-size * 0.3} {-size * 0.3}l{size * 0.4} {-size * 0.4}l{size * 0.7} {size * 0.7}"
            f"M{x - size * 0.4} {y + 4 - size}l{size * 0.15} {size * 0.7}"
        )
    return _stroke(ridges, inks.coast, 1.1, 0.4)


def _rhumbs(strait: Strait, inks: Inks) -> str:
    (x, y), reach = strait.rose[0], sum(strait.size)
    turns = (tau * n / 16 for n in range(16))
    lines = (f"M{x:.0f} {y:.0f}l{reach * cos(a):.0f} {reach * sin(a):.0f}" for a in turns)
    return _stroke("".join(lines), inks.pen, 0.7, 0.16)


def _graticule(size: Point, inks: Inks) -> str:
    width, height = size
    lines = [f"M{x} 0V{height}" for x in range(120, int(width), 120)]
    lines += [f"M0 {y}H{width}" for y in range(120, int(height), 120)]
    return _stroke("".join(lines), inks.pen, 0.7, 0.2)


def _rose(centre: Point, radius: float, inks: Inks, theme: Theme) -> str:
    def at(turn: float, share: float) -> str:
        return f"{radius * share * sin(tau * turn):.1f} {-radius * share * cos(tau * turn):.1f}"

    ticks = "".join(f"M{at(n / 32, 0.68)}L{at(n / 32, 0.78)}" for n in range(32))
    art = f'<circle r="{radius * 0.78}" fill="{inks.deep}" stroke="{inks.pen}"/>'
    art += _stroke(ticks, inks.pen, 0.8)
    for point in (1, 3, 5, 7, 2, 4, 6, 0):
        turn, tip = point / 8, at(point / 8, 0.56 if point % 2 else 0.95)
        lit = inks.coast if point else theme.action
        for side, fill in ((-1, lit), (1, inks.deep)):
            art += (
                f'<path d="M0 0L{tip}L{at(turn + side / 8, 0.17)}Z" fill="{fill}" '
                f'stroke="{inks.coast}" stroke-width=".8" stroke-linejoin="round"/>'
            )
    north = _stroke("M-3 0V-8L3 0V-8", inks.coast, 1.4)
    return _placed(centre, art + _placed((0, -radius), north) * (radius > 34))


def _course(strait: Strait, visited: tuple[bool, ...], theme: Theme) -> str:
    art = ""
    for leg, ((x, y), (to_x, to_y)) in enumerate(pairwise(strait.course)):
        mid_x, mid_y = (x + to_x) / 2, (y + to_y) / 2
        bends = f"{x} {mid_y} {to_x} {mid_y}" if strait.upright else f"{mid_x} {y} {mid_x} {to_y}"
        pen = (
            f'stroke="{theme.accent}"'
            if all(visited[leg : leg + 2])
            else f'stroke="{theme.quiet}" stroke-dasharray="1 7"'
        )
        art += f'<path d="M{x} {y}C{bends} {to_x} {to_y}" {ROUND_PEN} {pen} stroke-width="2.5"/>'
    for leg, ((x, y), port) in enumerate(zip(strait.anchorages, strait.ports, strict=True)):
        color = theme.accent if visited[leg] else theme.quiet
        art += _stroke(f"M{x} {y}L{port[0]} {port[1]}", color, 1, 0.6)
        art += f'<circle cx="{x}" cy="{y}" r="3.5" fill="{color}"/>'
    return art


def _draw_border(canvas: Canvas, area: Area, inks: Inks) -> None:
    """Barred, like a chart's scale of minutes. As SVG it would be slower than the coasts."""
    canvas.box(area, inks.deep, 0, _BORDER)
    bars = [
        edge.left(_BAR).move(x, 0)
        for edge in (area.top(_BORDER), area.bottom(_BORDER))
        for x in range(_BAR, int(area.w) - _BAR, 2 * _BAR)
    ] + [
        edge.top(_BAR).move(0, y)
        for edge in (area.left(_BORDER), area.right(_BORDER))
        for y in range(_BAR, int(area.h) - _BAR, 2 * _BAR)
    ]
    for bar in bars:
        canvas.box(bar, mix(inks.deep, inks.coast, 0.7), 0)
    for rule in (area, area.inset(_BORDER - 1)):
        canvas.box(rule, inks.coast, 0, 1)

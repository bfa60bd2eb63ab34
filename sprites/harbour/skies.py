"""The harbour in other weather: each hour of a night, its dawn, and a storm."""

import math
from collections.abc import Sequence

from game.rng import RNG
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import ROUND_PEN, Canvas, kept
from sprites.render.layout import Area
from sprites.render.marks import Vector
from sprites.render.theme import Color, Scenery, mix

_CRESCENT = "M58 18A33 33 0 1 0 82 62A27 27 0 0 1 58 18Z"
NIGHT_EMBLEM = (
    f'<path d="{_CRESCENT}" transform="translate(34 4) scale(.6)" fill="#FFD9A0"/>'
    '<rect x="20" y="46" width="34" height="21" rx="4" fill="#5FD6C4"/>'
    '<path d="M10 70H90L80 86H20Z" fill="#2F7FC1"/>'
)

# Each has the sky from the top down, the water near and deep, the far and near land, and clouds.
# A pale theme keeps a pale night, since its words are dark.
_NIGHT = {
    False: (
        "#141A3C #302C62 #8A4A70 #F59A62 #1D4674 #0B1626 #463670 #1A1E42 #F2A58E",
        "#0A1230 #172759 #2F4590 #5E6FB8 #12335C #08111F #1F2A5C #0E1533 #8FA3E0",
        "#03060F #070E24 #0D1B3D #1A3560 #0A1F3A #040911 #0D1835 #050A1A #5F79B0",
        "#040B16 #08202E #0F4350 #2A7C78 #0A2A3E #040C14 #0E2B3A #06131D #6FB5B0",
        "#0E1A3E #20336E #63529A #F0A9A0 #1B4478 #0A1526 #38407E #141D44 #F5C2C0",
    ),
    True: (
        "#BCCBF2 #E0D3F2 #FADAD8 #FFD9A8 #A9CBEA #DCEAF7 #C9C3E0 #A3BFB8 #FFF3EA",
        "#B6C4F1 #C1CCF4 #D0D6F7 #E6DFF7 #B0C8EC #D3DFF5 #AEB8E0 #98AECB #EDEFFD",
        "#B4BDE2 #BAC3E8 #BEC9ED #C8D4F2 #B6C5E6 #C9D3EC #AAB5DA #9FACD0 #D5DCF5",
        "#B2C8DF #B4D3E0 #BCE0E0 #D2F0E4 #ACCEE0 #CFE2EC #9FC0CC #8BB2B8 #E4F6F4",
        "#B4CDF5 #D3DDFA #F3DFF0 #FFE3D2 #A9D0EE #DCEBF7 #C3CBE6 #A0C6BC #FFFFFF",
    ),
}
_DAWN = {
    False: "#1D3C7C #5A6FBC #F59A8C #FFE2A0 #2F6EA8 #0E2240 #8A74AC #3A3C74 #FFE6C8",
    True: "#9FD0FA #D6E6FB #FFD9C2 #FFE9A0 #9AD2F0 #DCEEF7 #D6CBE0 #9CCBB0 #FFFFFF",
}
_STORM = {
    False: "#080D17 #182333 #34485A #5F7C88 #17364A #07101A #1E2C3C #0D1622 #26344A",
    True: "#C6D0DA #C2CCD7 #D5DDE3 #E6ECEC #B0C8D4 #D3E0E7 #A9B8C3 #A0B3B7 #AFBAC8",
}
_CLOUD_BANK, _RAIN = (360, 96), (240, 240)


def _scenery(colors: Sequence[Color], *, stars: bool) -> Scenery:
    top, high, low, glow, near, deep, far_land, near_land, cloud = colors
    sky = (top, high, low, glow)
    return Scenery(sky, (near, deep), far_land, near_land, "#FFE9B0", cloud, night=stars)


def draw_night(canvas: Canvas, horizon: float, hours_gone: float) -> None:
    """`hours_gone` is the share of the night that has passed, from 0 to 1."""
    pale = canvas.theme.by_day
    keys = _NIGHT[pale]
    place = hours_gone * (len(keys) - 1)
    index = min(int(place), len(keys) - 2)
    pairs = zip(keys[index].split(), keys[index + 1].split(), strict=True)
    colors = [mix(earlier, later, place - index) for earlier, later in pairs]
    draw_scenery(canvas, horizon, scenery=_scenery(colors, stars=not pale))


def draw_moon(canvas: Canvas, area: Area) -> None:
    color = canvas.theme.steel if canvas.theme.by_day else "#FFE9B0"
    rings = "".join(
        f'<circle cx="50" cy="50" r="{radius}" fill="{color}" opacity=".05"/>'
        for radius in (50, 38, 27)
    )
    crescent = f'<path d="{_CRESCENT}" fill="{color}"/>'
    canvas.vector(f'{rings}<g transform="translate(25 25) scale(.5)">{crescent}</g>', area)


def draw_dawn(canvas: Canvas, horizon: float, sun_x: float, risen: float) -> None:
    """The sun is up, and its rays and the gulls come with `risen`, from 0 to 1."""
    pale = canvas.theme.by_day
    scenery, aside = _scenery(_DAWN[pale].split(), stars=False), sun_x - canvas.window.w / 2
    draw_scenery(canvas, horizon, sunset=True, scenery=scenery, sun_aside=aside)
    reach = min(260, horizon * 0.6)
    fan = canvas.window.top(horizon).bottom(reach).middle(2 * reach, reach).move(aside, 0)
    rays = "".join(
        f'<path d="M{_on_the_fan(angle, 24)}L{_on_the_fan(angle - 3.5, far)}'
        f'L{_on_the_fan(angle + 3.5, far)}Z"/>'
        for angle in range(12, 180, 13)
        for far in [99 if angle % 2 else 72]
    )
    color = "#FFC24B" if pale or not canvas.theme.scenery else "#FFF3C8"
    canvas.vector(f'<g fill="{color}" opacity=".3">{rays}</g>', fan, (200, 100), risen)
    gull = (
        f'<path d="M6 30Q30 4 50 38Q70 4 94 30" {ROUND_PEN} stroke="{canvas.theme.ship}" '
        'stroke-width="8"/>'
    )
    for across, up, size in ((-0.2, 0.62, 30), (0.12, 0.8, 24), (0.24, 0.55, 20)):
        place = fan.bottom(0).middle(size, size / 2).move(reach * across, -reach * up * risen)
        canvas.vector(gull, place, (100, 50), risen)


def _on_the_fan(degrees: float, distance: float) -> str:
    angle = math.radians(degrees)
    return f"{100 + distance * math.cos(angle):.1f} {100 - distance * math.sin(angle):.1f}"


def draw_storm(canvas: Canvas, horizon: float) -> None:
    scenery = _scenery(_STORM[canvas.theme.by_day].split(), stars=False)
    draw_scenery(canvas, horizon, scenery=scenery)
    if canvas.theme.scenery:
        _draw_weather(canvas, horizon, scenery)
        canvas.end_backdrop()


@kept
def _draw_weather(canvas: Canvas, horizon: float, scenery: Scenery) -> None:
    """Banks of cloud, breakers along the horizon, and slanting rain."""
    window, wave = canvas.window, canvas.theme.wave
    billows = "V52Q338 84 300 62Q268 104 214 70Q176 92 140 64Q96 102 52 66Q20 78 0 52Z"
    bank = (
        f'<path d="M0 0H360{billows}" fill="{scenery.cloud}"/>'
        f'<path d="M0 0H360{billows}" transform="scale(1 .62)" '
        f'fill="{mix(scenery.cloud, scenery.sky[0], 0.6)}"/>'
    )
    crests = "".join(f"Q{x + 34} 22 {x + 48} 4Q{x + 48} 18 {x + 60} 20" for x in range(0, 360, 60))
    breakers = (
        f'<path d="M0 20{crests}V26H0Z" fill="{scenery.water[0]}"/>'
        f'<path d="M0 20{crests}" {ROUND_PEN} stroke="{wave}" stroke-opacity=".55" '
        'stroke-width="2"/>'
    )
    for x in range(0, int(window.w), _CLOUD_BANK[0]):
        canvas.shape(Vector(bank, _CLOUD_BANK), Area(x, 0, *_CLOUD_BANK))
        if horizon > 2 * _CLOUD_BANK[1]:
            canvas.shape(Vector(breakers, (360, 26)), Area(x, horizon - 22, 360, 26))
    rng = RNG("rain")
    drops = "".join(f"M{rng.between(12, 238)} {rng.between(0, 208)}l-10 30" for _drop in range(16))
    rain = (
        f'<path d="{drops}" {ROUND_PEN} stroke="{wave}" stroke-opacity=".17" stroke-width="1.5"/>'
    )
    for x in range(0, int(window.w), _RAIN[0]):
        for y in range(_CLOUD_BANK[1], int(window.h), _RAIN[1]):
            canvas.shape(Vector(rain, _RAIN), Area(x, y, *_RAIN))


def draw_lightning(across: float, canvas: Canvas, progress: float) -> None:
    """One bolt that fades, at this share of the window's width. The screen itself never flashes."""
    height = canvas.window.h * 0.45
    fork = f'd="M34 0L18 58L36 52L14 122L30 116L20 198M30 76L50 108L44 140" {ROUND_PEN}'
    canvas.vector(
        f'<path {fork} stroke="{canvas.theme.action}" stroke-opacity=".3" stroke-width="8"/>'
        f'<path {fork} stroke="{canvas.theme.ship}" stroke-width="2.5"/>',
        Area(0, 0, height * 0.3, height).at((canvas.window.w * across, height / 2)),
        (60, 200),
        1 - progress,
    )

"""The harbour behind every screen: sky, land and water. It never moves."""

from game.rng import RNG
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area
from sprites.render.marks import Wash
from sprites.render.theme import Scenery, mix

_LAND = (520, 110)
_TALL_SKY = 200
"""From this height the sky has room for stars and clouds without crowding any text."""
_CLEAR_TOP = 92
_CLEAR_OF_THE_SUN = 760


def draw_scenery(
    canvas: Canvas,
    horizon: float,
    *,
    sunset: bool = False,
    scenery: Scenery | None = None,
    sun_aside: float = 0,
) -> None:
    """With `sunset` the sun is out and the horizon is too bright to write on.

    `scenery` takes the place of the theme's, in a theme that has any. `sun_aside` is how far the
    sun stands right of the middle.
    """
    usual = canvas.theme.scenery
    _draw(canvas, horizon, sunset, usual and (scenery or usual), sun_aside)
    canvas.end_backdrop()


@kept
def _draw(
    canvas: Canvas, horizon: float, sunset: bool, scenery: Scenery | None, aside: float
) -> None:
    whole = canvas.window
    if scenery:
        sky, water = whole.top(horizon), whole.bottom(whole.h - horizon)
        tall = horizon - canvas.area.y >= _TALL_SKY
        _sky(canvas, scenery, sky, sunset=sunset, tall=tall)
        if sunset and (tall or aside):
            sun = sky.bottom(150).middle(300, 150).move(aside, 0)
            canvas.vector(_sun(scenery.sun), sun, (200, 100))
        _land(canvas, scenery, sky.bottom(_LAND[1] if tall else 44), buildings=sunset)
        _water(canvas, scenery, water, sunset=sunset, tall=tall, aside=aside)
    else:
        canvas.box(whole, canvas.theme.background, 0)


def _sky(canvas: Canvas, scenery: Scenery, sky: Area, *, sunset: bool, tall: bool) -> None:
    top, high, low, glow = scenery.sky
    if sunset:
        canvas.shape(Wash(((0, top), (0.5, high), (0.84, low), (1, glow))), sky)
    elif tall:
        dusk = mix(high, low, 0.42)
        canvas.shape(Wash(((0, top), (0.62, high), (0.93, dusk), (1, mix(low, glow, 0.2)))), sky)
    else:
        canvas.shape(Wash(((0, top), (max(0, 1 - 18 / max(18, sky.h)), high), (1, low))), sky)
    if not tall:
        return
    rng = RNG("sky")
    for _ in range(int(sky.w / 18) if scenery.night else 0):
        x, height, side = rng.between(0, int(sky.w)), rng.between(0, 62) / 100, rng.between(10, 22)
        star = Area(x, sky.h * height, side / 10, side / 10)
        if sunset or star.y > canvas.area.y + _CLEAR_TOP:
            canvas.box(star, mix(high, "#FFFFFF", rng.between(2, 5) / 10), _softness(canvas))
    strength = (0.2 if sunset else 0.07) if scenery.night else 0.75
    for across, down, width in ((0.1, 0.56, 230), (0.88, 0.5, 260)):
        place = Area(0, 0, width, width / 5).at((sky.w * across, sky.h * down))
        canvas.vector(_cloud(scenery.cloud, strength), place, (200, 40))


def _softness(canvas: Canvas) -> float:
    """The radius of a speck's corners. At the usual size they cannot be seen, and cost time."""
    return 2 if canvas.scale > 1.4 else 0


def _cloud(color: str, strength: float) -> str:
    outline = (
        "M8 36Q8 26 24 26H44Q48 12 68 14Q80 0 102 6Q120 6 124 18Q146 14 152 26H178Q194 26 194 36Z"
    )
    return f'<path d="{outline}" fill="{color}" opacity="{strength}"/>'


def _sun(color: str) -> str:
    halos = ((98, 0.06), (74, 0.08), (54, 0.14), (38, 1))
    return "".join(
        f'<circle cx="100" cy="100" r="{r}" fill="{color}" opacity="{o}"/>' for r, o in halos
    )


def _land(canvas: Canvas, scenery: Scenery, strip: Area, *, buildings: bool) -> None:
    far, near, lamp = scenery.far_land, scenery.near_land, scenery.sun
    west = (
        f'<path d="M0 52Q70 26 150 52T330 88Q420 104 520 110H0Z" fill="{far}"/>'
        f'<path d="M0 78Q60 58 130 80T300 104L380 110H0Z" fill="{near}"/>'
    )
    east = (
        f'<path d="M0 110Q130 104 230 76T420 50Q480 48 520 60V110Z" fill="{far}"/>'
        f'<path d="M170 110Q280 104 350 84T520 72V110Z" fill="{near}"/>'
    )
    if buildings:
        tower, stripe = (
            (mix(far, "#FFFFFF", 0.3), near) if scenery.night else ("#FFFFFF", "#D9574C")
        )
        west += "".join(
            f'<path d="M{x} {y + 24}V{y}L{x + 8} {y - 6}L{x + 16} {y}V{y + 24}Z" fill="{tower}"/>'
            f'<rect x="{x + 6}" y="{y + 3}" width="4" height="4" fill="{lamp}"/>'
            for x, y in ((14, 60), (34, 54), (56, 58), (84, 62))
        )
        east += (
            f'<path d="M462 22L330 4V34Z" fill="{lamp}" opacity="{0.12 if scenery.night else 0}"/>'
            '<path d="M453 78L457 28H467L471 78Z M454 29V26H470V29Z M456 18L462 11L468 18Z" '
            f'fill="{tower}"/>'
            '<path d="M455.4 48L456.2 38H467.8L468.6 48Z M453.8 68L454.6 58H469.4L470.2 68Z" '
            f'fill="{stripe}"/>'
            f'<rect x="458" y="18" width="8" height="8" fill="{lamp}"/>'
        )
    # A narrow sunset has smaller shores, which leave the sun in view.
    zoom = min(1, strip.w / _CLEAR_OF_THE_SUN) if buildings else 1
    shore, squash = strip.bottom(strip.h * zoom), strip.h / _LAND[1]
    for art, place in ((west, shore.left(_LAND[0] * zoom)), (east, shore.right(_LAND[0] * zoom))):
        body = f'<g transform="scale(1 {squash})">{art}</g>'
        canvas.vector(body, place.move(0, 0.6), (_LAND[0], strip.h))


def _water(
    canvas: Canvas, scenery: Scenery, water: Area, *, sunset: bool, tall: bool, aside: float
) -> None:
    near, deep = scenery.water
    canvas.shape(Wash(((0, near), (1, deep))), water)
    rng, ripple = RNG("ripples"), mix(near, "#FFFFFF", 0.09 if scenery.night else 0.45)
    for _ in range(int(water.w / 34)):
        x, depth, length = rng.between(0, int(water.w)), rng.between(4, 56), rng.between(14, 50)
        if tall or depth < 14:
            canvas.box(Area(x, water.y + depth, length, 2), ripple, _softness(canvas))
    for row in range(7 if sunset else 0):
        glint = water.top(3).middle(112 - 14 * row, 3).move(aside + rng.between(-9, 9), 3 + 7 * row)
        canvas.box(glint, mix(near, scenery.sun, 0.75 - 0.09 * row), _softness(canvas))

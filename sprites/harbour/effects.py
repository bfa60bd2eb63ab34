"""The drawings of single moments. Each takes its place anew, so a resize cannot strand it."""

import math

from game.rng import RNG
from sprites.render.canvas import ROUND_PEN, Canvas
from sprites.render.layout import Area
from sprites.render.motion import bump, ease_out
from sprites.render.scales import Type
from sprites.render.theme import Color

_CONFETTI = [
    (rng.between(20, 160), rng.between(45, 100) / 100, rng.between(7, 12))
    for rng in [RNG("confetti")] * 36
]
_SPOKES = [
    (math.cos(angle), math.sin(angle), 44 if spoke % 2 else 30)
    for spoke in range(24)
    for angle in [spoke * math.tau / 24]
]
_RAYS = "".join(
    f"M{50 + x * far * 0.45:.1f} {50 + y * far * 0.45:.1f}L{50 + x * far:.1f} {50 + y * far:.1f}"
    for x, y, far in _SPOKES
)
_EMBERS = "".join(
    f'<circle cx="{50 + x * (far + 4):.1f}" cy="{50 + y * (far + 4):.1f}" r="1.2"/>'
    for x, y, far in _SPOKES
)


def splash(canvas: Canvas, cell: Area, progress: float) -> None:
    """Rings on the water, and drops that rise and fall."""
    color = canvas.theme.ship
    for lag in (0.0, 0.3):
        if lag <= progress < 0.7 + lag:
            spread = (progress - lag) / 0.7
            width = cell.w * (0.3 + 1.0 * ease_out(spread))
            canvas.box(cell.middle(width, width).inset(2), color, width, 3.5 * (1 - spread))
    side = cell.w * 0.12 * (1 - progress)
    for drop in (-2, -1, 0, 1, 2):
        rise = 4 * progress * (1 - progress) * (0.6 - 0.12 * abs(drop))
        place = cell.middle(side, side).move(cell.w * 0.2 * drop * progress, -cell.h * rise)
        canvas.box(place, color, side / 2)


def burst(canvas: Canvas, origin: Area, progress: float, color: Color, sparks: int = 10) -> None:
    reach, side = 0.3 + 0.55 * ease_out(progress), min(14, origin.h * 0.17) * (1 - progress)
    for spark in range(sparks):
        angle, far = spark * math.tau / sparks, reach * (1 if spark % 2 else 0.8)
        across, down = origin.w * far * math.cos(angle), origin.h * far * math.sin(angle)
        canvas.box(origin.middle(side, side).move(across, down), color, side / 2)


def smoke(canvas: Canvas, cell: Area, progress: float) -> None:
    puff = f'<circle cx="50" cy="50" r="48" fill="{canvas.theme.disabled}"/>'
    for drift, size in ((-0.22, 0.3), (0.05, 0.42), (0.26, 0.26)):
        place = cell.middle(cell.w * size, cell.w * size)
        risen = place.move(cell.w * drift * (0.4 + progress), -cell.h * size * 1.7 * progress)
        canvas.vector(puff, risen, opacity=0.8 * (1 - progress))


def spray(canvas: Canvas, waterline: Area, progress: float) -> None:
    """Drops thrown out from both ends of a hull that has dipped."""
    side = 6 * (1 - progress)
    for end, way in ((waterline.left(0), -1), (waterline.right(0), 1)):
        for reach, rise in ((10, 20), (20, 14), (28, 7)):
            drop = end.middle(side, side).move(way * reach * progress, -rise * bump(progress))
            canvas.box(drop, canvas.theme.wave, side / 2)


def floating(
    canvas: Canvas, text: str, origin: Area, progress: float, color: Color, size: float = 1
) -> None:
    place = origin.middle(80, 30).move(0, -origin.h * 0.45 - 30 * ease_out(progress))
    opacity, style = min(1.0, 3 * (1 - progress)), Type.SUBHEAD._replace(size=20 * size)
    canvas.text(text, place.move(1, 1.5), style, canvas.theme.background, "center", opacity)
    canvas.text(text, place, style, color, "center", opacity)


def confetti(canvas: Canvas, origin: Area, progress: float) -> None:
    """Scraps in the crates' colours, thrown up from `origin`."""
    for index, (degrees, speed, size) in enumerate(_CONFETTI):
        reach, angle = 420 * speed * ease_out(progress), math.radians(degrees)
        side = size * min(1.0, 4 * (1 - progress))
        scrap = origin.middle(side, side * (0.65 + 0.35 * math.cos(index + 14 * progress)))
        scrap = scrap.move(
            reach * math.cos(angle), 300 * progress**2 - 0.8 * reach * math.sin(angle)
        )
        canvas.box(scrap, canvas.theme.tile(4 << index % 8), 0)


def firework(canvas: Canvas, bloom: Area, progress: float, color: Color) -> None:
    """A rocket climbs to the middle of the square `bloom`, and its sparks fill that."""
    climb, spread = min(1, progress / 0.25), (progress - 0.25) / 0.75
    if climb < 1:
        canvas.box(bloom.middle(3, 12).move(0, bloom.h * (1 - ease_out(climb))), color, 0)
        return
    # It grows in steps, so that a host can keep its few pictures.
    side = bloom.w * ease_out(math.ceil(8 * spread + 0.01) / 8)
    art = (
        f'<path d="{_RAYS}" {ROUND_PEN} stroke="{color}" stroke-width="1.6"/>'
        f'<g fill="{canvas.theme.text}">{_EMBERS}</g>'
    )
    place = bloom.middle(side, side).move(0, 14 * spread**2)
    canvas.vector(art, place, opacity=min(1, 2 * (1 - spread)))


def rain(canvas: Canvas, progress: float) -> None:
    """Streaks down the two sides of the screen, clear of the board. It can be run in a loop."""
    window, color = canvas.window, canvas.theme.wave
    for index, (across, speed, size) in enumerate(_CONFETTI):
        inset = window.w * 0.1 * (across - 20) / 140
        x = inset if index % 2 else window.w - inset
        y = window.h * ((7 * speed + progress * (1 + index % 3 // 2)) % 1)
        canvas.box(Area(x, y, 2, 3 * size), color, 1)

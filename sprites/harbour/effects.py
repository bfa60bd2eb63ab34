"""The drawings of single moments. Each takes its place anew, so a resize cannot strand it."""

import math

from game.rng import RNG
from sprites.battleship.cells import ship_picture
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.motion import ease_out
from sprites.render.theme import Color

_CONFETTI = [
    (rng.between(20, 160), rng.between(45, 100) / 100, rng.between(7, 12))
    for rng in [RNG("confetti")] * 36
]


def splash(canvas: Canvas, cell: Area, progress: float) -> None:
    for lag in (0.0, 0.3):
        if lag <= progress < 0.7 + lag:
            spread = (progress - lag) / 0.7
            width = cell.w * (0.3 + 1.1 * ease_out(spread))
            canvas.ring(cell.middle(width, width), canvas.theme.wave, 3.5 * (1 - spread))


def burst(canvas: Canvas, cell: Area, progress: float, color: Color) -> None:
    reach, side = cell.w * (0.25 + 0.6 * ease_out(progress)), cell.w * 0.17 * (1 - progress)
    for spark in range(10):
        angle, far = spark * math.tau / 10, reach * (1 if spark % 2 else 0.75)
        dot = cell.middle(side, side).move(far * math.cos(angle), far * math.sin(angle))
        canvas.box(dot, color, side / 2)


def sinking(canvas: Canvas, cell: Area, progress: float) -> None:
    """The ship as it was, going down in front of its wreck."""
    ship = ship_picture(canvas.theme.accent, canvas.pixels(cell.w))
    canvas.image(ship, cell.move(0, cell.h * 0.4 * progress**2), opacity=1 - progress)
    burst(canvas, cell, progress, canvas.theme.bad)


def floating(canvas: Canvas, text: str, cell: Area, progress: float, color: Color) -> None:
    place = cell.middle(80, 30).move(0, -cell.h * 0.45 - 30 * ease_out(progress))
    opacity = min(1.0, 3 * (1 - progress))
    shadow = canvas.theme.background
    canvas.text(text, place.move(1, 1.5), 22, shadow, "center", bold=True, opacity=opacity)
    canvas.text(text, place, 22, color, "center", bold=True, opacity=opacity)


def confetti(canvas: Canvas, origin: Area, progress: float) -> None:
    """Scraps in the tiles' colours, thrown up from `origin`."""
    colors = canvas.theme.tiles
    for index, (degrees, speed, size) in enumerate(_CONFETTI):
        reach, angle = 380 * speed * ease_out(progress), math.radians(degrees)
        side = size * min(1.0, 4 * (1 - progress))
        scrap = origin.middle(side, side * (0.65 + 0.35 * math.cos(index + 14 * progress)))
        scrap.move_ip(reach * math.cos(angle), 300 * progress**2 - 0.8 * reach * math.sin(angle))
        canvas.box(scrap, colors[index % len(colors)], 0)

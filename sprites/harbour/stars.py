"""The stars that a puzzle earns."""

from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.theme import mix

_STAR = "M50 9L62 36L91 39L69 59L76 88L50 73L24 88L31 59L9 39L38 36Z"


def draw_star(canvas: Canvas, area: Area, *, earned: bool) -> None:
    """An earned star is solid and any other is an outline, so colour is not the only sign."""
    theme = canvas.theme
    if earned:
        rim = mix(theme.action, theme.accent, 0.5)
        paint = f'fill="{theme.action}" stroke="{rim}"'
    else:
        paint = f'fill="none" stroke="{theme.disabled}"'
    canvas.vector(f'<path d="{_STAR}" {paint} stroke-width="8" stroke-linejoin="round"/>', area)


def draw_stars(canvas: Canvas, area: Area, earned: int) -> None:
    for index, place in enumerate(area.middle(area.h * 3, area.h).columns(3)):
        draw_star(canvas, place, earned=index < earned)

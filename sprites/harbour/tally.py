"""The signs of a puzzle that was solved, and of one that was missed."""

from sprites.render.canvas import ROUND_PEN, Canvas
from sprites.render.layout import Area

_TICK, _CROSS = "M18 54L41 76L83 27", "M26 26L74 74M74 26L26 74"


def draw_outcome(canvas: Canvas, area: Area, *, solved: bool, opacity: float = 1) -> None:
    theme = canvas.theme
    pen = f'd="{_TICK if solved else _CROSS}" {ROUND_PEN}'
    art = (
        f'<path {pen} stroke="{theme.background}" stroke-width="22"/>'
        f'<path {pen} stroke="{theme.good if solved else theme.bad}" stroke-width="14"/>'
    )
    canvas.vector(art, area, opacity=opacity)

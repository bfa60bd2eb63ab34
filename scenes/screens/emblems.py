"""The ship that stands for each game."""

from sprites.battleship.ships import draw_warship
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.twofiftysix.dock import draw_cargo_ship

_EMBLEMS = {"256": draw_cargo_ship, "battleship": draw_warship}


def draw_emblem(canvas: Canvas, game: str, area: Area) -> None:
    """A game need not have one."""
    if game in _EMBLEMS:
        _EMBLEMS[game](canvas, area)

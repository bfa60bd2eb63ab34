"""Small scenes of each game, for the menu, the set-up screens and the rules."""

from sprites.battleship.cells import RULED_OUT, SEA, SPLASH, Kind, Look, draw_cell
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.twofiftysix.tiles import draw_tile

_SIGNS = {
    "~": SEA,
    ".": RULED_OUT,
    "*": SPLASH,
    "O": Look(Kind.SHIP, "O", hull=3),
    "D": Look(Kind.SHIP, "D", hits=1),
    "X": Look(Kind.SHIP, "X", hull=2, hits=2),
    "e": Look(Kind.EXPLAINED_PING, "1"),
}


def draw_256(canvas: Canvas, area: Area) -> None:
    unit = min(area.w / 6, area.h / 2.5)
    row = area.middle(unit * 5.42, area.h)
    for value, size in ((32, 1), (64, 1), (128, 1), (256, 2)):
        place = row.take_left(unit * size, unit * 0.14)
        draw_tile(canvas, value, place.middle(place.w, place.w * 1.04))


def draw_battleship(canvas: Canvas, area: Area) -> None:
    draw_sea(canvas, area, "~~~~~~O ~D~~*~~ ~~~~~~~ ~~~~1X~")


def draw_sea(canvas: Canvas, area: Area, sketch: str) -> None:
    """A little grid. Rows are words of `_SIGNS`; a digit is a ping, `o` its ring."""
    rows = sketch.split()
    fit = min((area.w - 24) / len(rows[0]), (area.h - 24) / len(rows), 72)
    pitch = int(fit * canvas.scale) / canvas.scale
    grid = area.middle(pitch * len(rows[0]), pitch * len(rows))
    left, top = (round(edge * canvas.scale) / canvas.scale for edge in grid.topleft)
    canvas.box(Area(left, top, *grid.size).inset(-4), canvas.theme.panel, 12)
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            cell = Area(left + x * pitch, top + y * pitch, pitch, pitch)
            look = Look(Kind.PING, sign) if sign.isdigit() else _SIGNS.get(sign, SEA)
            draw_cell(canvas, look, cell)
            if sign == "o":
                canvas.box(cell.inset(1), canvas.theme.ping, pitch * 0.15, 2)

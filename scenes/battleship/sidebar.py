"""What stands beside the sea under fire: the fleets afloat, the legend and the log."""

import re
from dataclasses import replace
from itertools import islice

from game.battleship import Seat, Shot
from game.battleship.messages import describe, sea_title, seat_name
from game.battleship.position import Position
from game.battleship.seat_view import SeatView
from game.language import _
from scenes.battleship.sea import Sea
from sprites.battleship.ships import draw_fleet, ship_color
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type

_ENEMY_NAMES = (
    "Kraken", "Moray", "Viper", "Mako", "Barracuda", "Tempest", "Corsair", "Typhoon",
    "Scylla", "Triton", "Medusa", "Hydra", "Leviathan", "Sirocco", "Nemesis", "Charybdis",
)  # fmt: skip
_MOST_DRAWN = 10


def told(game: Position, shot: Shot) -> str:
    """A shot in words. Records number the computer's ships, and the window gives them names."""
    numbered = shot.ship and re.fullmatch(r"Ship ([1-9][0-9]*)", shot.ship)
    if numbered and not game.names and shot.seat is Seat.FIRST:
        lap, place = divmod(int(numbered[1]) - 1, len(_ENEMY_NAMES))
        shot = replace(
            shot, ship=f"{_ENEMY_NAMES[place]} {lap + 1}" if lap else _ENEMY_NAMES[place]
        )
    return describe(game, shot)


def draw_fleet_row(canvas: Canvas, area: Area, game: SeatView, seat: Seat, sea: Sea) -> None:
    """Ships that may not be seen come last, and all alike."""
    view, cut = game.seas[seat].under_fire, Cutter(area)
    title = sea_title(game, seat)
    count = _("{afloat:,} of {ships:,} afloat", afloat=view.afloat, ships=view.ships)
    with canvas.told_as("text", f"{title}: {count}", area):
        if not canvas.compact:
            words = cut.left(area.w * (0.56 if game.names else 0.4), Space.TIGHT)
            _draw_title(canvas, words.top(26), game, seat, Type.SUBHEAD)
            canvas.text(count, words.bottom(words.h - 26), Type.CAPTION, canvas.theme.quiet)
        elif area.h >= 38:
            _draw_title(canvas, cut.top(18), game, seat, Type.KEY)
    if view.ships > _MOST_DRAWN:
        bar = cut.rest.middle(cut.rest.w, 10)
        canvas.box(bar, canvas.theme.bad, 5)
        canvas.box(bar.right(bar.w * view.afloat / view.ships), canvas.theme.ship, 5)
        return
    cells = sea.ships_shown or view.grid.cells_in(view.sunk) + view.grid.cells_in(view.damaged)
    seen = tuple((sea.design_at(cell), view.condition_at(cell)) for cell in cells)
    draw_fleet(canvas, cut.rest, view.ships, seen)


def _draw_title(canvas: Canvas, area: Area, game: SeatView, seat: Seat, style: Style) -> None:
    """A long name stands alone."""
    title = sea_title(game, seat)
    canvas.text(title if canvas.fits(title, area.w, style) else seat_name(game, seat), area, style)


def draw_legend(canvas: Canvas, area: Area) -> None:
    theme = canvas.theme
    signs = {"O": _("undamaged"), "D": _("damaged"), "X": _("destroyed"), "~": _("water")}
    places = area.grid(2, 2) if canvas.compact else area.top(4 * (Space.LINE + 2)).rows(4)
    for (sign, meaning), place in zip(signs.items(), places, strict=True):
        row = Cutter(place)
        color = theme.quiet if sign == "~" else ship_color(theme, sign)
        with canvas.told_as("text", f"{sign} {meaning}", place):
            if canvas.compact:
                canvas.text(f"{sign} {meaning}", place, Type.SMALL, color)
            else:
                canvas.text(sign, row.left(Space.GAP, Space.HAIR), Type.LABEL, color)
                canvas.text(meaning, row.rest, Type.CAPTION, color)


def draw_log(canvas: Canvas, area: Area, game: SeatView) -> None:
    """As many of the latest shots as fit, newest first."""
    theme, cut = canvas.theme, Cutter(area)
    colors = (theme.accent, theme.ping) if game.names else (theme.good, theme.bad)
    for shot in islice(reversed(game.latest), max(0, int(area.h // Space.LINE))):
        color = colors[shot.seat] if shot.scored else theme.quiet
        canvas.text(told(game, shot), cut.top(Space.LINE), Type.CAPTION, color)

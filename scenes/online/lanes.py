"""The players of a race: as boats on their lanes, and as a table of results."""

from game.language import _
from game.rooms.states import RaceState
from sprites.battleship.ships import DESIGNS, ship_art
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.render.theme import Color

_SHORTEST_COURSE = 12
_NARROWEST_WATER = 50


def seats_in_view(state: RaceState, lanes: int) -> list[int]:
    """The player's own and the leaders', in the order of their seats."""

    def claim(seat: int) -> tuple[bool, int]:
        return seat != state.seat, -state.players[seat].solved

    return sorted(sorted(range(len(state.players)), key=claim)[:lanes])


def draw_lanes(canvas: Canvas, places: dict[int, Area], state: RaceState) -> None:
    """`places` is by seat."""
    names = max(canvas.text_width(_name_at(seat, state), Type.KEY) for seat in places) + Space.TIGHT
    for seat, place in places.items():
        cut, player = Cutter(place), state.players[seat]
        with canvas.told_as("text", _told(seat, state), place):
            count = cut.right(26, Space.HAIR)
            _draw_name(canvas, cut.left(min(names, cut.rest.w)), seat, state)
            canvas.text(str(player.solved), count, Type.LABEL, _color(canvas, seat, state), "right")
        _draw_boat(canvas, cut.rest, seat, state)


def draw_results(canvas: Canvas, rows: list[Area], state: RaceState) -> None:
    """The first row is for the headings."""
    headings = _("Missed"), _("Solved")
    widths = [canvas.text_width(heading, Type.SMALL) + 2 for heading in headings]
    cut = Cutter(rows[0])
    for heading, width in zip(headings, widths, strict=True):
        canvas.text(heading, cut.right(width, Space.HAIR), Type.SMALL, canvas.theme.quiet, "center")
    names = max(canvas.text_width(each.name, Type.KEY) for each in state.players) + Space.SNUG
    for seat, row in zip(state.ranking, rows[1:], strict=True):
        cut, player = Cutter(row), state.players[seat]
        with canvas.told_as("text", _told(seat, state), row):
            for count, width in zip((player.missed, player.solved), widths, strict=True):
                text, place = str(count) if player.done else "–", cut.right(width, Space.HAIR)
                canvas.text(text, place, Type.LABEL, _color(canvas, seat, state), "center")
            _draw_name(canvas, cut.left(min(max(60, names), cut.rest.w)), seat, state)
        _draw_boat(canvas, cut.rest, seat, state)


def _name_at(seat: int, state: RaceState) -> str:
    return _("You") if seat == state.seat else state.players[seat].name


def _told(seat: int, state: RaceState) -> str:
    player, name = state.players[seat], _name_at(seat, state)
    if state.ended_by and not player.done:
        return _("{name}: in the next race", name=name)
    told = _(
        "{name}: {solved} solved, {missed} missed",
        name=name,
        solved=player.solved,
        missed=player.missed,
    )
    return told if player.present else f"{told}, {_('away')}"


def _color(canvas: Canvas, seat: int, state: RaceState) -> Color:
    theme, present = canvas.theme, state.players[seat].present
    return theme.accent if seat == state.seat else theme.text if present else theme.quiet


def _draw_name(canvas: Canvas, area: Area, seat: int, state: RaceState) -> None:
    """One who is away is in plain type, and the others in bold."""
    style = Type.KEY if state.players[seat].present else Type.KEY._replace(face="regular")
    canvas.text(_name_at(seat, state), area, style, _color(canvas, seat, state))


def _draw_boat(canvas: Canvas, water: Area, seat: int, state: RaceState) -> None:
    if water.w < _NARROWEST_WATER:
        return
    theme, player, side = canvas.theme, state.players[seat], min(40, water.h * 1.3)
    course = max(_SHORTEST_COURSE, *(each.solved + 1 for each in state.players))
    canvas.box(water.middle(water.w, 2).move(0, side * 0.22), theme.disabled, 1)
    boat = water.left(side).middle(side, side).move((water.w - side) * player.solved / course, 0)
    art = ship_art(theme, seat % DESIGNS, theme.accent if seat == state.seat else theme.ship)
    canvas.vector(art, boat, opacity=1 if player.present else 0.4)

"""The players of a race, as boats on their lanes."""

from game.language import _
from scenes.online.state import RoomState
from sprites.battleship.ships import DESIGNS, ship_art
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type

_SHORTEST_COURSE = 12


def seats_in_view(state: RoomState, lanes: int) -> list[int]:
    """The player's own and the leaders', in the order of their seats."""

    def claim(seat: int) -> tuple[bool, int]:
        return seat != state.seat, -state.players[seat].solved

    return sorted(sorted(range(len(state.players)), key=claim)[:lanes])


def draw_lanes(canvas: Canvas, places: dict[int, Area], state: RoomState) -> None:
    """`places` is by seat."""
    theme = canvas.theme
    course = max(_SHORTEST_COURSE, *(player.solved + 1 for player in state.players))
    for seat, place in places.items():
        player, own, cut = state.players[seat], seat == state.seat, Cutter(place)
        color = theme.accent if own else theme.text if player.present else theme.quiet
        name = _("You") if own else player.name
        told = _(
            "{name}: {solved} solved, {missed} missed",
            name=name,
            solved=player.solved,
            missed=player.missed,
        )
        with canvas.told_as("text", told if player.present else f"{told}, {_('away')}", place):
            label = cut.left(min(120, place.w * 0.3), Space.HAIR)
            canvas.text(shortened(canvas, name, label.w, Type.KEY), label, Type.KEY, color)
            if state.phase == "over":  # they settle a tie
                canvas.text(f"×{player.missed}", cut.right(30), Type.CAPTION, theme.quiet, "right")
            canvas.text(str(player.solved), cut.right(26, Space.HAIR), Type.LABEL, color, "right")
        water, side = cut.rest, min(40, place.h * 1.3)
        canvas.box(water.middle(water.w, 2).move(0, side * 0.22), theme.disabled, 1)
        boat = (
            water.left(side).middle(side, side).move((water.w - side) * player.solved / course, 0)
        )
        art = ship_art(theme, seat % DESIGNS, theme.accent if own else theme.ship)
        canvas.vector(art, boat, opacity=1 if player.present else 0.4)


def shortened(canvas: Canvas, text: str, width: float, style: Style) -> str:
    while len(text) > 2 and canvas.text_width(text, style) > width:
        text = f"{text[:-2]}…"
    return text

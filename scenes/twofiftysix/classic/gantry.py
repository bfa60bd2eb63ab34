"""What stands on the gantry: the ladder of tiles so far, and the odds."""

from collections.abc import Callable

from game.language import _
from game.messages import chance_in_words, percent
from game.twofiftysix.position import SeatView
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.twofiftysix.crates import Crate, draw_crate, draw_slot

_DESKTOP_LABEL, _DESKTOP_DRAW = 88, 70


def phone_height(game: SeatView) -> float:
    return Space.CONTROL + (0 if game.status.over else Space.LINE + Space.TIGHT)


def first_place(canvas: Canvas, area: Area) -> Area:
    """Where the ladder begins, and a new draw comes from."""
    if canvas.compact:
        return area.bottom(Space.CONTROL).left(Space.CONTROL).move(Space.CONTROL, 0)
    return area.bottom(_DESKTOP_DRAW).middle(_DESKTOP_DRAW, _DESKTOP_DRAW)


def _label(canvas: Canvas, text: str, place: Area) -> None:
    width = Space.CONTROL if canvas.compact else _DESKTOP_LABEL
    room = place.left(width - (Space.HAIR if canvas.compact else Space.SNUG)).move(-width, 0)
    canvas.text(
        text, room, Type.SMALL if canvas.compact else Type.LABEL, canvas.theme.quiet, "right"
    )


def draw_ladder(
    canvas: Canvas, game: SeatView, area: Area, crate: Callable[[int], Crate], chance: float | None
) -> None:
    theme, rungs = canvas.theme, _rungs(game)
    part = area.right(area.x2 - first_place(canvas, area).x)
    side, gap = (36, Space.HAIR) if canvas.compact else (52, Space.TIGHT)
    width, cut = (
        side + 7 * max(0, len(str(rungs[-1])) - 3),
        Cutter(part.bottom(side).move(0, -2 * canvas.compact)),
    )
    with canvas.told_as("text", "", area):  # the highest tile and the target are in the header
        _label(canvas, _("So far"), cut.rest)
        for value in rungs[-max(1, int(part.w // (width + gap))) :]:
            place = cut.left(width, gap)
            if value > game.highest:
                draw_slot(canvas, place, theme.disabled, value)
            else:
                draw_crate(canvas, crate(value), place)
    canvas.box(place.inset(-2), theme.accent, 9, 3)
    if chance is None or game.status.over:
        return
    if canvas.compact:
        canvas.text(
            _("Your odds: {odds}.", odds=chance_in_words(chance)),
            area.top(Space.WIDE),
            Type.CAPTION,
            align="center",
        )
        return
    odds = Cutter(part.bottom(52 + Space.SNUG + 48).top(48))
    odds.left(canvas.text(percent(chance), odds.rest, Type.BANNER, theme.accent), Space.SNUG)
    canvas.text(_("Your chance, with best play"), odds.top(24), Type.CAPTION, theme.quiet)
    canvas.text(chance_in_words(chance), odds.top(Space.LINE - 2))


def _rungs(game: SeatView) -> tuple[int, ...]:
    """The doublings that lead through the highest tile so far to the target."""
    value, values = game.highest, set(game.setup.tile_values)
    while value % 2 == 0 and value // 2 in values:
        value //= 2
    rungs = [value]
    while rungs[-1] < game.setup.target:
        rungs.append(rungs[-1] * 2)
    return tuple(rungs)

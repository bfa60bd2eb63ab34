"""What waits on the gantry: the deal in Stacks; the ladder of tiles and the odds in Classic."""

from functools import lru_cache
from itertools import groupby
from math import ceil

from game.language import _
from game.messages import chance_in_words, percent
from game.twofiftysix.position import SeatView
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.twofiftysix.crates import draw_crate, draw_slot

LARGE = 70
_NEAR = 5
_LABEL = 88
_PITCHES = (48, 42, 36, 32)


@lru_cache(maxsize=4)
def _places(draws: int, area: Area) -> list[Area]:
    """For each draw to come, in order. They follow the whole deal, so none jumps as it shortens."""
    first = area.bottom(LARGE).middle(LARGE, LARGE)
    near = [first.move(index * (LARGE + 6), 0) for index in range(_NEAR)]
    rest, above = draws - 1 - _NEAR, area.top(area.h - LARGE - Space.TIGHT)
    beside = Area(near[-1].x2 + Space.TIGHT, area.y2 - 44, area.x2 - near[-1].x2 - Space.TIGHT, 44)
    rooms = (beside, above.right(area.x2 - first.x), above.right(area.w - _LABEL), above)
    shapes = [(room, pitch, int(room.w // pitch)) for room in rooms for pitch in _PITCHES]
    fitting = (
        s for s in shapes if s[2] * int(s[0].h // s[1]) >= rest and (s[1] > 32 or s[0].x < first.x)
    )
    room, pitch, columns = next(fitting, shapes[-1])
    rows = min(int(room.h // pitch), ceil(max(0, rest) / columns))
    # The nearest row is the lowest, so the deal runs one way: along each row, and up.
    corners = (
        (room.x + x * pitch, room.y2 - (y + 1) * pitch + Space.HAIR)
        for y in range(rows)
        for x in range(columns)
    )
    return [*near, *(Area(x, y, pitch - Space.HAIR, pitch - Space.HAIR) for x, y in corners)]


@lru_cache(maxsize=4)
def _rows(draws: int, area: Area) -> list[tuple[float, int, tuple[Area, ...]]]:
    """The places that move as one: how far their crates come, their first draw, and themselves."""
    places = _places(draws, area)

    def step(index: int) -> float:
        place, behind = places[index], places[min(index + 1, len(places) - 1)]
        return round(behind.x - place.x) if behind[1:] == place[1:] else 0

    runs = ((far, list(run)) for far, run in groupby(range(len(places)), step))
    return [(far, run[0], tuple(places[index] for index in run)) for far, run in runs]


@kept
def _draw_crates(canvas: Canvas, values: tuple[int, ...], places: tuple[Area, ...]) -> None:
    for value, place in zip(values, places, strict=False):
        draw_crate(canvas, value, place)


def draw_deal(canvas: Canvas, game: SeatView, area: Area, slide: float) -> None:
    """`slide` runs from 1 to 0 as the crates move up one place."""
    places, upcoming, quiet = _places(len(game.draws), area), game.upcoming, canvas.theme.quiet
    if not upcoming:
        canvas.text(
            _("No draws are left."),
            area.bottom(Space.CONTROL).right(area.x2 - places[0].x),
            color=quiet,
        )
        return
    _label(canvas, _("Next"), places[0])
    if len(upcoming) > _NEAR and len(places) > _NEAR and area.x < places[_NEAR].x < places[1].x:
        _label(canvas, _("Then"), places[_NEAR])
    shown = upcoming if len(upcoming) <= len(places) else upcoming[: len(places) - 1]
    for step, first, row in _rows(len(game.draws), area):
        start = len(canvas.marks)
        _draw_crates(canvas, shown[first : first + len(row)], row)
        canvas.marks[start:] = canvas.shifted(canvas.marks[start:], step * slide, 0)
    if more := len(upcoming) - len(shown):
        canvas.text(f"+{more}", places[-1], Type.CAPTION, quiet, "center")


def _label(canvas: Canvas, text: str, place: Area) -> None:
    canvas.text(
        text,
        place.left(_LABEL - Space.SNUG).move(-_LABEL, 0),
        Type.LABEL,
        canvas.theme.quiet,
        "right",
    )


def draw_ladder(canvas: Canvas, game: SeatView, area: Area, chance: float | None) -> None:
    _draw_ladder(canvas, area, _rungs(game), game.highest, None if game.status.over else chance)


@kept
def _draw_ladder(
    canvas: Canvas, area: Area, rungs: tuple[int, ...], highest: int, chance: float | None
) -> None:
    theme, half = canvas.theme, area.right(area.w / 2 + LARGE / 2)
    width = 52 + 7 * max(0, len(str(rungs[-1])) - 3)
    cut = Cutter(half.bottom(52))
    _label(canvas, _("So far"), cut.rest)
    for value in rungs[-int(half.w // (width + Space.TIGHT)) :]:
        place = cut.left(width, Space.TIGHT)
        if value > highest:
            draw_slot(canvas, place, theme.disabled, value)
        else:
            draw_crate(canvas, value, place)
    canvas.box(place.inset(-2), theme.accent, 9, 3)
    if chance is not None:
        odds = Cutter(half.bottom(52 + Space.SNUG + 48).top(48))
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

"""What waits on the gantry: the deal in Stacks; the ladder of tiles and the odds in Classic."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.language import _
from game.messages import chance_in_words, percent
from game.twofiftysix.position import SeatView
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.twofiftysix.crates import Crate, draw_crate, draw_glow, draw_slot

_NEAR = 5


class Sizes(NamedTuple):
    label: int
    near: int
    far: tuple[int, ...]
    """The pitches that later crates may have, the largest first."""


_DESKTOP, _PHONE = Sizes(88, 70, (48, 42, 36)), Sizes(44, 44, (34, 29, 25))


def sizes_for(canvas: Canvas) -> Sizes:
    return _PHONE if canvas.compact else _DESKTOP


def height_for(canvas: Canvas, game: SeatView, width: float, most: float) -> float:
    """What shows the whole deal, if that is not too much."""
    if not game.stacked:
        return _PHONE.near + Space.LINE + Space.TIGHT
    sizes = sizes_for(canvas)
    later, room = max(0, len(game.draws) - 1 - _NEAR), width - sizes.label
    # A desktop gives up height only when even the smallest crates need it.
    pitches = sizes.far if canvas.compact else sizes.far[-1:]
    heights = (sizes.near + Space.HAIR + pitch * ceil(later / (room // pitch)) for pitch in pitches)
    return next((height for height in heights if height <= most), most)


@lru_cache(maxsize=4)
def rows_of(draws: int, area: Area, sizes: Sizes) -> list[list[Area]]:
    """Places for the draws to come. All rows begin at one edge, and the nearest is the lowest.

    They follow the whole deal, so none jumps as it shortens.
    """
    later, above = max(0, draws - 1 - _NEAR), area.h - sizes.near - Space.HAIR
    over_the_hook = min(area.centre[0] - sizes.near / 2, area.x2 - _NEAR * (sizes.near + 6))
    edges = [area.x + sizes.label] if sizes is _PHONE else [over_the_hook, area.x + sizes.label]
    shapes = [(x, pitch, max(1, int((area.x2 - x) // pitch))) for x in edges for pitch in sizes.far]
    x, pitch, columns = next((s for s in shapes if s[2] * (above // s[1]) >= later), shapes[-1])
    near_pitch = min(sizes.near + 6, (area.x2 - x + Space.HAIR) / _NEAR)
    first = Area(x, area.y2 - sizes.near, min(sizes.near, near_pitch - Space.HAIR), sizes.near)
    side = pitch - (3 if sizes is _PHONE else Space.HAIR)
    far = (
        [
            Area(x + column * pitch, first.y - (row + 1) * pitch - 2, side, side)
            for column in range(columns)
        ]
        for row in range(min(int(above // pitch), ceil(later / columns)))
    )
    return [[first.move(index * near_pitch, 0) for index in range(_NEAR)], *far]


@kept
def _draw_crates(canvas: Canvas, crates: tuple[Crate, ...], places: tuple[Area, ...]) -> None:
    for crate, place in zip(crates, places, strict=False):
        draw_crate(canvas, crate, place)


def draw_deal(
    canvas: Canvas,
    game: SeatView,
    area: Area,
    crate: Callable[[int], Crate],
    slide: float,
    lit: int | None,
) -> None:
    """`slide` runs from 1 to 0 as the crates move up one place. `lit` is an index of `upcoming`."""
    rows, upcoming, quiet = (
        rows_of(len(game.draws), area, sizes_for(canvas)),
        game.upcoming,
        canvas.theme.quiet,
    )
    places = [place for row in rows for place in row]
    if not upcoming:
        canvas.text(
            _("No crates are left."), places[0]._replace(w=area.x2 - places[0].x), color=quiet
        )
        return
    shown, first = upcoming if len(upcoming) <= len(places) else upcoming[: len(places) - 1], 0
    with canvas.told_as("group", _("Next: {crates}", crates=", ".join(map(str, upcoming))), area):
        for row in rows:
            if values := shown[first : first + len(row)]:
                span = f"{first + 1}–{first + len(values)}" if values[1:] else str(first + 1)
                _label(canvas, span if first else _("Next"), row[0], strong=not first)
                start = len(canvas.marks)
                _draw_crates(canvas, tuple(map(crate, values)), tuple(row))
                canvas.marks[start:] = canvas.shifted(
                    canvas.marks[start:], (row[-1].x - row[0].x) / max(1, len(row) - 1) * slide, 0
                )
            first += len(row)
        if more := len(upcoming) - len(shown):
            canvas.text(
                f"+{more}",
                places[-1].inset(-3, 0),
                Type.SMALL if canvas.compact else Type.CAPTION,
                quiet,
                "center",
            )
    if lit is not None and lit < len(shown):
        draw_glow(canvas, places[lit], canvas.theme.text)


def _label(canvas: Canvas, text: str, place: Area, *, strong: bool = True) -> None:
    width = sizes_for(canvas).label
    style = Type.SMALL if canvas.compact else Type.LABEL if strong else Type.CAPTION
    room = place.left(width - (Space.HAIR if canvas.compact else Space.SNUG)).move(-width, 0)
    canvas.text(text, room, style, canvas.theme.quiet, "right")


def draw_ladder(
    canvas: Canvas, game: SeatView, area: Area, crate: Callable[[int], Crate], chance: float | None
) -> None:
    theme, rungs, sizes = canvas.theme, _rungs(game), sizes_for(canvas)
    part = area.right(area.w - sizes.label if canvas.compact else area.w / 2 + sizes.near / 2)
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

"""The strip over the table: the deal in Stacks; the odds and the ladder in Classic."""

from math import ceil

from game.messages import chance_in_words, percent
from game.twofiftysix import Game
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.twofiftysix.tiles import draw_glow, draw_tile

_LABEL_WIDTH = 52
_PITCHES = ((1, 54), (1, 46), (1, 40), (1, 35), (2, 38), (2, 33), (2, 29), (3, 29), (4, 26))
"""Rows, and the room for each tile: the first that holds the whole deal is used."""


def _deal_shape(game: Game, width: float) -> tuple[int, int, int]:
    """Rows, columns and pitch. They follow the full deal, so nothing jumps as it shortens."""
    for rows, pitch in _PITCHES:
        columns = int((width - _LABEL_WIDTH - 32) // pitch)
        if rows * columns >= len(game.draws) - 1:
            break
    return min(rows, ceil(len(game.draws) / columns)), columns, pitch


def strip_height(game: Game, width: float) -> float:
    if not game.stacked:
        return 76
    rows, _, pitch = _deal_shape(game, width)
    return rows * pitch + 22


def draw_deal(canvas: Canvas, game: Game, area: Area, slide: float) -> None:
    """`slide` runs from 1 to 0 as the tiles move up one place."""
    rows, columns, pitch = _deal_shape(game, area.w)
    inner, quiet = area.inset(16, 11), canvas.theme.quiet
    rows_in_use = min(rows, max(1, ceil(len(game.upcoming) / columns)))
    inner = inner.middle(inner.w, rows_in_use * pitch)
    canvas.text("Next", inner.take_left(_LABEL_WIDTH).take_top(pitch), 14, quiet, bold=True)
    if not game.upcoming:
        canvas.text("No draws are left.", inner.take_top(pitch), 16, quiet)
    for index, value in enumerate(game.upcoming[: rows * columns]):
        row, column = divmod(index, columns)
        shift = slide if column < columns - 1 else 0
        place = Area(inner.x + (column + shift) * pitch, inner.y + row * pitch, pitch, pitch)
        if index == rows * columns - 1 and len(game.upcoming) > index + 1:
            canvas.text(f"+{len(game.upcoming) - index}", place, 13, quiet, "center")
            break
        tile = place.inset(pitch * 0.07)
        draw_tile(canvas, value, tile)
        if index == 0:
            canvas.box(tile.inset(-3), canvas.theme.text, pitch * 0.2, 2)


def draw_ladder(canvas: Canvas, game: Game, area: Area, chance: float | None) -> None:
    theme, inner = canvas.theme, area.inset(20, 14)
    odds = inner.take_right(260, 16)
    if chance is not None:
        canvas.text(percent(chance), odds.take_right(84, 12), 26, theme.accent, "right", bold=True)
        canvas.text("Chance to win", odds.take_top(24), 13, theme.quiet, "right")
        words = f"the game is {game.status}" if game.status.over else chance_in_words(chance)
        canvas.text(words, odds.take_top(20), 15, align="right")
    rungs = _rungs(game)
    width = 48 + 7 * max(0, len(str(rungs[-1])) - 3)
    for value in rungs[-int(inner.w // (width + 10)) :]:
        place = inner.take_left(width, 10)
        draw_tile(canvas, value, place, faint=value > game.highest)
    draw_glow(canvas, place, theme.accent)


def _rungs(game: Game) -> list[int]:
    """The doublings that lead through the highest tile so far to the target."""
    value, values = game.highest, set(game.setup.tile_values)
    while value % 2 == 0 and value // 2 in values:
        value //= 2
    rungs = [value]
    while rungs[-1] < game.setup.target:
        rungs.append(rungs[-1] * 2)
    return rungs

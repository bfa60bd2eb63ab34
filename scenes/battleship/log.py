"""The battle's log of shots, newest first."""

from collections.abc import Sequence

from game.battleship import Shot, Side
from game.battleship.messages import brief
from sprites.render.canvas import Canvas
from sprites.render.layout import Area

_LINE = 26


def draw_log(canvas: Canvas, area: Area, moves: Sequence[tuple[object, ...]], played: int) -> None:
    """As many of the first `played` moves as fit."""
    theme, rest = canvas.theme, Area(area)
    canvas.text("Log", rest.take_top(32, 6), 18, bold=True)
    for events in reversed(moves[max(0, played - int(rest.h // _LINE)) : played]):
        if isinstance(shot := events[0], Shot):
            scored = theme.good if shot.by is Side.PLAYER else theme.bad
            canvas.text(
                brief(shot), rest.take_top(_LINE), 14, scored if shot.scored else theme.quiet
            )

"""The time that is left of a run, and its puzzles so far."""

from collections.abc import Sequence
from math import ceil

from game.language import _
from game.messages import duration
from game.squall.view import RUN_MS
from sprites.harbour.tally import draw_outcome
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.motion import bump
from sprites.render.scales import Space, Style, Type

LAST_SECONDS = 10
SLIM, FULL = 44, 92
"""Its heights: with the time beside the bar, or above it."""
_SIGN, _ROOMY = 20, 600


def clock_area(area: Area) -> Area:
    return (
        area.top(50).middle(150, 50)
        if area.h >= FULL
        else area.left(120 if area.w > _ROOMY else 84)
    )


def draw_gauge(
    canvas: Canvas, area: Area, left: float, outcomes: Sequence[bool], beat: float
) -> None:
    """`left` is in seconds, and `beat` the progress of the pulse that each of the last has."""
    theme, clock, time = canvas.theme, clock_area(area), duration(ceil(left))
    urgent, full = ceil(left) <= LAST_SECONDS, area.h >= FULL
    size = (Type.BANNER if clock.w > 100 else Type.HEADING).size + 2 * round(3 * bump(beat))
    with canvas.told_as("text", _("Time left: {time}", time=time), clock):
        canvas.text(time, clock, Style(size, "display"), theme.bad if urgent else None, "center")
    rest = area.bottom(area.h - clock.h) if full else area.right(area.w - clock.w - Space.TIGHT)
    cut = Cutter(rest.inset(0, Space.HAIR))
    bar = cut.top(10, Space.HAIR) if outcomes or full else cut.rest.middle(cut.rest.w, 10)
    canvas.panel(bar, theme.slot, 5)
    canvas.box(
        bar.left(bar.w * min(1, 1000 * ceil(left) / RUN_MS)),
        theme.bad if urgent else theme.action,
        5,
    )
    latest = outcomes[-int(cut.rest.w // _SIGN) :]
    signs = Cutter(cut.rest.middle(_SIGN * len(latest), _SIGN) if full else cut.rest)
    for solved in latest:
        draw_outcome(canvas, signs.left(_SIGN).middle(16, 16), solved=solved)

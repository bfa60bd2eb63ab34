"""The rules of Night shift in pictures."""

from functools import partial

from game.language import _
from scenes.screens.rules import Lesson, Rule
from scenes.twofiftysix.lessons import draw_order, merging_rule, stacks_keys
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.twofiftysix.crates import draw_crate, plain_crate
from sprites.twofiftysix.dock import BARGE, draw_barge
from sprites.twofiftysix.signs import draw_hourglass
from sprites.twofiftysix.twists import draw_decay


def _draw_dead_weight(canvas: Canvas, area: Area) -> None:
    barge = Cutter(area.middle(170, min(area.h - Space.GAP, 190)))
    draw_barge(canvas, barge.bottom(BARGE, 2), None)
    top, middle, lowest = barge.rest.inset(24, 0).rows(3, Space.HAIR)
    draw_crate(canvas, plain_crate(canvas, 2, stacked=True).weathered, lowest)
    draw_decay(canvas, lowest, 0)
    draw_crate(canvas, plain_crate(canvas, 16, stacked=True), middle)
    draw_crate(canvas, plain_crate(canvas, 4, stacked=True), top)
    draw_hourglass(canvas, top)


def lesson(view: object) -> Lesson:
    ships = _(
        "Merge up to the ship's order. It sails, you score one, and the next ship comes. "
        "The night ends when no move is left, or at dawn."
    )
    hours = _(
        "Each of the twelve hours brings 24 crates, twice as large as the last. A crate whose "
        "kind stops coming is dead weight for good."
    )
    rules = [
        merging_rule(),
        Rule(_("Load the ships"), ships, partial(draw_order, 32)),
        Rule(_("Mind the hour"), hours, _draw_dead_weight),
    ]
    return Lesson(_("Night shift"), rules, stacks_keys())

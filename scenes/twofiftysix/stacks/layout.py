"""Where everything goes in Stacks: the rack on the beam, and under it a lane between the barges.

The hook hangs in that lane, over the ship.
"""

from typing import NamedTuple

from game.twofiftysix import Side
from scenes.twofiftysix.barge import OVERHANG
from scenes.twofiftysix.stacks.queue import Queue
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.twofiftysix.dock import BARGE, BEAM
from sprites.twofiftysix.ships import SHIP

_WIDEST_QUAY, _WIDEST_BARGE, _LANE_SHARE = 900, 252, 0.3
_WIDEST_CRATE, _CRATE_SHAPE, _ROPE = 150, 0.72, 22
_WIDEST_SHIP = 300
_FAIR_SLOT, _RACK_SHARE = 38, 0.32
_CARD = (390, 104)


class StacksLayout(NamedTuple):
    rack: Area
    beam: Area
    quay: Area
    hook: Area
    ship: Area
    moorings: dict[Side, Area]
    """The column at whose foot each barge floats."""
    horizon: float
    card: Area


def stacks_layout(
    canvas: Canvas, area: Area, queue: Queue, slots: int, *, coaching: bool
) -> StacksLayout:
    """`slots` are those of the taller barge."""
    cut = Cutter(area)
    beside_a_card = coaching and not canvas.compact
    width = min(_WIDEST_QUAY, area.w - (_CARD[0] + Space.GAP) * beside_a_card)
    spare = area.h - BEAM - BARGE - Space.GAP - _FAIR_SLOT * slots
    size = queue.fit(canvas, width, min(area.h * _RACK_SHARE, max(area.h * 0.26, spare)))
    top = Cutter(cut.top(max(size[1], _CARD[1] * beside_a_card), 2))
    card = top.right(_CARD[0], Space.GAP).bottom(_CARD[1]) if beside_a_card else Area()
    rack = top.rest.bottom(size[1]).middle(area.w if canvas.compact else size[0], size[1])
    quay = cut.rest
    beam = cut.top(BEAM, Space.TIGHT)

    water = cut.rest.middle(min(area.w, _WIDEST_QUAY), cut.rest.h)
    barge = min(_WIDEST_BARGE, water.w * (1 - _LANE_SHARE) / 2)
    moorings = {Side.LEFT: water.left(barge), Side.RIGHT: water.right(barge)}
    lane, deck = water.inset(barge, 0), water.y2 - BARGE
    # Where the lane is narrow, the ship lies farther out, clear of the barges' hulls.
    waterline = deck + (Space.HAIR if canvas.compact else Space.WIDE)
    lane = lane.top(waterline - lane.y)
    hook, ship = _in_the_lane(lane, OVERHANG * barge - Space.TIGHT, far_out=canvas.compact)
    return StacksLayout(rack, beam, quay, hook, ship, moorings, ship.y2 - Space.WIDE, card)


def _in_the_lane(lane: Area, overhang: float, *, far_out: bool) -> tuple[Area, Area]:
    width = min(_WIDEST_CRATE, lane.w - Space.HAIR, lane.h * 0.34 / _CRATE_SHAPE)
    width = max(Space.CONTROL / _CRATE_SHAPE, width)
    height, shape = width * _CRATE_SHAPE, SHIP[1] / SHIP[0]
    free = max(Space.CONTROL, lane.h - _ROPE - height)
    length = min(_WIDEST_SHIP, lane.w + 2 * overhang, free / shape)
    spare = free - length * shape
    ship = lane.bottom(length * shape).middle(length, length * shape)
    hook = lane.top(height).middle(width, height).move(0, _ROPE + spare * 0.16)
    return hook, ship.move(0, -spare * 0.42 * far_out)

"""Where everything in Classic goes, in each of the three forms."""

from typing import NamedTuple

from game.twofiftysix import Move, Side
from game.twofiftysix.position import SeatView
from scenes.play.table import Bounds
from scenes.twofiftysix.classic import gantry
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.twofiftysix.dock import BARGE, BEAM

# On a desktop
_GANTRY = 150
_WIDEST_DOCK, _BARGE_WIDTH, _CONTROLS_WIDTH = 1040, 252, 384
_CRATE, _ROPE = (164, 116), 36
_DEEP_DOCK = 370
"""From this height, its controls keep clear of the water."""
_NARROWEST_CARD, _WIDEST_CARD, _CARD_TO_CRATES = 300, 540, 99
_CARD_HEIGHT = 112

# On a phone
PHONE_HEIGHT = 600
"""The most that the dock can use."""
_ROOMY_SLOT = 46
_SMALL_CRATE, _SHORT_ROPE, _CRATE_SHAPE = (104, 70), 20, 0.76
_HOOK_HEIGHT = 96
_SHARE_ABOVE, _SHARE_BETWEEN = 0.27, 0.24
"""Of the dock's width, for the crate on the hook."""
_LEFT_TO_RIGHT = (Move.SPLIT_LEFT, Move.MERGE_LEFT, Move.MERGE_RIGHT, Move.SPLIT_RIGHT)


class DockLayout(NamedTuple):
    gantry: Area
    beam: Area
    hook: Area
    moorings: dict[Side, Area]
    """The column at whose foot each barge floats."""
    moves: dict[Move, Area]
    """The buttons that there is room for, in Tab order."""
    chain: Area = Area()
    card: Area = Area()

    @property
    def horizon(self) -> float:
        return self.moorings[Side.LEFT].y2 - BARGE + Space.SNUG


def dock_layout(canvas: Canvas, bounds: Bounds, game: SeatView) -> DockLayout:
    if not canvas.compact:
        return _on_a_desktop(canvas, bounds.area, game)
    if bounds.docked:
        return _on_a_phone(bounds.area, game)
    cut = Cutter(bounds.area)
    row = bounds.side.bottom(Space.CONTROL) if canvas.low else cut.bottom(Space.CONTROL, Space.HAIR)
    layout = _on_a_phone(cut.rest, game)
    moves = [move for move in _LEFT_TO_RIGHT if move.side in game.sides]
    return layout._replace(moves=dict(zip(moves, row.columns(len(moves), Space.HAIR), strict=True)))


def _on_a_desktop(canvas: Canvas, area: Area, game: SeatView) -> DockLayout:
    cut = Cutter(area.move(0, -Space.SNUG))
    top = cut.top(_GANTRY)
    beam = cut.top(BEAM, Space.TIGHT)
    dock = cut.rest.middle(min(area.w, _WIDEST_DOCK), cut.rest.h)
    hook = dock.top(_CRATE[1]).middle(*_CRATE).move(0, _ROPE)
    moorings = {Side.LEFT: dock.left(_BARGE_WIDTH), Side.RIGHT: dock.right(_BARGE_WIDTH)}

    controls = Cutter(dock.middle(_CONTROLS_WIDTH, dock.h))
    controls.bottom(BARGE - Space.HAIR if dock.h > _DEEP_DOCK else 0)
    chain = controls.bottom(Space.CONTROL, Space.TIGHT)
    grid = controls.bottom(2 * Space.CONTROL + Space.TIGHT).grid(len(game.sides), 2, Space.TIGHT)
    moves = (Move.of(side, merge=merge) for merge in (False, True) for side in game.sides)

    first = gantry.first_place(canvas, top)
    width = min(_WIDEST_CARD, first.x - area.x - _CARD_TO_CRATES)
    card = top.left(width).bottom(_CARD_HEIGHT).move(0, -Space.TIGHT)
    card = card if width > _NARROWEST_CARD else Area()
    return DockLayout(top, beam, hook, moorings, dict(zip(moves, grid, strict=True)), chain, card)


def _on_a_phone(area: Area, game: SeatView) -> DockLayout:
    """The hook hangs above the barges if their slots stay roomy, and else between them."""
    cut, slots = Cutter(area), max(game.setup.capacities)
    top = cut.top(gantry.phone_height(game), 2)
    beam, dock = cut.top(BEAM, Space.HAIR), cut.rest
    above = dock.h - BARGE - _ROOMY_SLOT * slots >= _HOOK_HEIGHT
    width = min(_SMALL_CRATE[0], dock.w * _SHARE_ABOVE) if above else dock.w * _SHARE_BETWEEN
    height = min(_SMALL_CRATE[1], width * _CRATE_SHAPE)
    hook = dock.top(height).middle(width, height).move(0, _SHORT_ROPE)
    water = dock.bottom(dock.y2 - hook.y2 - Space.HAIR) if above else dock
    columns = water.columns(2, Space.HAIR if above else width + 2)
    return DockLayout(top, beam, hook, dict(zip(Side, columns, strict=True)), {})

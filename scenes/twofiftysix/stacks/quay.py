"""All that lies under the beam, as one control: it makes a move of a press, a swipe or a drag."""

import math
from collections.abc import Callable

from game.language import _
from game.twofiftysix import Move, Side
from game.twofiftysix.position import SeatView
from scenes.twofiftysix.crane import Crane
from scenes.twofiftysix.stacks.barge import StacksBarge
from sprites.render.canvas import Canvas
from sprites.render.layout import Point
from sprites.render.roles import Node
from sprites.render.scales import Space
from sprites.widgets.inputs import SLIP, Press
from sprites.widgets.widget import Widget

_SWIPE = 40


class Quay(Widget):
    takes_focus = False
    takes_drags = True

    def __init__(
        self,
        game: Callable[[], SeatView],
        barges: dict[Side, StacksBarge],
        crane: Crane,
        on_move: Callable[[Move], object],
    ) -> None:
        super().__init__()
        self._game, self._barges, self._crane, self._on_move = game, barges, crane, on_move
        self._stroke: tuple[Point, Point] | None = None
        """Where the press began, and where it is now."""

    @property
    def offered(self) -> Move | None:
        """What letting go would do, or else a click."""
        if self._stroke:
            return self._meaning(*self._stroke)
        return self._move_at(self.pointer) if self.pointer else None

    def on_press(self, press: Press) -> None:
        self._stroke = press.at, press.at

    def on_drag(self, at: Point) -> None:
        if self._stroke:
            start = self._stroke[0]
            self._stroke = start, at
            if self._crane.hook.holds(start) and math.dist(start, at) > SLIP:
                self._crane.dragged_to = at

    def on_release(self, at: Point) -> None:
        self.on_drag(at)
        if self._stroke and (move := self._meaning(*self._stroke)):
            self._on_move(move)
        elif self._stroke and self._crane.hook.holds(self._stroke[0]):
            self._crane.sway()
        self.on_cancel()

    def on_cancel(self) -> None:
        self._stroke = self._crane.dragged_to = None

    def _move_at(self, at: Point) -> Move | None:
        moves = (barge.move_at(at) for barge in self._barges.values() if self.area.holds(at))
        return next(filter(None, moves), None)

    def _meaning(self, start: Point, end: Point) -> Move | None:
        """As with the keys, left and right park, and up merges."""
        across, down, pressed = end[0] - start[0], end[1] - start[1], self._move_at(start)
        sideways = Move.SPLIT_LEFT if across < 0 else Move.SPLIT_RIGHT
        level = self.area.y <= end[1] < self.area.y2
        if self._crane.hook.holds(start):
            return self._move_at(end) or (sideways if level and abs(across) >= _SWIPE else None)
        if math.hypot(across, down) < _SWIPE:
            return pressed if pressed is self._move_at(end) else None
        if pressed and pressed.is_merge and self._crane.hook.inset(-Space.GAP).holds(end):
            return pressed
        if abs(across) >= abs(down):
            return sideways if level else None
        if down > 0:
            return Move.of(pressed.side, merge=False) if pressed and level else None
        merges = self._game().merges()
        meant = [
            move for move in merges if len(merges) == 1 or (pressed and pressed.side is move.side)
        ]
        return next(iter(meant), None)

    def describe(self) -> Node:
        """The buttons come last, so that they lie over the crates."""
        barges = self._barges.values()
        moves = [*(barge.park for barge in barges), *(barge.merge for barge in barges)]
        parts = [*(barge.describe() for barge in barges), *map(self._button, moves)]
        return self.node("group", _("Barges"), parts)

    def _button(self, move: Move) -> Node:
        """A merge with no twin to press lies on the hook, where a press makes no move."""
        refusal, barge = self._game().refusal(move), self._barges[move.side]
        area = self._crane.hook if move.is_merge and refusal else barge.target_of(move)
        return Node("button", move.stacks_label, area, value=refusal or "", disabled=bool(refusal))

    def draw(self, canvas: Canvas) -> None:
        for barge in self._barges.values():
            barge.draw(canvas)

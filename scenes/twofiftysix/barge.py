"""One barge on the table: where its slots are, and how its crates ride the moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.language import _
from game.twofiftysix import Buffer, Merged, Move, Side, Split
from game.twofiftysix.position import SeatView
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.motion import Motion, bump, ease_out
from sprites.render.roles import Node
from sprites.render.scales import Space, Type
from sprites.render.theme import Color
from sprites.twofiftysix.crates import Crate, draw_crate, draw_glow, draw_slot
from sprites.twofiftysix.dock import BARGE, draw_barge
from sprites.widgets.widget import Widget

OVERHANG = 0.135
"""How much of its length the hull reaches past the crates, at each end."""
_TALLEST_SLOT = 72
_DIP = 6


class Barge(Widget, ABC):
    takes_focus = False

    def __init__(self, side: Side, crate: Callable[[int], Crate], motion: Motion) -> None:
        super().__init__()
        self.side = side
        self.buffer = Buffer(1)
        self.total = 0
        self.moving: Split | Merged | None = None
        self.offered: Move | None = None
        """What would happen if the finger or the mouse were let go now."""
        self.can_split = self.can_merge = False
        self._crate = crate
        self._motion = motion
        self._pitch = 0.0
        self._paint: Color | None = None

    def show(self, game: SeatView) -> None:
        self.buffer, self.total, legal = game.buffer(self.side), game.total, game.legal_moves()
        self.can_split = Move.of(self.side, merge=False) in legal
        self.can_merge = Move.of(self.side, merge=True) in legal

    def place(self, column: Area, tallest: int) -> None:
        """Float at the foot of `column`, with slots as high as the `tallest` buffer allows."""
        self._pitch = min(_TALLEST_SLOT, (column.h - BARGE) / tallest)
        self.area = column.bottom(self._pitch * self.buffer.capacity + BARGE)

    def slot(self, index: float) -> Area:
        top = self.area.y2 - BARGE - (index + 1) * self._pitch + 2
        return Area(self.area.x, top, self.area.w, self._pitch - Space.HAIR).inset(
            OVERHANG * self.area.w, 0
        )

    def slot_at(self, at: Point) -> int | None:
        slots = range(self.buffer.capacity)
        return next(
            (i for i in slots if self.slot(i).inset(-OVERHANG * self.area.w, -2).holds(at)), None
        )

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def load(self) -> str:
        return _("{count} of {slots}", count=len(self.buffer.tiles), slots=self.buffer.capacity)

    def describe(self) -> Node:
        tiles = enumerate(self.buffer.tiles)
        crates = (Node("text", str(value), self.slot(index)) for index, value in tiles)
        return self.node("group", f"{self.title}, {self.load}", crates)

    def draw(self, canvas: Canvas) -> None:
        buffer = self.buffer
        dip = _DIP * bump(self._motion.progress("dip")) if isinstance(self.moving, Split) else 0
        hull = self.area.bottom(BARGE).move(0, dip)
        draw_barge(canvas, hull, self._paint)
        canvas.text(
            self.load,
            hull.inset(min(50, hull.w * 0.2), 0).top(Space.CONTROL),
            Type.KEY if canvas.compact else Type.LABEL,
            "#FFFFFF",
            "center",
        )
        flight = self._motion.progress("flight") if self.moving else 1
        landed = len(buffer.tiles) - (flight < 1 and isinstance(self.moving, Split))
        for index in range(landed, buffer.capacity):
            if self.can_split and index == len(buffer.tiles):
                self._draw_next_slot(canvas, self.slot(index))
            else:
                draw_slot(canvas, self.slot(index), canvas.theme.disabled, None)
        for index in range(landed):
            falling = isinstance(self.moving, Merged) and index >= self.moving.slot
            height = index + 1 - ease_out(flight) if falling else index
            self._draw_aboard(canvas, index, self.slot(height).move(0, dip))
        self._draw_fittings(canvas)
        if self.can_merge and flight == 1:
            self._draw_twin(canvas, self.slot(buffer.match(self.total) or 0).move(0, dip))

    def _draw_next_slot(self, canvas: Canvas, slot: Area) -> None:
        if self.offered and not self.offered.is_merge:
            draw_slot(canvas, slot, canvas.theme.text, self.total)
        else:
            draw_slot(canvas, slot, canvas.theme.disabled, None)

    def _draw_aboard(self, canvas: Canvas, index: int, place: Area) -> None:
        draw_crate(canvas, self._crate(self.buffer.tiles[index]), place)

    def _draw_fittings(self, canvas: Canvas) -> None:
        return

    def _draw_twin(self, canvas: Canvas, place: Area) -> None:
        draw_glow(canvas, place, self._glow(canvas))

    def _glow(self, canvas: Canvas) -> Color:
        return canvas.theme.text if self.offered and self.offered.is_merge else canvas.theme.good

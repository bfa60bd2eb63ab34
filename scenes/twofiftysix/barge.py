"""One buffer on the table. A click on a free slot splits; a click on the match merges."""

from collections.abc import Callable
from itertools import takewhile

from game.language import _, later
from game.twofiftysix import Buffer, Merged, Move, Side, Split
from game.twofiftysix.position import SeatView
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.motion import Motion, bump, ease_out
from sprites.render.roles import Node
from sprites.render.scales import Space, Type
from sprites.twofiftysix import twists
from sprites.twofiftysix.crates import Crate, draw_crate, draw_glow, draw_slot
from sprites.twofiftysix.dock import BARGE, draw_barge
from sprites.widgets.widget import Widget

_TALLEST_SLOT = 72
_OVERHANG = 0.135
_DIP = 6


class Barge(Widget):
    takes_focus = False

    def __init__(
        self,
        side: Side,
        crate: Callable[[int], Crate],
        motion: Motion,
        on_move: Callable[[Move], object],
        on_refusal: Callable[[str], object],
    ) -> None:
        super().__init__()
        self.side = side
        self.buffer = Buffer(1)
        self.total = 0
        self.advised: Move | None = None
        self.moving: Split | Merged | None = None
        self.offered: Move | None = None
        """What would happen if the crate that is being dragged were let go."""
        self._crate = crate
        self._motion = motion
        self._on_move = on_move
        self._on_refusal = on_refusal
        self._pitch = 0.0
        self._can_split = self._can_merge = False
        self._load_line: int | None = None
        """The most crates that Trim allows it just now."""
        self._salvaged: int | None = None
        """How many of the crates that it began with are still aboard, if it began with any."""

    def show(self, game: SeatView) -> None:
        side, setup = self.side, game.setup
        self.buffer, self.total, self.advised = game.buffer(side), game.total, None
        self._can_split = not game.refusal(Move.of(side, merge=False))
        self._can_merge = game.stays_in_trim(side, -1)
        if setup.lean:
            self._load_line = len(game.right if side is Side.LEFT else game.left) + setup.lean
        if any(setup.cargo):
            pairs = zip(setup.cargo[side is Side.RIGHT], self.buffer.tiles, strict=False)
            self._salvaged = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    def place(self, column: Area, tallest: int) -> None:
        """Float at the foot of `column`, with slots as high as the `tallest` buffer allows."""
        self._pitch = min(_TALLEST_SLOT, (column.h - BARGE) / tallest)
        self.area = column.bottom(self._pitch * self.buffer.capacity + BARGE)

    def slot(self, index: float) -> Area:
        top = self.area.y2 - BARGE - (index + 1) * self._pitch + 2
        return Area(self.area.x, top, self.area.w, self._pitch - Space.HAIR).inset(
            _OVERHANG * self.area.w, 0
        )

    def describe(self) -> Node:
        buffer, left = self.buffer, self.side is Side.LEFT
        if buffer.ferry:
            name = _("Right barge, a ferry: its first crate merges")
        elif buffer.stacked:
            name = _("Left barge") if left else _("Right barge")
        else:
            name = _("Left buffer") if left else _("Right buffer")
        load = _("{count} of {slots}", count=len(buffer.tiles), slots=buffer.capacity)
        if self._load_line is not None:
            load += f", {_('Trim allows {count}', count=self._load_line)}"
        crates = (
            Node("text", str(value), self.slot(index)) for index, value in enumerate(buffer.tiles)
        )
        return self.node("group", f"{name}, {load}", crates)

    def part_at(self, at: Point) -> object:
        """A parked crate, or else the room above them, with the hull."""
        index = self._slot_at(at)
        return (
            (index if index is not None and index < len(self.buffer.tiles) else self)
            if self.area.holds(at)
            else None
        )

    def move_for_drop(self, at: Point) -> Move | None:
        if not self.area.x <= at[0] < self.area.x2:
            return None
        match = self.buffer.match(self.total)
        return Move.of(self.side, merge=match is not None and match == self._slot_at(at))

    def on_click(self, at: Point) -> None:
        tiles, match = self.buffer.tiles, self.buffer.match(self.total)
        index = self._slot_at(at)
        if index is None or index >= len(tiles):
            self._on_move(Move.of(self.side, merge=False))
        elif tiles[index] != self.total:
            reason = (
                later("{tile} does not match the hook, {total}")
                if self.buffer.stacked
                else later("{tile} does not match the total, {total}")
            )
            self._on_refusal(_(reason, tile=tiles[index], total=self.total))
        elif match is not None:
            self._on_move(Move.of(self.side, merge=True))
        elif self.buffer.ferry:
            self._on_refusal(
                _(
                    "that {total} must wait: only the ferry's lowest crate can merge",
                    total=self.total,
                )
            )
        else:
            self._on_refusal(
                _("that {total} is buried: only the top crate can merge", total=self.total)
            )

    def draw(self, canvas: Canvas) -> None:
        theme, buffer = canvas.theme, self.buffer
        dip = _DIP * bump(self._motion.progress("dip")) if isinstance(self.moving, Split) else 0
        hull = self.area.bottom(BARGE).move(0, dip)
        wrecked = self._salvaged is not None
        draw_barge(
            canvas,
            hull,
            twists.FERRY_HULL if buffer.ferry else twists.WRECK_HULL if wrecked else None,
        )
        load = _("{count} of {slots}", count=len(buffer.tiles), slots=buffer.capacity)
        canvas.text(
            load,
            hull.inset(min(50, hull.w * 0.26), 0).top(Space.CONTROL),
            Type.KEY if canvas.compact else Type.LABEL,
            "#FFFFFF",
            "center",
        )
        flight = self._motion.progress("flight") if self.moving else 1
        landed = len(buffer.tiles) - (flight < 1 and isinstance(self.moving, Split))
        offered = self.advised or self.offered or self._move_under_pointer()
        for index in range(landed, buffer.capacity):
            aimed = (
                self._can_split and offered and not offered.is_merge and index == len(buffer.tiles)
            )
            draw_slot(
                canvas,
                self.slot(index),
                theme.text if aimed else theme.disabled,
                self.total if aimed else None,
            )
        for index, value in enumerate(buffer.tiles[:landed]):
            falling = isinstance(self.moving, Merged) and index >= self.moving.slot
            height = index + 1 - ease_out(flight) if falling else index
            draw_crate(canvas, self._crate(value), self.slot(height).move(0, dip))
        self._draw_twists(canvas, dip)
        match = buffer.match(self.total)
        if match is not None and flight == 1 and self._can_merge:
            color = theme.text if offered and offered.is_merge else theme.good
            draw_glow(canvas, self.slot(match).move(0, dip), color)

    def _draw_twists(self, canvas: Canvas, dip: float) -> None:
        capacity, overhang = self.buffer.capacity, _OVERHANG * self.area.w
        for index in range(self._salvaged or 0):
            twists.draw_weed(canvas, self.slot(index).move(0, dip), index)
        if self.buffer.ferry:
            twists.draw_chute(canvas, tuple(map(self.slot, range(capacity))), overhang)
        if self._load_line is not None:
            for index in range(self._load_line, capacity):
                twists.draw_barred_slot(canvas, self.slot(index))
            twists.draw_load_line(canvas, self.slot(min(capacity, self._load_line) - 1), overhang)

    def _move_under_pointer(self) -> Move | None:
        if self.pointer is None:
            return None
        index, move = self._slot_at(self.pointer), self.move_for_drop(self.pointer)
        return (
            move
            if move and (move.is_merge or index is None or index >= len(self.buffer.tiles))
            else None
        )

    def _slot_at(self, at: Point) -> int | None:
        slots = range(self.buffer.capacity)
        return next(
            (i for i in slots if self.slot(i).inset(-_OVERHANG * self.area.w, -2).holds(at)), None
        )

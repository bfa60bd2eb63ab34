"""One buffer on the table. A click on a free slot splits; a click on a tile merges."""

from collections.abc import Callable

from game.twofiftysix import Buffer, Merged, Move, Side, Split
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.motion import ease_out
from sprites.twofiftysix.tiles import draw_glow, draw_tile, tile_radius
from sprites.widgets.widget import Widget

_PADDING = 12
_CAPTION = 34
_GAP = 8


class Rack(Widget):
    takes_focus = False

    def __init__(
        self, side: Side, on_move: Callable[[Move], object], on_refusal: Callable[[str], object]
    ) -> None:
        super().__init__()
        self.side = side
        self.buffer = Buffer(1)
        self.total = 0
        self.moving: Split | Merged | None = None
        self.progress = 1.0
        self._on_move = on_move
        self._on_refusal = on_refusal
        self._pitch = 0.0

    def place(self, column: Area, tallest: int) -> None:
        """Stand at the foot of `column`, with slots as high as the `tallest` buffer allows."""
        self._pitch = min(88, (column.h - _PADDING - _CAPTION) / tallest)
        self.area = Area(column).take_bottom(
            self._pitch * self.buffer.capacity + _PADDING + _CAPTION
        )

    def slot(self, index: float) -> Area:
        top = self.area.bottom - _CAPTION - (index + 1) * self._pitch
        return Area(self.area.x + _PADDING, top, self.area.w - 2 * _PADDING, self._pitch - _GAP)

    def on_click(self, at: Point) -> None:
        tiles, match = self.buffer.tiles, self.buffer.match(self.total)
        index = self._slot_at(at)
        if index is None:
            return
        if index >= len(tiles):
            self._on_move(Move.of(self.side, merge=False))
        elif match is not None and tiles[index] == self.total:
            self._on_move(Move.of(self.side, merge=True))
        elif tiles[index] == self.total:
            self._on_refusal(f"that {self.total} is buried: only the top tile can merge")
        else:
            self._on_refusal(f"{tiles[index]} does not match the total, {self.total}")

    def draw(self, canvas: Canvas) -> None:
        theme, buffer = canvas.theme, self.buffer
        canvas.panel(self.area)
        caption = f"{self.side.title()}  {len(buffer.tiles)} of {buffer.capacity}"
        under = Area(self.area).take_bottom(_CAPTION + _GAP)
        canvas.text(
            caption, under, 14, theme.bad if buffer.full else theme.quiet, "center", bold=True
        )
        hovered = self._slot_at(self.pointer) if self.pointer else None
        aims_at_free_slot = hovered is not None and hovered >= len(buffer.tiles)
        for index in range(buffer.capacity):
            slot = self.slot(index)
            canvas.panel(slot, theme.slot, tile_radius(slot))
            if aims_at_free_slot and index == len(buffer.tiles):
                canvas.box(slot, self.lit(canvas, theme.button), tile_radius(slot))
                canvas.text(
                    str(self.total), slot.inset(10, 0), 24, theme.quiet, "center", bold=True
                )
        self._draw_tiles(canvas)
        match = buffer.match(self.total)
        if match is not None and self.progress == 1:
            draw_glow(canvas, self.slot(match), theme.text if hovered == match else theme.good)

    def _draw_tiles(self, canvas: Canvas) -> None:
        moving = self.moving if self.progress < 1 else None
        for index, value in enumerate(self.buffer.tiles):
            if isinstance(moving, Split) and index == moving.slot:
                continue  # still in the air
            falling = isinstance(moving, Merged) and index >= moving.slot
            draw_tile(canvas, value, self.slot(index + (1 - ease_out(self.progress)) * falling))

    def _slot_at(self, at: Point) -> int | None:
        slots = range(self.buffer.capacity)
        return next((i for i in slots if self.slot(i).inset(0, -_GAP / 2).collidepoint(at)), None)

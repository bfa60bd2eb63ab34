"""A barge of Stacks, which says on itself what a press would do."""

from collections.abc import Callable, Container
from itertools import takewhile

from game.language import _
from game.twofiftysix import Move, Side
from game.twofiftysix.position import SeatView
from scenes.twofiftysix.barge import OVERHANG, Barge
from scenes.twofiftysix.table import KEYS
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.motion import Motion
from sprites.render.roles import Node
from sprites.render.scales import Space
from sprites.twofiftysix import signs, twists
from sprites.twofiftysix.crates import Crate, draw_crate, draw_glow
from sprites.widgets.controls import key_label


class StacksBarge(Barge):
    def __init__(self, side: Side, crate: Callable[[int], Crate], motion: Motion) -> None:
        super().__init__(side, crate, motion)
        self.park, self.merge = Move.of(side, merge=False), Move.of(side, merge=True)
        self.in_play = True
        """False under an ending or a review, where no press would reach it."""
        self.lit_slots: Container[int] | None = None
        """The slots that a hint speaks of. The others are dimmed."""
        self.advised: Move | None = None
        self.ending_size: int | None = None
        """That of the crates which will soon stop coming."""
        self._dead = 0
        self._load_line: int | None = None
        """The most crates that Trim allows it just now."""
        self._salvaged = 0
        """How many of the crates that it began with are still aboard."""

    def show(self, game: SeatView) -> None:
        super().show(game)
        side, setup = self.side, game.setup
        self._dead = game.dead_weight(side)
        if setup.lean:
            self._load_line = len(game.buffer(side.other).tiles) + setup.lean
        pairs = zip(setup.cargo[side is Side.RIGHT], self.buffer.tiles, strict=False)
        self._salvaged = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        wreck = twists.WRECK_HULL if any(setup.cargo) else None
        self._paint = twists.FERRY_HULL if self.buffer.ferry else wreck

    # Where a press lands

    def target_of(self, move: Move) -> Area:
        """Where a finger is sure to make this move. It is never too small for one."""
        if move.is_merge:
            twin = self._band(self.buffer.match(self.total) or 0)
            return twin.top(max(Space.CONTROL, twin.h))
        if self.buffer.full:
            return self.area.bottom(Space.CONTROL)
        room = self.area.top(self._band(len(self.buffer.tiles)).y2 - self.area.y)
        return room.bottom(max(Space.CONTROL, room.h))

    def move_at(self, at: Point) -> Move | None:
        """All of its column parks, but for a twin. One that is out of reach is refused."""
        if not self.area.x <= at[0] < self.area.x2:
            return None
        index, tiles = self.slot_at(at), self.buffer.tiles
        on_a_twin = index is not None and tiles[index : index + 1] == (self.total,)
        near_the_twin = self.can_merge and self.target_of(self.merge).holds(at)
        return self.merge if on_a_twin or near_the_twin else self.park

    def _band(self, index: int) -> Area:
        return self.slot(index).inset(-OVERHANG * self.area.w, -2)

    # For a screen reader

    @property
    def title(self) -> str:
        if self.buffer.ferry:
            return _("Right barge, a ferry: its first crate merges")
        return _("Left barge") if self.side is Side.LEFT else _("Right barge")

    def describe(self) -> Node:
        barge = super().describe()
        crates = [
            crate._replace(name=_("{crate}, dead weight", crate=crate.name))
            for crate in barge.children[: self._dead]
        ]
        if self._load_line is not None:
            trim = _("Trim allows {count}", count=self._load_line)
            barge = barge._replace(name=f"{barge.name}, {trim}")
        return barge._replace(children=(*crates, *barge.children[self._dead :]))

    # Drawing

    def _draw_next_slot(self, canvas: Canvas, slot: Area) -> None:
        if self.advised is self.park:
            signs.draw_wanted(canvas, slot, self.total, canvas.theme.ping)
        elif self.offered is self.park:
            signs.draw_wanted(canvas, slot, self.total, canvas.theme.text)
        elif self.in_play:
            signs.draw_park_sign(canvas, slot, _with_key(canvas, _("Park"), self.park))
        else:
            super()._draw_next_slot(canvas, slot)

    def _draw_aboard(self, canvas: Canvas, index: int, place: Area) -> None:
        crate = self._crate(self.buffer.tiles[index])
        if index < self._dead:
            draw_crate(canvas, crate.weathered, place)
            twists.draw_decay(canvas, place, index)
            return
        draw_crate(
            canvas,
            crate if self.lit_slots is None or index in self.lit_slots else crate.dimmed,
            place,
        )
        if index < self._salvaged:
            twists.draw_weed(canvas, place, index)
        if crate.value == self.ending_size:
            signs.draw_hourglass(canvas, place)

    def _draw_fittings(self, canvas: Canvas) -> None:
        capacity, overhang = self.buffer.capacity, OVERHANG * self.area.w
        if self.buffer.ferry:
            twists.draw_chute(canvas, tuple(map(self.slot, range(capacity))), overhang)
        if self._load_line is not None:
            for index in range(self._load_line, capacity):
                twists.draw_barred_slot(canvas, self.slot(index))
            twists.draw_load_line(canvas, self.slot(min(capacity, self._load_line) - 1), overhang)
        for index in range(len(self.buffer.tiles)):
            if index in (self.lit_slots or ()):
                draw_glow(canvas, self.slot(index), canvas.theme.ping)

    def _draw_twin(self, canvas: Canvas, place: Area) -> None:
        """A hint's lights are not to be taken for its glow, so under a hint it has only its tag."""
        if self.lit_slots is None:
            super()._draw_twin(canvas, place)
        if self.in_play:
            words = _with_key(canvas, _("Merge"), self.merge)
            signs.draw_merge_sign(canvas, place, words, self._glow(canvas))


def _with_key(canvas: Canvas, words: str, move: Move) -> str:
    shows_keys = canvas.keyboard and not canvas.compact
    return f"{words}  {key_label(KEYS[move])}" if shows_keys else words

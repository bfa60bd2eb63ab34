"""A buffer of Classic. A click on a free slot splits; a click on the match merges."""

from collections.abc import Callable
from typing import Any

from game.language import _
from game.twofiftysix import Move, Side
from scenes.play.playback import Playback
from scenes.twofiftysix.barge import Barge
from sprites.render.layout import Point
from sprites.twofiftysix.crates import Crate


class BufferBarge(Barge):
    def __init__(self, side: Side, crate: Callable[[int], Crate], playback: Playback[Any]) -> None:
        super().__init__(side, crate, playback.motion)
        self._playback = playback

    @property
    def title(self) -> str:
        return _("Left buffer") if self.side is Side.LEFT else _("Right buffer")

    def part_at(self, at: Point) -> object:
        """A parked tile, or else the room above them, with the hull."""
        index = self._tile_at(at)
        return (self if index is None else index) if self.area.holds(at) else None

    def move_for_drop(self, at: Point) -> Move | None:
        if not self.area.x <= at[0] < self.area.x2:
            return None
        match = self.buffer.match(self.total)
        return Move.of(self.side, merge=match is not None and match == self.slot_at(at))

    def move_under_pointer(self) -> Move | None:
        if self.pointer is None or not (move := self.move_for_drop(self.pointer)):
            return None
        return move if move.is_merge or self._tile_at(self.pointer) is None else None

    def on_click(self, at: Point) -> None:
        index = self._tile_at(at)
        if index is None or self.buffer.tiles[index] == self.total:
            self._playback.move(Move.of(self.side, merge=index is not None))
        else:
            tile = self.buffer.tiles[index]
            self._playback.message.refuse(
                _("{tile} does not match the total, {total}", tile=tile, total=self.total)
            )

    def _tile_at(self, at: Point) -> int | None:
        index = self.slot_at(at)
        return index if index is not None and index < len(self.buffer.tiles) else None

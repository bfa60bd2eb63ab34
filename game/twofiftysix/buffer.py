"""A place to park tiles."""

from dataclasses import dataclass

from game.errors import IllegalMoveError
from game.language import later


@dataclass(frozen=True, slots=True)
class Buffer:
    """Up to `capacity` tiles, oldest first.

    A `stacked` buffer offers only its newest, or if it is a `ferry` only its oldest.
    """

    capacity: int
    tiles: tuple[int, ...] = ()
    stacked: bool = False
    ferry: bool = False

    def __post_init__(self) -> None:
        if len(self.tiles) > self.capacity:
            raise IllegalMoveError(
                later("the buffer is full: it holds {capacity} tiles"), capacity=self.capacity
            )

    @property
    def full(self) -> bool:
        return len(self.tiles) == self.capacity

    def match(self, total: int) -> int | None:
        """The slot of the tile that would merge with `total`, if any."""
        if self.stacked:
            slot = 0 if self.ferry else len(self.tiles) - 1
            return slot if self.tiles[slot : slot + 1] == (total,) else None
        return self.tiles.index(total) if total in self.tiles else None

    def with_tile(self, tile: int) -> "Buffer":
        return Buffer(self.capacity, (*self.tiles, tile), self.stacked, self.ferry)

    def without_slot(self, slot: int) -> "Buffer":
        tiles = self.tiles[:slot] + self.tiles[slot + 1 :]
        return Buffer(self.capacity, tiles, self.stacked, self.ferry)

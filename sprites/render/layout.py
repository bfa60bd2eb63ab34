"""Rectangles in layout units, and ways to divide them."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Area(NamedTuple):
    """It is immutable, so no function can shrink an area that it was handed."""

    x: float = 0
    y: float = 0
    w: float = 0
    h: float = 0

    @property
    def x2(self) -> float:
        return self.x + self.w

    @property
    def y2(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, at: Point | None) -> bool:
        return at is not None and self.x <= at[0] < self.x2 and self.y <= at[1] < self.y2

    def top(self, height: float) -> "Area":
        return Area(self.x, self.y, self.w, height)

    def bottom(self, height: float) -> "Area":
        return Area(self.x, self.y2 - height, self.w, height)

    def left(self, width: float) -> "Area":
        return Area(self.x, self.y, width, self.h)

    def right(self, width: float) -> "Area":
        return Area(self.x2 - width, self.y, width, self.h)

    def middle(self, width: float, height: float) -> "Area":
        return Area(self.x + (self.w - width) / 2, self.y + (self.h - height) / 2, width, height)

    def inset(self, across: float, down: float | None = None) -> "Area":
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def move(self, across: float, down: float) -> "Area":
        return Area(self.x + across, self.y + down, self.w, self.h)

    def at(self, centre: Point) -> "Area":
        return Area(centre[0] - self.w / 2, centre[1] - self.h / 2, self.w, self.h)

    def columns(self, weights: int | Sequence[float], gap: float = 0) -> list["Area"]:
        shares = [1.0] * weights if isinstance(weights, int) else weights
        unit = (self.w - gap * (len(shares) - 1)) / (sum(shares) or 1)
        cut = Cutter(self)
        return [cut.left(share * unit, gap) for share in shares]

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        cut = Cutter(self)
        return [cut.top((self.h - gap * (count - 1)) / count, gap) for _ in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Area"]:
        """In reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def toward(self, other: "Area", amount: float) -> "Area":
        return Area(*(a + (b - a) * amount for a, b in zip(self, other, strict=True)))


class Cutter:
    """Cuts strips off an area, one after another. `rest` is what is left."""

    def __init__(self, area: Area) -> None:
        self.rest = area

    def top(self, height: float, gap: float = 0) -> Area:
        x, y, w, h = self.rest
        self.rest = Area(x, y + height + gap, w, h - height - gap)
        return Area(x, y, w, height)

    def bottom(self, height: float, gap: float = 0) -> Area:
        x, y, w, h = self.rest
        self.rest = Area(x, y, w, h - height - gap)
        return Area(x, y + h - height, w, height)

    def left(self, width: float, gap: float = 0) -> Area:
        x, y, w, h = self.rest
        self.rest = Area(x + width + gap, y, w - width - gap, h)
        return Area(x, y, width, h)

    def right(self, width: float, gap: float = 0) -> Area:
        x, y, w, h = self.rest
        self.rest = Area(x, y, w - width - gap, h)
        return Area(x + w - width, y, width, h)

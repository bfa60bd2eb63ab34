"""Rectangles in layout units, and ways to divide them."""

from collections.abc import Sequence

import pygame

Point = tuple[float, float]


class Area(pygame.FRect):
    """The `take_` methods cut a strip off this area, shrinking it, and return the strip."""

    def take_top(self, height: float, gap: float = 0) -> "Area":
        strip = Area(self.x, self.y, self.w, height)
        self.y += height + gap
        self.h -= height + gap
        return strip

    def take_bottom(self, height: float, gap: float = 0) -> "Area":
        strip = Area(self.x, self.bottom - height, self.w, height)
        self.h -= height + gap
        return strip

    def take_left(self, width: float, gap: float = 0) -> "Area":
        strip = Area(self.x, self.y, width, self.h)
        self.x += width + gap
        self.w -= width + gap
        return strip

    def take_right(self, width: float, gap: float = 0) -> "Area":
        strip = Area(self.right - width, self.y, width, self.h)
        self.w -= width + gap
        return strip

    def inset(self, across: float, down: float | None = None) -> "Area":
        return Area(self.inflate(-2 * across, -2 * (across if down is None else down)))

    def middle(self, width: float, height: float) -> "Area":
        return Area(self.centerx - width / 2, self.centery - height / 2, width, height)

    def columns(self, weights: int | Sequence[float], gap: float = 0) -> list["Area"]:
        shares = [1.0] * weights if isinstance(weights, int) else weights
        unit = (self.w - gap * (len(shares) - 1)) / sum(shares)
        rest = Area(self)
        return [rest.take_left(share * unit, gap) for share in shares]

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        rest = Area(self)
        return [rest.take_top((self.h - gap * (count - 1)) / count, gap) for _ in range(count)]

    def toward(self, other: "Area", amount: float) -> "Area":
        return Area(
            [start + (end - start) * amount for start, end in zip(self, other, strict=True)]
        )

"""Marks as JSON for `painter.js`. A shape crosses once, and after that only its number does."""

import json
from collections.abc import Iterable
from itertools import takewhile
from operator import eq

from game.checks import printable
from sprites.render.marks import Group, Mark, Shape, Text

_MOST_SHAPES = 4000


class FrameEncoder:
    def __init__(self) -> None:
        self._numbers: dict[Shape, int] = {}
        self._last: list[Mark] = []

    def forget(self) -> None:
        """The page has lost its picture, so the next frame starts afresh."""
        self._numbers, self._last = {}, []

    def encode(self, marks: list[Mark]) -> str | None:
        """The stretch of `marks` that differs from the last frame's, or None if none does."""
        if len(self._numbers) > _MOST_SHAPES:
            self.forget()
        last, self._last = self._last, marks
        start = _alike(last, marks)
        if start == len(last) == len(marks):
            return None
        end = _alike(reversed(last[start:]), reversed(marks[start:]))
        afresh = not self._numbers
        shapes: list[object] = []
        placed = self._placed(marks[start : len(marks) - end], shapes)
        gone = len(last) - start - end
        return json.dumps(
            {"afresh": afresh, "shapes": shapes, "start": start, "gone": gone, "marks": placed}
        )

    def _placed(self, marks: Iterable[Mark], new_shapes: list[object]) -> list[object]:
        numbers = self._numbers
        placed: list[object] = []
        for shape, rect, opacity in marks:
            number = numbers.get(shape)
            if number is None:
                new_shapes.append(self._described(shape, new_shapes))
                number = numbers[shape] = len(numbers)
            placed.append((number, *rect, opacity))
        return placed

    def _described(self, shape: Shape, new_shapes: list[object]) -> dict[str, object]:
        if isinstance(shape, Group):
            return {"kind": "Group", "marks": self._placed(shape.marks, new_shapes)}
        if isinstance(shape, Text):
            shape = shape._replace(text=printable(shape.text))
        return {"kind": type(shape).__name__, **shape._asdict()}


def _alike(some: Iterable[Mark], others: Iterable[Mark]) -> int:
    """How many are the same, from the start."""
    return sum(takewhile(bool, map(eq, some, others)))

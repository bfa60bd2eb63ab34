"""What a frame is made of: plain values, in pixels, which a host paints in order.

Named tuples are equal whatever their class, so no two shapes have fields of the same types.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from sprites.render.scales import Face
from sprites.render.theme import Color

Size: TypeAlias = tuple[int, int]
PixelRect: TypeAlias = tuple[int, int, int, int]
Stops: TypeAlias = tuple[tuple[float, Color], ...]
"""Colours, each with how far down it lies, from 0 to 1."""


class Text(NamedTuple):
    """One line, in a rectangle of the size that the host measured for it."""

    text: str
    size: int
    face: Face
    color: Color


class Box(NamedTuple):
    """A rounded rectangle; filled, or an outline on its inside if `line` is not 0."""

    color: Color
    radius: int = 0
    line: int = 0


class Vector(NamedTuple):
    """SVG elements in a space of size `view`, stretched over the rectangle and cut off by it."""

    body: str
    view: tuple[float, float] = (100, 100)


class Wash(NamedTuple):
    """A gradient from top to bottom."""

    stops: Stops


class Shade(NamedTuple):
    """Darkens what is under it, to this many 255ths."""

    brightness: int


class Group:
    """Marks placed from its corner. It is likely to come again, so a host may keep its picture."""

    __slots__ = ("_hash", "marks")

    def __init__(self, marks: Iterable["Mark"]) -> None:
        self.marks = tuple(marks)
        self._hash = hash(self.marks)  # once, since every frame is compared with the last

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Group) and self.marks == other.marks


Shape: TypeAlias = Text | Box | Vector | Wash | Shade | Group


class Mark(NamedTuple):
    shape: Shape
    rect: PixelRect
    opacity: float = 1
    """Only text and vectors fade."""


def moved(marks: list[Mark], right: int, down: int) -> list[Mark]:
    if not (right or down):
        return marks
    return [Mark(shape, (x + right, y + down, w, h), fade) for shape, (x, y, w, h), fade in marks]

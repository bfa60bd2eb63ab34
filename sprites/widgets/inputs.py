"""Input as scenes see it: the same on every keyboard layout and in every host.

A host gives points in pixels, and the loop turns them into layout units.
"""

from typing import NamedTuple, TypeAlias

from sprites.render.layout import Point


class Key(NamedTuple):
    """A key by name: `a`, `7`, `enter`, `left`, `f1`, `ctrl+z`. Other keys have an empty name."""

    name: str
    shift: bool = False
    repeat: bool = False
    text: str = ""
    """What it types. Text from an input method comes as a key with no name."""
    figure: str = ""
    """What it types in a field for numbers, where that differs."""


class Composition(NamedTuple):
    """What an input method is still putting together."""

    text: str


class Press(NamedTuple):
    at: Point
    secondary: bool = False


class Release(NamedTuple):
    at: Point


class Hover(NamedTuple):
    at: Point


class Wheel(NamedTuple):
    across: int
    down: int


Input: TypeAlias = Key | Composition | Press | Release | Hover | Wheel

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
NOWHERE = (-1e6, -1e6)

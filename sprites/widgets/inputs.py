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
    touch: bool = False
    finger: int = 0
    """Which pointer it is. The number lasts at least until its release."""
    age: float = 0
    """The seconds for which it has waited for a busy game."""


class Release(NamedTuple):
    """At `NOWHERE`, it cancels the press."""

    at: Point
    finger: int = 0


class Hover(NamedTuple):
    at: Point
    finger: int = 0


class Back(NamedTuple):
    """The browser's or the phone's own. Unlike Esc, it always gets nearer to leaving."""


class Wheel(NamedTuple):
    across: int
    down: int


class Focus(NamedTuple):
    """A screen reader has moved to what lies here."""

    at: Point
    name: str = ""
    """Its name, which tells a pinned button from what has scrolled under it."""


class Typed(NamedTuple):
    """The whole text of the focused field, from a host that does the editing itself."""

    text: str


Input: TypeAlias = Key | Composition | Typed | Press | Release | Hover | Focus | Wheel | Back

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
REPEATING = {*ARROWS, "backspace", "delete", "tab", "u", "r", "ctrl+z", "ctrl+y"}
NOWHERE = (-1e6, -1e6)
SLIP = 10
"""A press that moves less than this is still a click."""


def is_nowhere(at: Point) -> bool:
    return at[0] < NOWHERE[0] / 100  # it is scaled like any other point

"""What the game remembers between runs, apart from the games themselves."""

import json
from collections.abc import Callable
from enum import StrEnum
from typing import Any, Generic, TypeVar

from game.storage.store import Store

T = TypeVar("T")

THEMES = ("dark", "light", "contrast")
MOTION_SCALES = {"normal": 1.0, "fast": 0.5, "off": 0.0}
MIN_WINDOW = (800, 560)
_LARGEST_SIDE = 16384


class _Option(Generic[T]):
    """An attribute that is stored when set. A stored value that is not valid reads as default."""

    def __init__(self, default: T, valid: Callable[[T], bool] = lambda _: True) -> None:
        self._default = default
        self._valid = valid

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, options: "Options", owner: type) -> T:
        value = options.recall(self._name, self._default)
        return value if self._valid(value) else self._default

    def __set__(self, options: "Options", value: T) -> None:
        options.remember(self._name, value)


class Options:
    theme = _Option("dark", lambda name: name in THEMES)
    volume = _Option(60, lambda percent: 0 <= percent <= 100)
    muted = _Option(False)
    motion = _Option("normal", lambda name: name in MOTION_SCALES)
    fullscreen = _Option(False)
    window_width = _Option(1280, lambda width: MIN_WINDOW[0] <= width <= _LARGEST_SIDE)
    window_height = _Option(720, lambda height: MIN_WINDOW[1] <= height <= _LARGEST_SIDE)
    shading = _Option(True)

    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = {name: _parsed(text) for name, text in store.options().items()}

    def recall(self, name: str, default: T) -> T:
        """A remembered value, if there is one of the default's type."""
        value = self._values.get(name)
        if isinstance(default, StrEnum):
            return next((member for member in type(default) if member == value), default)
        return value if type(value) is type(default) else default

    def remember(self, name: str, value: object) -> None:
        # One row a name, so two copies of the game never undo each other's other changes.
        text = json.dumps(value)
        if _parsed(text) != self._values.get(name):
            self._values[name] = _parsed(text)
            self._store.set_option(name, text)


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return None

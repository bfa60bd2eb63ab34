"""What the game remembers between runs, apart from the games themselves."""

import json
from collections.abc import Callable, Container
from typing import Any, Generic, TypeVar

from config.languages import LANGUAGES
from game.checks import checked_player
from game.errors import BadInputError
from game.progress import queries
from game.progress.facts import Option, Token
from game.storage.store import Store
from game.work import Work, finish

T = TypeVar("T")

THEMES = ("dark", "light", "contrast")
MOTION_SCALES = {"normal": 1.0, "fast": 0.5, "off": 0.0}
MIN_WINDOW = (320, 320)
_LARGEST_SIDE = 16384


def among(allowed: Container[T]) -> Callable[[T], T]:
    """A check for `Options.recall`."""

    def check(value: T) -> T:
        if value not in allowed:
            raise BadInputError
        return value

    return check


class _Option(Generic[T]):
    """An attribute that is stored when set."""

    def __init__(self, default: T, allowed: Container[T]) -> None:
        self._default = default
        self._check = among(allowed)

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, options: "Options", owner: type) -> T:
        default: T = options.defaults.get(self._name, self._default)
        return options.recall(self._name, default, self._check)

    def __set__(self, options: "Options", value: T) -> None:
        options.remember(self._name, value)


SWITCH = (False, True)


class Options:
    theme = _Option("dark", THEMES)
    language = _Option("", LANGUAGES)
    """Empty for the system's."""
    volume = _Option(60, range(101))
    muted = _Option(False, SWITCH)
    motion = _Option("normal", MOTION_SCALES)
    fullscreen = _Option(False, SWITCH)
    maximised = _Option(False, SWITCH)
    window_width = _Option(1280, range(MIN_WINDOW[0], _LARGEST_SIDE + 1))
    window_height = _Option(720, range(MIN_WINDOW[1], _LARGEST_SIDE + 1))
    shading = _Option(True, SWITCH)
    clock = _Option(True, SWITCH)
    """Whether a game's time shows while it is played."""

    def __init__(self, store: Store) -> None:
        self.defaults: dict[str, Any] = {}
        """By name, what a host knows of the player's wishes. It holds until they choose."""
        self._store = store
        self._values: dict[str, Any] = {}
        self._tokens: dict[str, str] = {}
        finish(self.read_again())

    def read_again(self) -> Work[None]:
        """Take in what other tabs and copies have stored."""
        before = self._values.copy()
        stored, tokens = yield from self._store.read(
            lambda db: (queries.options(db), queries.tokens(db))
        )
        meanwhile = {name: v for name, v in self._values.items() if before.get(name) is not v}
        self._values = {name: _parsed(text) for name, text in stored.items()} | meanwhile
        self._tokens |= tokens

    def token_for(self, room: str) -> str | None:
        return self._tokens.get(room)

    def keep_token(self, room: str, token: str) -> None:
        """Unless the room has one. Another tab's may yet prove to be the first: read again."""
        if room not in self._tokens:
            self._tokens[room] = token
            self._store.write(Token(room, token))

    @property
    def names(self) -> list[str]:
        return list(self._values)

    @property
    def player(self) -> str:
        """The name last played under, if any. It is stored under the game that first asked."""
        return self.recall("256.name", "", checked_player)

    @player.setter
    def player(self, name: str) -> None:
        self.remember("256.name", name)

    def recall(self, name: str, default: T, check: Callable[[Any], T]) -> T:
        """A remembered value, if it has the default's type in JSON and `check` accepts it.

        There is no reading without a check, since a stored value may be anything.
        """
        value = self._values.get(name)
        if value is None or not isinstance(default, type(value)):
            return default
        if isinstance(value, bool) != isinstance(default, bool):
            return default
        try:
            return check(value)
        except BadInputError:
            return default

    def remember(self, name: str, value: object) -> None:
        text = json.dumps(value)
        if text != json.dumps(self._values.get(name)):
            self._values[name] = _parsed(text)
            self._store.write(Option(name, text))


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None

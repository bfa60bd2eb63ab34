"""Typed access to a JSON object, with refusals that name the field."""

from operator import indexOf
from typing import TypeVar

from game.errors import BadInputError
from game.language import _, later

T = TypeVar("T")

MAX_MOVES = 100_000

_WRONG_KIND = {
    int: later("{field} must be a whole number"),
    str: later("{field} must be text"),
    bool: later("{field} must be true or false"),
    dict: later("{field} must be an object"),
    list: later("{field} must be a list"),
}


class Fields:
    def __init__(self, data: dict[str, object], *, limited: bool = True) -> None:
        self._data = data
        self.limited = limited
        """Whether a file's limits apply. A save has none, so that whatever was saved opens."""

    def __contains__(self, key: str) -> bool:
        return self._data.get(key) is not None

    def get(self, key: str, kind: type[T]) -> T:
        if key not in self._data:
            raise BadInputError(_("'{key}' is missing", key=key))
        value = self._data[key]
        # An exact match, because JSON's true would pass as Python's int.
        if type(value) is not kind:
            raise BadInputError(_(_WRONG_KIND[kind], field=f"'{key}'"))
        return value

    def length(self, key: str) -> int:
        """Of a list, which is 0 if it is left out."""
        return len(self.get(key, list)) if key in self else 0

    def list_of(self, key: str, kind: type[T], *, nulls: bool = False) -> list[T]:
        values: list[T] = self.get(key, list)
        kinds: list[type] = [kind, type(None)] if nulls else [kind]
        if wrong := set(map(type, values)).difference(kinds):
            number = min(indexOf(map(type, values), each) for each in wrong) + 1
            entry = _("'{key}': entry {number}", key=key, number=number)
            raise BadInputError(_(_WRONG_KIND[kind], field=entry))
        return values

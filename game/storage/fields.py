"""Typed access to a JSON object, with refusals that name the field."""

from typing import TypeVar

from game.errors import BadInputError

T = TypeVar("T")

_KINDS = {int: "a whole number", str: "text", bool: "true or false", dict: "an object"}


class Fields:
    def __init__(self, data: dict[str, object]) -> None:
        self._data = data

    def __contains__(self, key: str) -> bool:
        return self._data.get(key) is not None

    def get(self, key: str, kind: type[T]) -> T:
        value = self._required(key)
        # An exact match, because JSON's true would pass as Python's int.
        if type(value) is not kind:
            raise BadInputError(f"'{key}' must be {_KINDS[kind]}")
        return value

    def list_of(self, key: str, kind: type[T]) -> list[T]:
        values = self._required(key)
        if not isinstance(values, list):
            raise BadInputError(f"'{key}' must be a list")
        for number, value in enumerate(values, 1):
            if type(value) is not kind:
                raise BadInputError(f"'{key}': entry {number} must be {_KINDS[kind]}")
        return values

    def _required(self, key: str) -> object:
        if key not in self._data:
            raise BadInputError(f"'{key}' is missing")
        return self._data[key]

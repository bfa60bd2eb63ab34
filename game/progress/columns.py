"""What a stored value may be. One description checks a fact on arrival, and its row when read."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, TypeVar, get_args

from game.progress.facts import Day

T = TypeVar("T")

_SQL_TYPES = {str: "text", int: "integer", bool: "integer", float: "real"}


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    kind: type
    least: int
    most: int
    optional: bool
    is_day: bool

    @property
    def test(self) -> Callable[[Any], bool]:
        """Whether a value may be stored here. A new device asks it a million times."""
        least, most, optional = self.least, self.most, self.optional
        types = {int, bool, self.kind}

        def of_a_number(value: Any) -> bool:
            return least <= value <= most if type(value) in types else optional and value is None

        def of_text(value: Any) -> bool:
            if not isinstance(value, str):
                return optional and value is None
            return least <= len(value) <= most and (value.isascii() or _can_be_stored(value))

        def of_a_day(value: Any) -> bool:
            return _is_a_day(value) if isinstance(value, str) else optional and value is None

        return of_a_day if self.is_day else of_text if self.kind is str else of_a_number

    @property
    def condition(self) -> str:
        name, sound = self.name, f"typeof({self.name}) = '{_SQL_TYPES[self.kind]}'"
        if self.is_day:
            sound += f" AND date({name}, '+0 days') = {name} AND +{name} >= '1970'"
        elif self.kind is not str:
            sound += f" AND +{name} BETWEEN {self.least} AND {self.most}"
        return f"({name} IS NULL OR {sound})" if self.optional else sound


def _can_be_stored(text: str) -> bool:
    """SQLite cannot hold half of a surrogate pair."""
    return not re.search("[\ud800-\udfff]", text)


def _is_a_day(text: str) -> bool:
    try:
        return "1970" <= date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _kept(function: Callable[[type], T]) -> Callable[[type], T]:
    """`cache`, for a type checker that takes a tuple's class to be unhashable."""
    return cache(function)


@_kept
def columns_of(row: type) -> list[Column]:
    """From the annotations of a `NamedTuple`."""
    columns = []
    for name, hint in row.__annotations__.items():
        optional = type(None) in get_args(hint)
        hint = get_args(hint)[0] if optional else hint
        kind, least, most = get_args(hint)
        columns.append(Column(name, kind, least, most, optional, hint == Day))
    return columns


@_kept
def tests_of(row: type) -> list[Callable[[Any], bool]]:
    return [column.test for column in columns_of(row)]


def definitions(row: type) -> str:
    return ", ".join(f"{column.name} {_SQL_TYPES[column.kind]}" for column in columns_of(row))


@_kept
def sound(row: type) -> str:
    """Its table without the rows that hold a wrong value. Those are passed over, and kept."""
    conditions = " AND ".join(column.condition for column in columns_of(row))
    return f"(SELECT * FROM {row.__name__} WHERE {conditions})"


@_kept
def select(row: type) -> str:
    """The beginning of a query whose rows `row._make` takes."""
    return f"SELECT {', '.join(row.__annotations__)} FROM {sound(row)}"

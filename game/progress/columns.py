"""What a stored value may be. One description checks a fact on arrival, and its row when read."""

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

    def admits(self, value: Any) -> bool:
        if value is None:
            return self.optional
        if self.kind is not str:
            return type(value) in (int, bool, self.kind) and bool(self.least <= value <= self.most)
        try:
            value.encode()  # SQLite cannot hold half of a surrogate pair
            if self.is_day:
                return bool("1970" <= date.fromisoformat(value).isoformat() == value)
        except (AttributeError, ValueError):
            return False
        return self.least <= len(value) <= self.most

    @property
    def condition(self) -> str:
        name, sound = self.name, f"typeof({self.name}) = '{_SQL_TYPES[self.kind]}'"
        if self.is_day:
            sound += f" AND date({name}, '+0 days') = {name} AND +{name} >= '1970'"
        elif self.kind is not str:
            sound += f" AND +{name} BETWEEN {self.least} AND {self.most}"
        return f"({name} IS NULL OR {sound})" if self.optional else sound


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

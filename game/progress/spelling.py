"""A fact as one line of JSON: its kind, and then its fields in order."""

import json
from typing import Any, TypeVar, get_args

from game.errors import BadInputError, NewerFormatError
from game.language import _
from game.messages import quoted
from game.progress.columns import columns_of
from game.progress.facts import Fact

FactT = TypeVar("FactT", bound=Fact)

KINDS: dict[str, type[Fact]] = {kind.__name__: kind for kind in get_args(Fact)}
compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def spelled(fact: Fact) -> str:
    """Equal facts are spelled alike, whatever SQLite or JSON made of their types."""
    values = [
        value if value is None else (int if column.kind is bool else column.kind)(value)
        for column, value in zip(columns_of(type(fact)), fact, strict=True)
    ]
    return compact([type(fact).__name__, *values])


def fact_from(values: Any) -> Fact:
    """Of a line's parsed JSON, which nobody has vouched for."""
    match values:
        case [str(name), *fields] if name in KINDS and len(fields) == len(KINDS[name]._fields):
            return checked(KINDS[name]._make(fields))
        case [str(name), *_fields] if name not in KINDS and name.isidentifier():
            reason = _("a fact of the kind {text} needs a newer version", text=quoted(name))
            raise NewerFormatError(reason)
    raise BadInputError(_("a fact is damaged: it is not a kind and its fields"))


def checked(fact: FactT) -> FactT:
    for column, value in zip(columns_of(type(fact)), fact, strict=True):
        if not column.admits(value):
            field = f"{type(fact).__name__}.{column.name}"
            if isinstance(value, str) and column.kind is str and len(value) > column.most:
                raise BadInputError(
                    _("{field} is past the limit of {n:,} characters", field=field, n=column.most)
                )
            raise BadInputError(_("a fact is damaged: {field} holds a wrong value", field=field))
    return fact

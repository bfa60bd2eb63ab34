"""What a device and the server that keeps its copy agree on. docs/hosting.md describes it."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from game.errors import BadInputError, MoveError
from game.fields import Fields
from game.language import _, later
from game.progress.facts import Fact
from game.progress.spelling import fact_from
from game.work import Work

KEY = re.compile("[0-9a-f]{32}")
SHELF_DIGITS = 4
SHELF = re.compile(f"[0-9a-f]{{{SHELF_DIGITS}}}")
COOKIE = "cookie"
"""In a shelf's place in a path. Any server can answer there."""
NOTE = re.compile("[0-9a-z.-]{0,3000}")
"""What a page may have in its cookie."""

LINK_SECONDS = 600
LARGEST_REQUEST = 1 << 20
LARGEST_FACT = LARGEST_REQUEST // 2

_FACTS_IN_A_SLICE = 40


class Page(NamedTuple):
    """Some of a copy's facts, as the lines that spell them."""

    birth: str
    """Names the copy. Another one means that the server has lost what it was sent."""
    cursor: int
    more: bool
    shared: bool
    """Whether a link to it has been used, so that another device may bring news."""
    lines: list[str]


class NoLinkError(MoveError):
    cause = "no-link"

    def __init__(self) -> None:
        super().__init__(later("that link is wrong, or more than ten minutes old; make a new one"))


class SpentLinkError(MoveError):
    cause = "spent-link"

    def __init__(self) -> None:
        super().__init__(later("that link has been used already; make a new one"))


class DeletedError(MoveError):
    cause = "deleted"

    def __init__(self) -> None:
        super().__init__(later("the copy on the server has been deleted"))


class MovedError(MoveError):
    cause = "moved"

    def __init__(self, key: str) -> None:
        super().__init__(later("this copy has been joined to another"), key=key)


def shelf_of(key: str) -> str:
    """It is in the path of every request about the key, so a proxy sends them to one server."""
    return sha256(key.encode()).hexdigest()[:SHELF_DIGITS]


def message_text(head: dict[str, object], lines: Iterable[str] = ()) -> str:
    return "\n".join([json.dumps(head), *lines])


def read_message(text: str) -> tuple[Fields, list[str]]:
    first, *lines = text.removesuffix("\n").split("\n")
    if not isinstance(head := _parsed(first), dict):
        raise BadInputError(_("the first line must be an object"))
    return Fields(head), lines


def matching(fields: Fields, name: str, form: re.Pattern[str]) -> str:
    if not form.fullmatch(text := fields.get(name, str)):
        raise BadInputError(_("{field} must match {form}", field=f"'{name}'", form=form.pattern))
    return text


def facts_in(lines: Iterable[str]) -> Work[list[Fact]]:
    """Each is checked as one in a backup is."""
    facts = []
    for number, line in enumerate(lines, 1):
        facts.append(fact_from(_parsed(line)))
        if number % _FACTS_IN_A_SLICE == 0:
            yield None
    return facts


def _parsed(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None

"""Checks on what people type: names, seeds, numbers and choices."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import TypeVar

from game.errors import BadInputError, located
from game.language import _
from game.messages import either, quoted

T = TypeVar("T")
ChoiceT = TypeVar("ChoiceT", bound=StrEnum)

MAX_SEED_LENGTH = 200

_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji are spelled with them
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_WHOLE_NUMBER = re.compile(r"([+-]?)(\d+)")
_MAX_DIGITS = 18
_PLAIN_WIDTH = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans("、،", ",,")
# Normalising takes time by the square of the length, so what is surely too long goes first.
_SURELY_TOO_LONG = 500


def printable(text: str) -> str:
    """`text` on one line, without control and invisible characters."""
    if text.isprintable():
        return text
    spaced = re.sub(r"[\t\n\r\u2028\u2029]+", " ", text)
    return "".join(
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )


def plain_width(text: str) -> str:
    """Full-width digits and punctuation as ASCII. NFKC would do it, but also turn ² into 2."""
    return text if text.isascii() else text.translate(_PLAIN_WIDTH)


def checked_name(text: str, shortest: int, longest: int) -> str:
    """The name as it is kept: printable, trimmed and in NFC."""
    name, rule = text.strip(), {"shortest": shortest, "longest": longest}
    if len(name) <= _SURELY_TOO_LONG:
        name = unicodedata.normalize("NFC", printable(name)).strip()
        if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in name):
            raise BadInputError(
                _("a name has {shortest} to {longest} characters and is not blank", **rule)
            )
    if not shortest <= len(name) <= longest:
        raise BadInputError(
            _(
                "a name has {shortest} to {longest} characters; this one has {n}",
                n=len(name),
                **rule,
            )
        )
    return name


def checked_player(text: str) -> str:
    return checked_name(text, 3, 10)


def checked_seed(text: str) -> str:
    if len(text) > MAX_SEED_LENGTH:
        raise BadInputError(_("a seed has at most {limit} characters", limit=MAX_SEED_LENGTH))
    if text != printable(text):
        raise BadInputError(_("a seed cannot hold control or invisible characters"))
    return text


def whole_number(text: str) -> int:
    """Read a number. A huge one is cut short, still past every limit, so the caller names that."""
    found = _WHOLE_NUMBER.fullmatch(plain_width(text).strip())
    if not found:
        raise BadInputError(_("{text} is not a whole number", text=quoted(text.strip())))
    return int(found[1] + (found[2].lstrip("0")[:_MAX_DIGITS] or "0"))


def choice(kind: type[ChoiceT], text: str) -> ChoiceT:
    """The member of `kind` that `text` names."""
    try:
        return kind(text)
    except ValueError:
        raise not_among(kind.__name__.lower(), kind, text) from None


def not_among(field: str, options: Iterable[str], text: str) -> BadInputError:
    fields = {"field": field, "options": either(options), "text": quoted(text)}
    return BadInputError(_("the {field} is {options}, not {text}", **fields))


def given(flag: str, text: str | None, read: Callable[[str], T]) -> T | None:
    """A flag's value, if it was given. A refusal names the flag."""
    with located(flag):
        return None if text is None else read(text)

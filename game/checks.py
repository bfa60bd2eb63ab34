"""Checks on what people type: names, seeds, numbers and choices."""

import re
import unicodedata
from enum import StrEnum
from typing import TypeVar

from game.errors import BadInputError
from game.messages import quoted

ChoiceT = TypeVar("ChoiceT", bound=StrEnum)

MAX_SEED_LENGTH = 200

_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji are spelled with them
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_WHOLE_NUMBER = re.compile(r"([+-]?)(\d+)")
_MAX_DIGITS = 18


def printable(text: str) -> str:
    """`text` on one line, without control and invisible characters."""
    spaced = re.sub(r"[\t\n\r\u2028\u2029]+", " ", text)
    return "".join(
        c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )


def plain_width(text: str) -> str:
    """Full-width digits and punctuation as ASCII. NFKC would do it, but also turn ² into 2."""
    narrow = re.sub("[\uff01-\uff5e]", lambda found: chr(ord(found[0]) - 0xFEE0), text)
    return re.sub("[、،]", ",", narrow)


def checked_name(text: str, shortest: int, longest: int) -> str:
    """The name as it is kept: printable, trimmed and in NFC."""
    name = unicodedata.normalize("NFC", printable(text)).strip()
    rule = f"a name has {shortest} to {longest} characters"
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in name):
        raise BadInputError(f"{rule} and is not blank")
    if not shortest <= len(name) <= longest:
        raise BadInputError(f"{rule}; this one has {len(name)}")
    return name


def checked_seed(text: str) -> str:
    if len(text) > MAX_SEED_LENGTH:
        raise BadInputError(f"a seed has at most {MAX_SEED_LENGTH} characters")
    if text != printable(text):
        raise BadInputError("a seed cannot hold control or invisible characters")
    return text


def whole_number(text: str) -> int:
    """Read a number. A huge one is cut short, still past every limit, so the caller names that."""
    found = _WHOLE_NUMBER.fullmatch(plain_width(text).strip())
    if not found:
        raise BadInputError(f"{quoted(text.strip())} is not a whole number")
    return int(found[1] + (found[2].lstrip("0")[:_MAX_DIGITS] or "0"))


def choice(kind: type[ChoiceT], text: str) -> ChoiceT:
    """The member of `kind` that `text` names."""
    try:
        return kind(text)
    except ValueError:
        noun, options = kind.__name__.lower(), " or ".join(kind)
        raise BadInputError(f"the {noun} is {options}, not {quoted(text)}") from None

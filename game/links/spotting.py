"""Spots what may be a code in free text, however it was wrapped, quoted or punctuated."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from game.checks import plain_width

# A chat program may wrap a link in one of its own, and a mail filter may wrap that.
_ENCODINGS = 3
_DASHES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2043\u2212\ufe63", "-") | dict.fromkeys("\u2012\u2015\ufe58", "–")
)
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")
_MARKDOWN_ESCAPE = re.compile(r"\\(?=[-_.#])")
_LINK_UP_TO_CODE = re.compile(r"""https?://[!"$-~]{0,500}#""")
_TIMES = re.compile(r"(?<=\d)×(?=\d+[-–—])")

# A foreign letter in a code is a typing mistake, but Chinese may run on with no space.
_LETTER = r"a-z\d\u00df-\u00f6\u00f8-\u052f"
_DASH = r"--|[-–—](?:[ \t]*[\r\n][\s>]*| )?|[\r\n][\s>]{0,20}-"
_PART = re.compile(rf"({_DASH})(\d+(?:\.\d+)+|\d+,\d+,\d+|[{_LETTER}_]+)")
_DANGLING = re.compile(r"-(?!-)(\S*)")
_HYPHENATED = re.compile(rf"(?<![{_LETTER}])[{_LETTER}]+(?:[-–—][{_LETTER}]+)+")


class Part(NamedTuple):
    text: str
    end: int
    aside: bool
    """Whether the dash before it may be the sentence's own: it is unlike the code's others."""


def plain(text: str) -> str:
    """`text` in lower case, without what programs add to it on its way."""
    for _round in range(_ENCODINGS):
        text = unquote(text)
    if not text.isascii():
        text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
        text = _VARIATION_SELECTORS.sub("", plain_width(text).translate(_DASHES))
    text = _MARKDOWN_ESCAPE.sub("", text.lower())
    return _LINK_UP_TO_CODE.sub(" ", _TIMES.sub("x", text))


def beginnings(text: str, words: Iterable[str]) -> Iterator[re.Match[str]]:
    """Each of `words` that stands before a dash."""
    return re.finditer(rf"(?<![{_LETTER}])(?:{'|'.join(words)})(?={_DASH})", text)


def parts_from(text: str, start: int) -> Iterator[Part]:
    """The words that dashes join on to the one that ends at `start`."""
    dashes: set[str] = set()
    while found := _PART.match(text, start):
        dash, word = found.groups()
        dash = dash[0] if "\n" in dash[1:] and not dash[0].isspace() else dash
        in_a_date = dash == "–" and text[start - 1].isdecimal() and word.isdecimal()
        aside = dash != "-" and dash not in dashes and not in_a_date
        dashes.add(dash)
        start = found.end()
        yield Part(word.rstrip("_") or "_", start, aside)  # underscores also mark italics


def dangling(text: str, end: int) -> str | None:
    """What follows a hyphen at `end`, where no part of a code does."""
    found = _DANGLING.match(text, end)
    return found[1] if found else None


def stray_beginning(text: str) -> str | None:
    """The first word of whatever looks most like a code, in a text that has none."""
    alike = [
        re.split("[-–—]", found)
        for found in _HYPHENATED.findall(text)
        if not re.fullmatch(r"\d{4}.\d\d.\d\d", found)
    ]
    likely = [words for words in alike if len(words) > 2 or words[-1].isdecimal()]
    return max(likely, key=len)[0] if likely else None

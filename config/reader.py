"""Turns a settings file, however it was saved, into numbered rows of values."""

import codecs
import json
import re
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from game.checks import plain_width, printable, whole_number
from game.errors import BadInputError, located
from game.language import _, later
from game.storage.files import read_limited

MAX_BYTES = 64 * 1024

_NOT_PLAIN_TEXT = {
    b"{\\rtf": later("this is rich text; save it as plain text"),
    b"PK\x03\x04": later("this is an office document or an archive; save it as plain text"),
    b"\xd0\xcf\x11\xe0": later("this is an office document; save it as plain text"),
    b"%PDF": later("this is a PDF; save it as plain text"),
}
_QUOTES = "\"'“”‘’"
# A spreadsheet's error, such as #REF!, is a wrong value and not a comment.
_COMMENT = re.compile(r"((?<!#)#(?!#+[,;\t]+\d|N/A|[A-Z/0]+[!?])|//).*")
_EXPONENT = re.compile(r"\d(\.\d{1,9})?[eE]\+?0?\d")
_SPREADSHEET_HINT = re.compile(r"\W*sep=.\W*", re.IGNORECASE)
# A row whose numbers lie behind bytes that could not be read must not pass for a title.
_NUMBER_LIKE = re.compile(
    r"\ufffd*[-+−.]?\d|(zero|one|two|three|four|five|six|seven|eight|nine|ten)(teen|ty)?$",
    re.IGNORECASE,
)
_ENCLOSED = re.compile(r'[\[({"]([^"]*)[\])}"],*')


class Row(NamedTuple):
    line: int
    text: str

    @property
    def cells(self) -> list[str]:
        """The parts between separators. A cell may hold several words."""
        return _split(self.text)

    @property
    def values(self) -> list[str]:
        return [word.strip(_QUOTES) for cell in self.cells for word in cell.split()]

    @property
    def is_heading(self) -> bool:
        """A title or header row, as opposed to values with a slip in them."""
        if len(self.cells) > 1 and any(_NUMBER_LIKE.match(cell) for cell in self.cells):
            return False
        numbers = [bool(_NUMBER_LIKE.match(word)) for word in self.values]
        return sum(numbers) * 2 < len(numbers)


def on_line(line: int) -> AbstractContextManager[None]:
    """Names the line in any refusal raised inside."""
    return located(_("line {line}", line=line))


def read_file(path: Path) -> bytes:
    return read_limited(path, MAX_BYTES, "64 KiB")


def rows_of(data: bytes) -> list[Row]:
    """The lines that hold something, without comments."""
    rows = []
    for number, line in enumerate(re.split(r"\r{0,2}\n|[\r\x85\u2028]", _decoded(data)), 1):
        kept = "\t".join(map(printable, _COMMENT.sub("", plain_width(line)).split("\t")))
        row = Row(number, kept.strip())
        if row.values and not _SPREADSHEET_HINT.fullmatch(row.text):
            rows.append(row)
    return rows


def number_in(value: str) -> int:
    """A whole number, also as a spreadsheet writes it. `1.000` may be a thousand: it is refused."""
    if _EXPONENT.fullmatch(value) and float(value).is_integer():
        return int(float(value))
    return whole_number(re.sub(r"(?<=\d)[.,]00?$", "", value))


def _split(text: str) -> list[str]:
    enclosed = _ENCLOSED.fullmatch(text)
    text = enclosed[1] if enclosed else text
    # Where another separator is in use, a comma between digits belongs to a number such as 4,5.
    other = re.search(r"[;|\t]", text.strip(";|\t ,"))
    comma = r"(?<!\d),|,(?!\d)" if other else ","
    parts = re.split(rf"""[;|\t]|(?:{comma})(?!\d+"(?:[,;]|$))""", text)
    cells = (part.strip().strip(_QUOTES).strip() for part in parts)
    return [cell for cell in cells if cell]


def _decoded(data: bytes) -> str:
    for signature, refusal in _NOT_PLAIN_TEXT.items():
        if data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(signature):
            raise BadInputError(_(refusal))
    # Values are ASCII in every code page, so only comments and titles can come out wrong.
    text = data.decode(json.detect_encoding(data), "replace")
    if "\0" in text.rstrip("\0"):
        raise BadInputError(_("this is not a text file, or it mixes encodings; save it as UTF-8"))
    return text

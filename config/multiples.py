"""`multiples.txt`: the sets that 256 offers."""

import re
from itertools import dropwhile
from pathlib import Path

from config.reader import Row, number_in, read_file, rows_of
from game.errors import BadInputError, located
from game.messages import spelled
from game.storage.files import shown
from game.twofiftysix.setup import Multiple, checked_set

__all__ = ["parse_multiples", "read_multiples"]

FILE_NAME = "multiples.txt"
MAX_SETS = 100

_LABEL = re.compile(r"^[^\W\d][^,;:=]*[:=]")


def read_multiples(path: Path | str) -> list[tuple[Multiple, ...]]:
    """The file's sets. A refusal names the file, the line and the cause."""
    with located(shown(path)):
        return parse_multiples(read_file(Path(path)))


def parse_multiples(data: bytes) -> list[tuple[Multiple, ...]]:
    unlabelled = (Row(row.line, _LABEL.sub("", row.text).strip()) for row in rows_of(data))
    rows = list(dropwhile(lambda row: row.is_heading, (row for row in unlabelled if row.values)))
    if not rows:
        raise BadInputError("the file holds no sets; write one a line, such as 2,4,8")
    if len(rows) > MAX_SETS:
        raise BadInputError(f"line {rows[MAX_SETS].line}: a file holds at most {MAX_SETS} sets")
    return [_set_in(row) for row in rows]


def _set_in(row: Row) -> tuple[Multiple, ...]:
    with located(f"line {row.line}"):
        numbers = [number_in(value) for value in row.values]
    if len(numbers) != 3:
        noun = "number" if len(numbers) == 1 else "numbers"
        raise BadInputError(f"line {row.line} has {spelled(len(numbers))} {noun}, not three")
    with located(f"line {row.line}"):
        return checked_set(numbers)

"""`multiples.txt`: the sets that 256 offers."""

import re
from itertools import dropwhile
from pathlib import Path

from config.reader import Row, number_in, on_line, read_file, rows_of
from game.errors import BadInputError, located
from game.language import _, plural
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
        raise BadInputError(_("the file holds no sets; write one a line, such as 2,4,8"))
    if len(rows) > MAX_SETS:
        with on_line(rows[MAX_SETS].line):
            raise BadInputError(_("a file holds at most {limit} sets", limit=MAX_SETS))
    return [_set_in(row) for row in rows]


def _set_in(row: Row) -> tuple[Multiple, ...]:
    with on_line(row.line):
        numbers = [number_in(value) for value in row.values]
    if len(numbers) != 3:
        raise BadInputError(
            plural(
                "line {line} has {count} number, not three",
                "line {line} has {count} numbers, not three",
                len(numbers),
                line=row.line,
                count=spelled(len(numbers)),
            )
        )
    with on_line(row.line):
        return checked_set(numbers)

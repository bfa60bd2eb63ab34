"""`gamesettings.txt`: the four settings of Battleship."""

import re
from pathlib import Path
from typing import NamedTuple

from config.reader import Row, number_in, on_line, read_file, rows_of
from game.battleship.setup import Settings, checked_ship_count, checked_size
from game.errors import BadInputError, located
from game.language import _
from game.messages import quoted, spelled
from game.storage.files import shown

__all__ = ["parse_settings", "read_settings"]

FILE_NAME = "gamesettings.txt"

_SIZE, _HITS, _VISIBLE, _SHIPS = _ORDER = ("grid size", "multiple hits", "visible", "ships")
# Tried in this order, since "Computer Ships Visible" also mentions ships.
_LABELS = {
    _VISIBLE: "visib|show|reveal",
    _HITS: "hit|multi",
    _SHIPS: "(?<!battle)ship|fleet|boat",
    _SIZE: "size|grid|width|board",
}
# "Invisible: true" means the opposite of the setting that it seems to name.
_NEGATION = re.compile(r"invis|hidd?e|single|disab|\b(one|not|non|no).?(hit|vis|multi)")
_SWITCHES = dict.fromkeys(("true", "yes", "on", "t", "y", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "f", "n", "0"), False
)
_LABELLED = re.compile(r"""["']?([^\W\d][^,;:=\t]*)[:=,;\t][\s:=]*+(.*)""")


class _Value(NamedTuple):
    line: int
    text: str


def read_settings(path: Path | str) -> Settings:
    """The file's settings. A refusal names the file, the line and the cause."""
    with located(shown(path)):
        return parse_settings(read_file(Path(path)))


def parse_settings(data: bytes) -> Settings:
    order, rows = _after_headings([pair for row in rows_of(data) for pair in _pairs_in(row)])
    if not rows:
        raise BadInputError(_("the file holds no settings; write a line such as 5,true,false,3"))
    values = _labelled(rows) if _label_and_value(rows[0]) else _in_order(rows, order)
    with on_line(values[_SIZE].line):
        size = checked_size(number_in(values[_SIZE].text))
    multiple_hits, visible = _switch(values[_HITS]), _switch(values[_VISIBLE])
    with on_line(values[_SHIPS].line):
        ships = checked_ship_count(number_in(values[_SHIPS].text), size)
    return Settings(size, multiple_hits, visible, ships)


def _pairs_in(row: Row) -> list[Row]:
    """A line such as `size=5, ships=3` as a row for each setting; any other line as it is."""
    pairs = [Row(row.line, cell) for cell in row.cells]
    return pairs if all(map(_label_and_value, pairs)) else [row]


def _after_headings(rows: list[Row]) -> tuple[tuple[str, ...], list[Row]]:
    """The order of the columns, which a header row may change, and the rows of values."""
    order: tuple[str, ...] = _ORDER
    for index, row in enumerate(rows):
        has_switch = any(cell.lower() in _SWITCHES for cell in row.cells)
        if _label_and_value(row) or has_switch or not row.is_heading:
            return order, rows[index:]
        order = _column_order(row) or order
    return order, []


def _column_order(header: Row) -> tuple[str, ...] | None:
    """None for a title, or for a header that says nothing against the usual order."""
    labels = header.cells if len(header.cells) > 1 else header.values
    if len(labels) != len(_ORDER):
        return None
    named = tuple(_setting_named(label) or "" for label in labels)
    if sorted(named) == sorted(_ORDER):
        return named
    moved = any(name not in ("", usual) for name, usual in zip(named, _ORDER, strict=True))
    if len(header.cells) > 1 and (moved or _NEGATION.search(header.text.lower())):
        raise BadInputError(
            _(
                "line {line}: this header is unclear; the columns are {columns}",
                line=header.line,
                columns=", ".join(_ORDER),
            )
        )
    return None


def _setting_named(label: str) -> str | None:
    if _NEGATION.search(label.lower()):
        return None
    return next((name for name, words in _LABELS.items() if re.search(words, label.lower())), None)


def _label_and_value(row: Row) -> tuple[str, str] | None:
    found = _LABELLED.fullmatch(row.text)
    if not found:
        return None
    name, values = _setting_named(found[1]), Row(row.line, found[2]).values
    return (name, values[0]) if name and len(values) == 1 else None


def _labelled(rows: list[Row]) -> dict[str, _Value]:
    values: dict[str, _Value] = {}
    for row in rows:
        pair = _label_and_value(row)
        if not pair:
            raise BadInputError(
                _(
                    "line {line}: {text} is not a setting and a value",
                    line=row.line,
                    text=quoted(row.text),
                )
            )
        if pair[0] in values:
            raise BadInputError(
                _("line {line} gives '{setting}' a second time", line=row.line, setting=pair[0])
            )
        values[pair[0]] = _Value(row.line, pair[1])
    for name in _ORDER:
        if name not in values:
            raise BadInputError(
                _(
                    "line {line}: the file ends without '{setting}'",
                    line=rows[-1].line,
                    setting=name,
                )
            )
    return values


def _in_order(rows: list[Row], order: tuple[str, ...]) -> dict[str, _Value]:
    if all(len(row.values) == 1 for row in rows):
        values, others = [_Value(row.line, row.values[0]) for row in rows], []
    else:
        values, others = [_Value(rows[0].line, text) for text in rows[0].values], rows[1:]
    if len(values) != len(order):
        found = spelled(len(values))
        raise BadInputError(
            _("line {line}: four values expected, {count} found", line=values[-1].line, count=found)
        )
    for row in others:
        if row.values != rows[0].values:
            raise BadInputError(
                _("line {line} is a second line of settings; keep only one", line=row.line)
            )
    return dict(zip(order, values, strict=True))


def _switch(value: _Value) -> bool:
    if value.text.lower() not in _SWITCHES:
        raise BadInputError(
            _(
                "line {line}: {text} is neither true nor false",
                line=value.line,
                text=quoted(value.text),
            )
        )
    return _SWITCHES[value.text.lower()]

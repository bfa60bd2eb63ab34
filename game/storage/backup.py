"""One file that holds all progress, and takes it to another device. See docs/files.md."""

import json
import re
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from game.errors import BadInputError, located
from game.language import _, plural
from game.progress import ledger, queries
from game.progress.facts import Fact, travels
from game.progress.spelling import compact, fact_from, spelled
from game.storage import copies, files
from game.storage.files import read_limited, shown
from game.storage.store import Store
from game.work import Work

FORMAT = 2
MAX_BYTES = 128 * 1024 * 1024
SIGNATURE = "split-and-sink backup"
"""The first key of its JSON."""

_LIMIT = "128 MiB"
_SQLITE = b"SQLite format 3\0"

# Parsed whole, a wrong file takes twenty times its size. So it is parsed a row at a time.
_VALUE = rb'\s*+(?:"(?:[^"\\]++|\\.)*+"|[\w.+-]{1,30}+)\s*+'
_PART = re.compile(
    rb'(?P<gap>[\s,{}\]]*+(?:\[(?=\s*+[\[\]])[\s,{}\]]*+)?)(?:"(?P<key>[\w -]{1,30})"\s*+:'
    rb"(?P<value>[\s\w.\"]{1,80}+(?=,))?|(?P<row>\[(?:%b,){0,30}+%b\])|\Z)" % (_VALUE, _VALUE)
)
_LONGEST_ROW = 20 * 1024 * 1024


def back_up(store: Store) -> Work[tuple[str, str]]:
    """A name for the file, and its text."""
    text = yield from store.read_whole(lambda db: text_of(ledger.since(db)))
    return _file_name(), text


def write(path: Path, db: sqlite3.Connection) -> Path:
    """`db` is a copy. It takes in the backup that is there, so that all of that is kept too."""
    try:
        path = path / _file_name() if path.is_dir() else path
        if path.exists() and not (path.is_file() and path.stat().st_size == 0):
            _take_in(path, db)
        return files.write(path, text_of(ledger.since(db)), replaces=is_backup).path
    except OSError as error:
        with located(shown(path)):
            raise BadInputError(_("cannot be written ({cause})", cause=error.strerror)) from None


def _take_in(path: Path, db: sqlite3.Connection) -> None:
    if not is_backup(_beginning_of(path)):
        with located(shown(path)):
            raise BadInputError(
                _("this is not a backup, so it is left as it is; give another name")
            )
    try:
        ledger.add(db, facts_in(path))
    except BadInputError as error:
        raise BadInputError(_("{problem}. It is left as it is", problem=error)) from None


def _file_name() -> str:
    return f"split-and-sink-backup-{time.strftime('%Y%m%d-%H%M%S')}.json"


def text_of(facts: Iterable[Fact]) -> str:
    lines = [spelled(fact) for fact in facts if travels(fact)]
    digest = sha256(f'{{"facts":[{",".join(lines)}]}}'.encode()).hexdigest()
    rows = ",\n".join(lines)
    text = f'{{"{SIGNATURE}":{FORMAT},"sha256":"{digest}","facts":[\n{rows}\n]}}\n'
    if len(text) > MAX_BYTES:
        raise BadInputError(_("the file is larger than the limit of {limit}", limit=_LIMIT))
    return text


def restore(store: Store, path: Path) -> Work[str]:
    """Merge a backup into what is stored, and say what came of it. A refusal changes nothing."""
    news, games = yield from store.transact(partial(_merge, path))
    if games:
        return plural(
            "The backup is restored: {n:,} game is new or further on.",
            "The backup is restored: {n:,} games are new or further on.",
            games,
        )
    if news:
        return _("The backup is restored. It had no new games.")
    return _("Everything in that backup is here already.")


def facts_in(path: Path) -> Iterator[Fact]:
    """A refusal may come as late as the last, so whoever takes them must be able to undo it."""
    with located(shown(path)):
        data = read_limited(path, MAX_BYTES, _LIMIT)
        if not (data.startswith(_SQLITE) or is_backup(data)):
            raise copies.no_backup()
        try:
            facts = copies.facts_in_file(path) if data.startswith(_SQLITE) else _in_json(data)
            yield from filter(travels, facts)
        except BadInputError:
            raise
        except (ValueError, TypeError, LookupError, OverflowError, sqlite3.Error):
            raise _damaged() from None


def is_backup(data: bytes) -> bool:
    """Told from its beginning, so that one which was cut short is known for what it was."""
    return f'"{SIGNATURE}"'.encode() in data[:100]


def holds_backup(path: Path) -> bool:
    beginning = _beginning_of(path)
    return beginning.startswith(_SQLITE) or is_backup(beginning)


def _beginning_of(path: Path) -> bytes:
    """Nothing of a file that cannot be read: whoever reads it next will say why."""
    with suppress(OSError):
        if path.is_file():  # opening a pipe would wait for ever
            with path.open("rb") as file:
                return file.read(100)
    return b""


def _merge(path: Path, db: sqlite3.Connection) -> tuple[int, int]:
    before = ledger.cursor(db)
    return ledger.add(db, facts_in(path)), queries.count_games_since(db, before)


def _in_json(data: bytes) -> Iterator[Fact]:
    """Layout 2 has a list of facts. Layout 1 has a database's tables, each under its columns."""
    parts = _parts_of(data)
    if next(parts)[1] > FORMAT:
        raise copies.newer()
    key, version = next(parts)
    if key == "facts":
        yield from (fact_from(row) for _key, row in parts)
        return
    next(parts)  # "tables"
    yield from copies.facts_in_tables(version, _tables_in(parts))


def _tables_in(parts: Iterator[tuple[str, Any]]) -> Iterator[copies.Table]:
    for name, table in groupby(parts, itemgetter(0)):
        rows = (row for _name, row in table if row is not None)
        yield name, next(rows, ()), rows


def _parts_of(data: bytes) -> Iterator[tuple[str, Any]]:
    """Each key with its plain value or None, and then with each row. It checks the digest."""
    digest, stated, key = sha256(b"{"), None, ""
    at = data.find(b"{")
    while at < len(data):
        if not (part := _PART.match(data, at)) or part.end() - at > _LONGEST_ROW:
            raise _damaged()
        at, text = part.end(), part["row"] or part["value"]
        key, value = part["key"].decode() if part["key"] else key, text and json.loads(text)
        if key == "sha256":
            stated, at = value, at + 1
            continue
        if stated:
            written = compact(value) if text else ""
            name = f'"{key}":' if part["key"] else ""
            digest.update(part["gap"].translate(None, b" \t\r\n") + f"{name}{written}".encode())
        if part["key"] or text:
            yield key, value
    if stated != digest.hexdigest():
        raise _damaged()


def _damaged() -> BadInputError:
    return BadInputError(_("this backup is damaged or incomplete"))

"""The facts in a copy of some database, of any schema. Nothing in it is trusted but its rows."""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

from game.errors import BadInputError, NewerFormatError
from game.language import _
from game.progress import ledger
from game.progress.facts import Fact, is_copy_mark
from game.progress.spelling import checked
from game.storage import migrations
from game.storage.schema import VERSION, DamagedError, connect, tables_in, version_of

Table: TypeAlias = tuple[str, Sequence[str], Iterable[Sequence[Any]]]
"""Its name, its columns and its rows."""


def newer() -> BadInputError:
    return NewerFormatError(_("this backup is from a newer version; update the game to restore it"))


def no_backup() -> BadInputError:
    return BadInputError(_("this is not a backup of Split & Sink"))


def facts_in_tables(version: int, tables: Iterable[Table]) -> Iterator[Fact]:
    """Raises `sqlite3.DatabaseError` unless these are that schema's tables and columns."""
    if version > VERSION:
        raise newer()
    with closing(migrations.empty(max(1, version), place="")) as db:  # SQLite's own scratch file
        waiting = tables_in(db)
        with db:
            db.execute("BEGIN")
            for name, columns, rows in tables:
                if name not in waiting or (columns and list(columns) != _columns_of(db, name)):
                    raise DamagedError
                waiting.remove(name)
                if columns:
                    places = ", ".join("?" * len(columns))
                    db.executemany(f"INSERT INTO {name} VALUES ({places})", rows)
        if waiting:
            raise DamagedError
        migrations.migrate(db)
        yield from map(checked, ledger.since(db))


def facts_in_file(path: Path, *, salvage: bool = False) -> Iterator[Fact]:
    """With those in any log that a killed game left. To `salvage` is to take what can be read."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")  # opening a database may write to it
        shutil.copyfile(path, copy)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        with closing(connect(copy)) as file:
            if salvage:  # or SQLite would refuse all of a file that was cut short
                file.execute("PRAGMA writable_schema = ON")
            version, present = version_of(file), tables_in(file)
            if version < 1 or not present & {"Opening", "openings"}:
                raise no_backup()
            wanted = migrations.tables_at(min(version, VERSION))
            read = _what_is_left if salvage else _whole
            tables = (
                read(file, name) if name in present else (name, (), ())
                for name in sorted(wanted if salvage else wanted & present)
            )
            yield from facts_in_tables(version, tables)


def salvaged(path: Path) -> list[Fact]:
    try:
        # Without the mark, the server's copy is asked for what was lost.
        return [fact for fact in facts_in_file(path, salvage=True) if not is_copy_mark(fact)]
    except (OSError, ValueError, sqlite3.Error):
        return []


def _columns_of(db: sqlite3.Connection, table: str) -> list[str]:
    return [column for _index, column, *_rest in db.execute(f"PRAGMA table_info({table})")]


def _whole(file: sqlite3.Connection, name: str) -> Table:
    return name, _columns_of(file, name), file.execute(f"SELECT * FROM {name} ORDER BY rowid")


def _what_is_left(file: sqlite3.Connection, name: str) -> Table:
    """From each end, as far as the damage."""
    rows = {}
    for way in ("ASC", "DESC"):
        with suppress(sqlite3.DatabaseError):
            for number, *row in file.execute(f"SELECT rowid, * FROM {name} ORDER BY rowid {way}"):
                rows[number] = row
    return name, _columns_of(file, name), rows.values()

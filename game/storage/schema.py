"""The database's version, and the ways to open one."""

import sqlite3
from operator import methodcaller
from pathlib import Path

VERSION = 6


class DamagedError(sqlite3.DatabaseError):
    """The file opens, but does not hold this game's tables."""

    def __str__(self) -> str:
        return "its tables are not this game's"


def connect(path: Path | str, *, patience: float = 0.1, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None, uri=uri)
    # Damaged text then fails as one bad record, not as a whole query.
    connection.text_factory = methodcaller("decode", "utf-8", "replace")
    return connection


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def tables_in(db: sqlite3.Connection) -> set[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return {name for (name,) in db.execute(query)}


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    with source:
        # `backup` waits for ever for a lock. A read that is already under way needs none.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(target)

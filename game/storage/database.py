"""The SQLite file, and what is done when it is damaged, too new, or cannot be written."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from game.storage.files import shown

T = TypeVar("T")

FILE_NAME = "split-and-sink.db"
SCHEMA_VERSION = 1

# A record is stored in two parts so that a move rewrites only what a move can change.
_TABLES = {
    "games": """id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL,
        setup TEXT NOT NULL, daily TEXT, status TEXT NOT NULL, moves INTEGER NOT NULL,
        seconds REAL NOT NULL, settled INTEGER NOT NULL, updated INTEGER NOT NULL""",
    "openings": "id INTEGER PRIMARY KEY, json TEXT NOT NULL",
    "progress": "id INTEGER PRIMARY KEY, json TEXT NOT NULL",
    "results": """id INTEGER PRIMARY KEY, game_id INTEGER NOT NULL UNIQUE,
        ended INTEGER NOT NULL, game TEXT NOT NULL, mode TEXT NOT NULL,
        setup TEXT NOT NULL, daily TEXT, won INTEGER NOT NULL, helped INTEGER NOT NULL,
        seconds REAL NOT NULL, score INTEGER NOT NULL, moves INTEGER NOT NULL, hits INTEGER""",
    "options": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
}
_INDEXES = {
    "games_by_status": "games (status, updated)",
    "games_by_mode": "games (game, mode, updated)",
    "daily_games": "games (daily) WHERE daily IS NOT NULL",
    "results_by_setup": "results (game, mode, setup)",
    "daily_results": "results (daily) WHERE daily IS NOT NULL",
}
_BUSY_SECONDS = 2.0


class _DamagedError(sqlite3.DatabaseError):
    """The file opens, but does not hold this game's tables."""


class Database:
    """A connection that always works: when the file cannot be used, it is one in memory."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notices: list[str] = []
        """Problems to tell the player about. The front end empties it."""
        self._failure_reported = False
        self._connection = self._open()

    def run(self, action: Callable[[sqlite3.Connection], T]) -> T | None:
        """Run `action` as one transaction. A failure is reported, and gives None."""
        for _ in range(2):
            try:
                with self._connection:
                    return action(self._connection)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error):
                    self._report_failure(error)
                    break
                self._connection.close()
                self._connection = self._replace_damaged()
        return None

    def close(self) -> None:
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            return self._connect()
        except (OSError, sqlite3.DatabaseError) as error:
            if _is_damage(error):
                return self._replace_damaged()
            self._report_failure(error)
            return self._copy_in_memory()

    def _connect(self) -> sqlite3.Connection:
        connection = _connection_to(self.path)
        try:
            if _version(connection) <= SCHEMA_VERSION:
                _prepare(connection)
                return connection
        except sqlite3.DatabaseError:
            connection.close()
            raise
        connection.close()
        self.notices.append(
            f"{shown(self.path)} was saved by a newer version, so it is left untouched. "
            "Games will not be saved until you update."
        )
        return _in_memory()

    def _replace_damaged(self) -> sqlite3.Connection:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.with_name(f"damaged-{stamp}.db")
        try:
            for suffix in ("-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
            self.notices.append(
                f"The saved games were damaged, and are set aside as {shown(aside)}"
            )
            return self._connect()
        except (OSError, sqlite3.DatabaseError) as error:
            self._report_failure(error)
            return _in_memory()

    def _copy_in_memory(self) -> sqlite3.Connection:
        """What can be read of a file that cannot be written, so that its games still open."""
        memory = _connection_to(":memory:")
        try:
            address = f"{self.path.absolute().as_uri()}?mode=ro&immutable=1"
            with closing(sqlite3.connect(address, uri=True)) as source:
                if _version(source) == SCHEMA_VERSION:
                    source.backup(memory)
            _prepare(memory)
        except sqlite3.DatabaseError:
            memory.close()
            return _in_memory()
        return memory

    def _report_failure(self, error: Exception) -> None:
        if not self._failure_reported:
            self._failure_reported = True
            cause = error.strerror if isinstance(error, OSError) else error
            folder = shown(self.path.parent)
            self.notices.append(f"Cannot save in {folder} ({cause}). You can play on.")


def _connection_to(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level="IMMEDIATE")
    # Damaged text then fails as one bad record, not as a whole query.
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def _in_memory() -> sqlite3.Connection:
    connection = _connection_to(":memory:")
    _prepare(connection)
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _prepare(connection: sqlite3.Connection) -> None:
    _use_write_ahead_log(connection)
    # With the log, a killed process loses no finished move, and a move needs no flush to disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    if _version(connection) == 0:
        tables = [f"CREATE TABLE IF NOT EXISTS {name} ({rest});" for name, rest in _TABLES.items()]
        indexes = [f"CREATE INDEX IF NOT EXISTS {name} ON {on};" for name, on in _INDEXES.items()]
        connection.executescript(
            f"BEGIN IMMEDIATE; {' '.join(tables + indexes)} "
            f"PRAGMA user_version = {SCHEMA_VERSION}; COMMIT;"
        )
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not present >= _TABLES.keys():
        raise _DamagedError


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # This pragma ignores the busy timeout, and two copies may start in the same instant.
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, _DamagedError) or _code(error) in damage

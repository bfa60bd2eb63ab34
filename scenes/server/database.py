"""The rooms on disk, a row for each. A write that returns has survived the server's death."""

import sqlite3
from collections.abc import Container, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic, time
from typing import Any

from game.errors import BadInputError
from game.language import _
from game.rooms.refusals import StorageError
from game.storage.files import shown
from scenes.server.log import log

FILE_NAME = "rooms.db"

_VERSION = 1
_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    name TEXT PRIMARY KEY,
    maker TEXT NOT NULL,
    expires REAL NOT NULL,
    finished INTEGER NOT NULL,
    saved TEXT NOT NULL
);
CREATE INDEX rooms_by_maker ON rooms (maker);
CREATE TABLE clock (ms INTEGER NOT NULL);
INSERT INTO clock VALUES (0);
PRAGMA user_version = {_VERSION};
COMMIT;
"""
_SECONDS_BETWEEN_COMPLAINTS = 60


class RoomDatabase:
    """It holds the file's lock until it is closed. Any later failure is a `StorageError`."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        self._quiet_until = 0.0
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._file = _open(path)
        except OSError as error:
            raise _unusable(path, error.strerror) from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                problem = _("another server is using {file}", file=shown(path))
                raise BadInputError(problem) from None
            raise _unusable(path, error) from None

    def close(self) -> None:
        self._file.close()

    def load(self, name: str) -> str | None:
        query = "SELECT saved FROM rooms WHERE name = ? AND expires > ?"
        rows = self._run(query, name, time())
        return rows[0][0] if rows else None

    def add(self, name: str, maker: str, saved: str, life_seconds: float) -> None:
        """It replaces a room of that name which has expired."""
        statement = "REPLACE INTO rooms VALUES (?, ?, ?, FALSE, ?)"
        self._run(statement, name, maker, time() + life_seconds, saved)

    def update(self, name: str, saved: str, life_seconds: float, *, finished: bool) -> None:
        statement = "UPDATE rooms SET saved = ?, expires = ?, finished = ? WHERE name = ?"
        self._run(statement, saved, time() + life_seconds, finished, name)

    def count(self) -> int:
        return int(self._run("SELECT count(*) FROM rooms")[0][0])

    def count_unfinished(self, maker: str) -> int:
        query = "SELECT count(*) FROM rooms WHERE maker = ? AND NOT finished AND expires > ?"
        return int(self._run(query, maker, time())[0][0])

    def remove_expired(self, but_not: Container[str]) -> None:
        expired = self._run("SELECT name FROM rooms WHERE expires <= ?", time())
        with self._refusing(), self._file:
            self._file.execute("BEGIN")
            unused = (row for row in expired if row[0] not in but_not)
            self._file.executemany("DELETE FROM rooms WHERE name = ?", unused)

    def read_clock(self) -> int:
        return int(self._run("SELECT ms FROM clock")[0][0])

    def write_clock(self, ms: int) -> None:
        self._run("UPDATE clock SET ms = ?", ms)

    def _run(self, statement: str, *values: object) -> list[tuple[Any, ...]]:
        with self._refusing():
            return self._file.execute(statement, values).fetchall()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield None
        except sqlite3.Error as error:
            # The log may be on the same full disk.
            if monotonic() >= self._quiet_until:
                self._quiet_until = monotonic() + _SECONDS_BETWEEN_COMPLAINTS
                log.error("%s cannot be used: %s", FILE_NAME, error)
            raise StorageError from None


def _open(path: Path) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        file = sqlite3.connect(path, timeout=0, isolation_level=None)
        on_failure.callback(file.close)
        file.execute("PRAGMA locking_mode = EXCLUSIVE")
        file.execute("PRAGMA journal_mode = WAL")
        # With the log, a killed process loses no saved move, and none waits for a flush.
        file.execute("PRAGMA synchronous = NORMAL")
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version > _VERSION:
            raise BadInputError(
                _("{file} was saved by a newer version; update the game", file=shown(path))
            )
        if not version:
            file.executescript(_SCHEMA)
        file.execute("SELECT ms FROM clock")  # some other program's file has none
        on_failure.pop_all()
    return file


def _unusable(path: Path, cause: object) -> BadInputError:
    return BadInputError(_("{file} could not be written ({cause}).", file=shown(path), cause=cause))

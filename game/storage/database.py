"""The SQLite file, and what is done when it is locked, damaged, too new, or cannot be written."""

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.errors import BadInputError
from game.language import _
from game.progress import ledger
from game.progress.facts import Fact
from game.storage import migrations, schema
from game.storage.files import make_private, shown

T = TypeVar("T")

FILE_NAME = "split-and-sink.db"

_BUSY_SECONDS = 0.1
_QUIET_LOCK_SECONDS = 3
"""A lock that goes sooner is not worth a word."""
_LOG_PAGES = 2000
"""The log is folded into the file at this size. A save of a large battle adds a dozen pages."""
_UNCHANGING = "mode=ro&immutable=1"
"""The only way to read a file in a folder that cannot be written."""
_OWN_FILES = (f"{FILE_NAME}*", "backup-schema-*.db", "damaged-*.db*", "unsaved-*.json")
_COMPANIONS = ("-wal", "-shm")


class Database:
    """Always answers, and always with every fact written so far. One thread uses it.

    While the file refuses facts they are owed to it, and a copy in memory stands in.
    """

    def __init__(self, folder: Path, notify: Callable[[str], object]) -> None:
        self.path = folder / FILE_NAME
        self.owed: dict[object, Fact] = {}
        self.locked = False
        """Whether the last failure was only a lock, which is likely to go."""
        self.too_new = False
        self._notify = notify
        self._file: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        self._failing_since: float | None = None
        self._reported = False

    @property
    def needs_retry(self) -> bool:
        return self._stand_in is not None and not self.too_new

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        if not (self._file or self._stand_in):
            self.retry()
        while connection := self._stand_in or self._file:
            try:
                return query(connection)
            except sqlite3.DatabaseError as error:
                if connection is self._stand_in:
                    self._report(error)
                    break
                self._fail(error)
        with closing(migrations.empty()) as blank:
            return query(blank)

    def write(self, facts: Iterable[Fact]) -> None:
        """All or none of them reach the file, now or later."""
        facts = self.read(partial(ledger.stamped, facts=list(facts)))
        self._owe(facts)
        if self._stand_in:
            self._apply_to_stand_in(self._stand_in, facts)
        else:
            self.retry()

    def transact(self, action: Callable[[sqlite3.Connection], T]) -> T:
        """Change the file now and wholly, or else refuse: this is never owed."""
        self.retry()
        self.require_known_version()
        cause: object = _("it cannot be written just now")
        if self._file and not self._stand_in:
            try:
                with self._file:
                    self._file.execute("BEGIN IMMEDIATE")
                    return action(self._file)
            except sqlite3.DatabaseError as error:
                cause = error
        raise BadInputError(
            _("{file} is left as it was ({cause})", file=shown(self.path), cause=cause)
        )

    def require_known_version(self) -> None:
        if self.too_new:
            raise too_new(self.path)

    def retry(self) -> None:
        if self.too_new:
            return
        try:
            if self._file and schema.version_of(self._file) != schema.VERSION:
                self._close_file()  # another version has been at it
            self._file = self._file or self._open()
            if self._file and self.owed:
                _apply(self._file, self.owed.values())
        except (OSError, sqlite3.DatabaseError) as error:
            self._fail(error)
            return
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = migrations.empty() if self.too_new else None
        if self._stand_in:
            self._apply_to_stand_in(self._stand_in, self.owed.values())
        else:
            self.owed, self._failing_since = {}, None
            # The next lock is news; a disk that is nearly full is not.
            self._reported &= not self.locked

    def close(self) -> None:
        for connection in filter(None, (self._file, self._stand_in)):
            connection.close()

    def _owe(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            if ledger.outranks(fact, self.owed.setdefault((type(fact), fact.key), fact)):
                self.owed[type(fact), fact.key] = fact

    def _close_file(self) -> None:
        if self._file:
            self._file.close()
            self._file = None

    def _open(self) -> sqlite3.Connection | None:
        self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            self.path.touch(0o600, exist_ok=False)
        # They hold the seats' tokens. An earlier version left them for all to read.
        make_private(path for name in _OWN_FILES for path in self.path.parent.glob(name))
        # SQLite gives these the file's permissions as it makes them, and never again.
        for suffix in _COMPANIONS:
            with suppress(OSError):
                shutil.copymode(self.path, f"{self.path}{suffix}")
        connection = schema.connect(self.path, patience=_BUSY_SECONDS)
        try:
            if schema.version_of(connection) <= schema.VERSION:
                connection.execute("PRAGMA journal_mode = WAL")
                # Each commit is synced, so that not even a power cut loses a saved move.
                connection.execute("PRAGMA synchronous = FULL")
                connection.execute("PRAGMA fullfsync = ON")
                connection.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES}")
                migrations.migrate(connection, self.path)
                return connection
        except (OSError, sqlite3.DatabaseError):
            connection.close()
            raise
        connection.close()
        self.too_new = True
        self._notify(
            _(
                "{file} was saved by a newer version, so it is left untouched. "
                "Games will not be saved until you update.",
                file=shown(self.path),
            )
        )
        return None

    def _fail(self, error: Exception) -> None:
        damaged = _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        if (damaged or isinstance(error, schema.DamagedError)) and self._set_aside():
            self.retry()
            return
        if _code(error) == sqlite3.SQLITE_READONLY:
            self._close_file()  # a connection stays read-only, whatever becomes of the file
        self.locked = _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
        self._failing_since = self._failing_since or time.monotonic()
        if not self.locked or time.monotonic() - self._failing_since > _QUIET_LOCK_SECONDS:
            self._report(error)
        if not self._stand_in:
            self._stand_in = self._copy_in_memory(error)
            self._apply_to_stand_in(self._stand_in, self.owed.values())

    def _apply_to_stand_in(self, stand_in: sqlite3.Connection, facts: Iterable[Fact]) -> None:
        try:
            _apply(stand_in, facts)
        except sqlite3.DatabaseError:  # the copy has the file's fault too
            stand_in.close()
            self._stand_in = migrations.empty()
            _apply(self._stand_in, self.owed.values())

    def _set_aside(self) -> bool:
        """What can still be read of it is owed to the new file."""
        from game.storage import copies  # most starts need no scratch folder

        self._close_file()
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.with_name(f"damaged-{stamp}.db")
        try:
            for suffix in _COMPANIONS:
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
            self.path.rename(aside)
        except OSError:
            return False
        self._notify(
            _("The saved games were damaged, and are set aside as {file}", file=shown(aside))
        )
        self._owe(copies.salvaged(aside))
        return True

    def _copy_in_memory(self, error: Exception) -> sqlite3.Connection:
        """What can be read of the file, so that its games still open."""
        try:
            return in_memory(self.path)
        except (OSError, sqlite3.DatabaseError):
            self._report(error)  # what is shown may now be out of date
            return migrations.empty()

    def _report(self, error: Exception) -> None:
        if not self._reported:
            self._reported = True
            self._notify(
                _(
                    "Cannot save in {folder} ({cause}). You can play on.",
                    folder=shown(self.path.parent),
                    cause=error.strerror if isinstance(error, OSError) else error,
                )
            )


def too_new(path: Path) -> BadInputError:
    return BadInputError(
        _("{file} was saved by a newer version; update the game", file=shown(path))
    )


def in_memory(path: Path, way: str = "mode=ro") -> sqlite3.Connection:
    """A copy of the file, brought up to date. The file is left as it is."""
    memory, address = schema.connect(":memory:"), f"{path.absolute().as_uri()}?{way}"
    try:
        with closing(schema.connect(address, patience=_QUIET_LOCK_SECONDS, uri=True)) as file:
            schema.copy(file, memory)
        if schema.version_of(memory) <= schema.VERSION:
            migrations.migrate(memory)
    except (OSError, sqlite3.DatabaseError):
        memory.close()
        if way == _UNCHANGING:
            raise
        return in_memory(path, _UNCHANGING)
    return memory


def _apply(connection: sqlite3.Connection, facts: Iterable[Fact]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        ledger.add(connection, facts)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF

"""Works an SQLite file from a thread of its own. Writes that wait together share one sync."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any, TypeAlias, TypeVar

from game.errors import MoveError
from game.rooms.refusals import StorageError
from scenes.server.database_file import (
    DamageError,
    FileKind,
    check,
    damage_advice,
    is_damage,
    open_file,
)
from scenes.server.log import log

T = TypeVar("T")
_Write: TypeAlias = Callable[[sqlite3.Connection], object]

_SECONDS_BETWEEN_COMPLAINTS = 60


class Disk:
    """Once it is open, any failure is a `StorageError`."""

    def __init__(self, folder: Path, kind: FileKind) -> None:
        self.trouble = ""
        """Why nothing can be saved, and what to do. A write that succeeds clears it."""
        self.on_trouble: Callable[[bool], object] = lambda failing: None
        path = folder / kind.name
        self._path, self._file = path, open_file(path, kind)
        self._last_seen = path.stat()
        self._thread = ThreadPoolExecutor(1, path.name)
        self._waiting: list[_Write] = []
        self._next_commit: Future[None] = _pending()
        self._committer: asyncio.Task[None] | None = None
        self._damaged, self._quiet_until = False, 0.0

    async def close(self) -> None:
        if self._committer:
            await self._committer
        self._thread.shutdown()
        self._file.close()

    async def read(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        return await self._on_thread(lambda: self._file.execute(query, values).fetchall())

    async def write(self, statement: str, *values: object) -> None:
        await asyncio.wrap_future(self.start_writing(statement, *values))

    def start_writing(self, statement: str, *values: object) -> Future[None]:
        """Once it is done, the change would survive a power cut."""
        return self._enqueue(lambda file: file.execute(statement, values))

    async def transact(self, action: Callable[[sqlite3.Connection], T]) -> T:
        """As `write`, for work that reads too. If it raises a `MoveError`, it changes nothing."""
        outcome: Future[T] = Future()

        def attempt(file: sqlite3.Connection) -> None:
            file.execute("SAVEPOINT attempt")
            try:
                outcome.set_result(action(file))
            except MoveError as error:
                outcome.set_exception(error)
                file.execute("ROLLBACK TO attempt")
            file.execute("RELEASE attempt")

        await asyncio.wrap_future(self._enqueue(attempt))
        return outcome.result()

    async def leave_no_trace(self) -> None:
        """What has been deleted is overwritten in the file, but would linger in its log."""
        await self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    def _enqueue(self, write: _Write) -> Future[None]:
        self._waiting.append(write)
        if not self._committer or self._committer.done():
            self._committer = asyncio.create_task(self._commit_the_waiting())
        return self._next_commit

    async def check(self) -> None:
        """Look for damage in what no room has needed lately."""
        await self._on_thread(lambda: check(self._file))

    async def _commit_the_waiting(self) -> None:
        while self._waiting:
            writes, commit = self._waiting, self._next_commit
            self._waiting, self._next_commit = [], _pending()
            try:
                if self._damaged:
                    raise StorageError
                await self._on_thread(partial(self._commit, writes))
            except StorageError as error:
                commit.set_exception(error)
            else:
                if self.trouble and not self._damaged:
                    self._set_trouble("")
                commit.set_result(None)

    def _commit(self, writes: list[_Write]) -> None:
        self._require_same_file()
        with self._file:
            self._file.execute("BEGIN")
            for write in writes:
                write(self._file)

    def _require_same_file(self) -> None:
        """SQLite would go on confirming changes that the next server cannot find."""
        try:
            now = self._path.stat()
        except OSError as error:
            raise DamageError(error.strerror) from None
        if now.st_ino != self._last_seen.st_ino or now.st_size < self._last_seen.st_size:
            raise DamageError("replaced or cut short while in use")
        self._last_seen = now

    async def _on_thread(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except sqlite3.Error as error:
            if not self._damaged:
                self._note(error)
            raise StorageError from None

    def _note(self, error: sqlite3.Error) -> None:
        name, self._damaged = self._path.name, is_damage(error)
        self._set_trouble(
            damage_advice(name, error)
            if self._damaged
            else f"{name} cannot be used ({error}). Make space on its disk, or mend that disk."
        )
        # The log may be on the same full disk.
        if self._damaged or monotonic() >= self._quiet_until:
            self._quiet_until = monotonic() + _SECONDS_BETWEEN_COMPLAINTS
            log.error("%s", self.trouble)

    def _set_trouble(self, trouble: str) -> None:
        self.trouble = trouble
        self.on_trouble(bool(trouble))


def _pending() -> Future[None]:
    """Marked as running, so that no one of those who share it can cancel it."""
    future: Future[None] = Future()
    future.set_running_or_notify_cancel()
    return future

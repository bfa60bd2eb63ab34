"""The way to the database. A thread of its own does the waiting, so that no caller has to."""

import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from sqlite3 import Connection
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.storage import unsaved
from game.storage.changes import Change
from game.storage.database import Database
from game.work import Task, Work, finish

T = TypeVar("T")
P = ParamSpec("P")

_RETRY_SECONDS = 0.3
PATIENCE_AT_EXIT = 10.0


class Store:
    """Jobs are done in order, so a read sees every write before it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: deque[str] = deque()
        """Problems to tell the player about. The front end takes them out."""
        self._database = Database(folder, self.notices.append)
        self._tasks: SimpleQueue[Task[Any] | None] = SimpleQueue()
        self._unwatched: deque[Task[Any]] = deque()
        self._taken_in: list[Path] = []
        self._kept: bool | None = None
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        self._unwatched.append(self.run(self._take_in_unsaved))

    def run(self, action: Callable[[], T]) -> Task[T]:
        """Do something in turn. It is done before the program exits, waited for or not."""
        task = Task(action)
        self._tasks.put(task)
        return task

    def ask(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Task[T]:
        return self.run(lambda: self._database.read(lambda db: query(db, *args, **kwargs)))

    def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Work[T]:
        return self.ask(query, *args, **kwargs).answer()

    def write(self, *changes: Change) -> None:
        self._raise_errors()
        self._unwatched.append(self.run(lambda: self._database.write(changes)))

    def take_notices(self) -> list[str]:
        return [self.notices.popleft() for _ in range(len(self.notices))]

    def flush(self) -> None:
        """Wait until every write so far has been tried."""
        finish(self.run(lambda: None).answer())
        self._raise_errors()

    def close(self) -> bool:
        """Save what is still owed, and say whether everything was kept."""
        if self._kept is None:
            last = self.run(self._close)
            self._tasks.put(None)
            self._thread.join()
            self._kept = finish(last.answer())
            self._raise_errors()
        return self._kept

    def _raise_errors(self) -> None:
        """Nobody waits for a write, so a fault in one would otherwise pass unseen."""
        while self._unwatched and self._unwatched[0].done:
            finish(self._unwatched.popleft().answer())

    def _serve(self) -> None:
        due = 0.0
        while True:
            failing = self._database.needs_retry
            try:
                task = self._tasks.get(timeout=max(0, due - time.monotonic()) if failing else None)
            except Empty:
                task = Task(self._database.retry)
                self._unwatched.append(task)
                failing = False
            if task is None:
                return
            task.run()
            if not failing:
                due = time.monotonic() + _RETRY_SECONDS
            if self._taken_in and not self._database.owed:
                self._forget_unsaved()

    def _take_in_unsaved(self) -> None:
        waiting = unsaved.waiting(self.folder)
        self._taken_in = list(waiting)
        self._database.write(change for changes in waiting.values() for change in changes)

    def _forget_unsaved(self) -> None:
        while self._taken_in:
            with suppress(OSError):
                self._taken_in.pop().unlink()

    def _close(self) -> bool:
        database, deadline, put_by = self._database, time.monotonic() + PATIENCE_AT_EXIT, None
        if database.owed:
            database.retry()
        if database.owed and not database.too_new:
            # Before waiting for a lock, since the player may not.
            put_by = unsaved.put_by(self.folder, database.owed.values())
            if put_by:
                self._forget_unsaved()
                self._taken_in = [put_by]
            while database.owed and database.locked and time.monotonic() < deadline:
                time.sleep(0.02)
                database.retry()
        database.close()
        return bool(put_by) or not database.owed

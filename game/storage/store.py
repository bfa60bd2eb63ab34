"""The way to all that is kept on disk. Given an executor, it keeps no caller waiting."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Concatenate, ParamSpec, TypeVar

from game.progress import ledger
from game.progress.facts import Fact
from game.storage import unsaved
from game.storage.database import Database
from game.storage.files import Delivery, Outbox, into_folders
from game.work import InlineExecutor, Work, result_of

T = TypeVar("T")
P = ParamSpec("P")

RETRY_SECONDS = 0.3
PATIENCE_AT_EXIT = 10.0
_DRAFT_SECONDS = 3600
"""No copy that is alive takes as long to write a file."""


class Store:
    """Calls are made in order, so a read sees every write before it."""

    def __init__(
        self, folder: Path, outbox: Outbox | None = None, executor: Executor | None = None
    ) -> None:
        """`outbox` takes the player's own files. `executor` must make one call at a time."""
        self.folder = folder
        self.outbox = outbox or into_folders(folder)
        self.notices: deque[str] = deque()
        """Problems to tell the player about. The front end takes them out."""
        self.give_damaged: Callable[[], object] | None = None
        """Hands the player a damaged database, where they cannot get at it themselves."""
        self.on_write: Callable[[], object] = lambda: None
        """Called by `write` and `update`, on their caller's thread."""
        self._executor = executor or InlineExecutor()
        self._database = self._new_database()
        self._unwatched: deque[Future[None]] = deque()
        self._taken_in: list[Path] = []
        self._next_try = 0.0
        self._kept: bool | None = None
        self._unwatched.append(self.run(self._take_in_unsaved))

    @property
    def failing(self) -> bool:
        """Whether the file is refusing facts that it may yet take."""
        return self._database.needs_retry

    def run(self, action: Callable[[], T]) -> Future[T]:
        """Do something in turn. It is done before the store closes, waited for or not."""
        return self._executor.submit(action)

    def ask(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Future[T]:
        return self.run(lambda: self._database.read(lambda db: query(db, *args, **kwargs)))

    def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Work[T]:
        return result_of(self.ask(query, *args, **kwargs))

    def write(self, *facts: Fact) -> None:
        if facts:
            self._change(partial(self._database.write, facts))

    def update(self, decide: Callable[[Connection], Iterable[Fact]]) -> None:
        """Write facts that depend on what is stored, with no other call in between."""
        self._change(lambda: self._database.write(self._database.read(decide)))

    def read_whole(self, query: Callable[[Connection], T]) -> Work[T]:
        """As `read`, but refused where the file is a newer version's, and so cannot be read."""

        def read() -> T:
            answer = self._database.read(query)
            self._database.require_known_version()
            return answer

        return result_of(self.run(read))

    def transact(self, action: Callable[[Connection], T]) -> Work[T]:
        """A change too large to wait in memory. If the file will not take it, it is refused."""
        return result_of(self.run(partial(self._database.transact, action)))

    def join(self, facts: list[Fact], lines: list[str]) -> Work[range]:
        """Gives the arrivals of those that were news. A page keeps the `lines` that spell them."""

        def add(db: Connection) -> range:
            first = ledger.cursor(db) + 1
            return range(first, first + ledger.add(db, facts))

        return self.transact(add)

    def deliver(self, name: str, text: str) -> Work[Delivery]:
        return result_of(self.run(partial(self.outbox, name, text)))

    def keep_trying(self) -> None:
        """Offer the file what it refused, if it is time to. Every write does so too."""
        if self.failing and time.monotonic() >= self._next_try:
            self._next_try = time.monotonic() + RETRY_SECONDS
            self._unwatched.append(self.run(self._retry))

    def take_notices(self) -> list[str]:
        return [self.notices.popleft() for _ in range(len(self.notices))]

    def settled(self) -> Work[None]:
        """Waits until every write so far is kept, or has been refused."""
        return result_of(self.run(lambda: None))

    def flush(self) -> None:
        """Wait until every write so far has been tried."""
        self.run(lambda: None).result()
        self._raise_errors()

    def close(self) -> bool:
        """Save what is still owed, and say whether everything was kept."""
        if self._kept is None:
            self._kept = self.run(self._close).result()
            self._raise_errors()
        return self._kept

    def _new_database(self) -> Database:
        return Database(self.folder, self.notices.append)

    def _change(self, action: Callable[[], None]) -> None:
        self._raise_errors()
        self.keep_trying()
        self._unwatched.append(self.run(action))
        self.on_write()

    def _raise_errors(self) -> None:
        """Nobody waits for a write, so a fault in one would otherwise pass unseen."""
        while self._unwatched and self._unwatched[0].done():
            self._unwatched.popleft().result()

    def _take_in_unsaved(self) -> None:
        with suppress(OSError):
            for draft in self.folder.glob(".unsaved-*.tmp"):
                if time.time() - draft.stat().st_mtime > _DRAFT_SECONDS:
                    draft.unlink()
        waiting = self._database.read(partial(unsaved.waiting, folder=self.folder))
        self._taken_in = list(waiting)
        self._database.write(fact for facts in waiting.values() for fact in facts)
        if not self._database.owed:
            self._forget_unsaved()

    def _retry(self) -> None:
        self._database.retry()
        if not self._database.owed:
            self._forget_unsaved()

    def _forget_unsaved(self) -> None:
        while self._taken_in:
            with suppress(OSError):
                self._taken_in.pop().unlink()

    def _close(self) -> bool:
        database, deadline, file = self._database, time.monotonic() + PATIENCE_AT_EXIT, None
        if database.owed:
            self._retry()
        if database.owed and not database.too_new:
            # Before waiting for a lock, since the player may not.
            file = unsaved.write(self.folder, database.owed.values())
            if file:
                self._forget_unsaved()
                self._taken_in = [file]
            while database.owed and database.locked and time.monotonic() < deadline:
                time.sleep(0.02)
                self._retry()
        database.close()
        return bool(file) or not database.owed

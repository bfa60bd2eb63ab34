"""A store whose database lives in memory, and trades its facts with the browser's storage.

Every tab has its own copy, and all of them join theirs there. `saves.js` is the other half.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing
from itertools import groupby, islice, takewhile
from pathlib import Path
from typing import TypeAlias

from game.errors import BadInputError, NewerFormatError
from game.language import _
from game.progress import ledger
from game.progress.facts import Fact, is_copy_mark, travels
from game.progress.spelling import fact_from, spelled
from game.storage import migrations, schema
from game.storage.database import FILE_NAME, Database
from game.storage.files import Outbox
from game.storage.store import Store
from game.work import Work, result_of
from scenes.hosts.browser.bridge import Bytes

_Entry: TypeAlias = tuple[str | None, str]
"""A key, under which a later fact replaces it, and its lines."""

_AT_ONCE = 200
_BUNDLE_FROM = 30
"""No move makes so many facts."""


class _Mirror(Database):
    """It has one user and need not last, so it has neither a log nor locks.

    A snapshot is used where it lies, as a file, which spares a start the copying. Without one there
    is no file, since Emscripten copies a file whole as it grows, and ten years may be on their way.
    """

    def _open(self) -> sqlite3.Connection:
        connection = schema.connect(self.path if self.path.exists() else ":memory:")
        for setting in ("locking_mode = EXCLUSIVE", "journal_mode = MEMORY", "synchronous = OFF"):
            connection.execute(f"PRAGMA {setting}")
        migrations.migrate(connection)
        return connection

    def _fail(self, error: Exception) -> None:
        """A snapshot is checked first, and there is no disk, so this is the game's own fault."""
        raise error


class TabStore(Store):
    def __init__(self, folder: Path, outbox: Outbox) -> None:
        """A snapshot in the folder only spares reading every fact, so a poor one is passed over."""
        path = folder / FILE_NAME
        self.has_snapshot = path.exists() and _is_current(path)
        if not self.has_snapshot:
            path.unlink(missing_ok=True)
        super().__init__(folder, outbox)
        self._kept_to = self._offered_to = self._cursor
        """The cursor up to which the browser's storage is known to hold this tab's facts."""
        self._noticed = self._changes
        self._crossed_at = 0
        """The cursor when other tabs' facts last came in while some of its own were yet to go."""
        self._theirs: set[str] = set()
        """The lines that came in then, which need not go back."""
        self._as_they_came: dict[int, list[str]] = {}
        """Runs of arrivals that need not be read and spelled again, by the cursor before each."""
        self._complained = self._outdated = False
        self._settling: Future[None] | None = None

    @property
    def _cursor(self) -> int:
        return self._database.read(ledger.cursor)

    @property
    def _changes(self) -> int:
        """It takes no query, so it can be asked in every frame."""
        return self._database.read(lambda db: db.total_changes)

    @property
    def _may_bundle(self) -> bool:
        """A sound copy of a save that was set aside must replace it, under its key."""
        return not self._database.read(ledger.has_set_aside)

    @property
    def all_kept(self) -> bool:
        return self._kept_to == self._cursor

    def has_changed(self) -> bool:
        """Since this was last asked."""
        before, self._noticed = self._noticed, self._changes
        return before != self._noticed

    def settled(self) -> Work[None]:
        if not (self.all_kept or self._complained):
            self._settling = self._settling or Future()
            yield from result_of(self._settling)

    def join(self, facts: list[Fact], lines: list[str]) -> Work[range]:
        arrivals = yield from super().join(facts, lines)
        if (
            len(arrivals) == len(lines) >= _BUNDLE_FROM
            and self._may_bundle
            and not self._complained
        ):
            self._as_they_came[arrivals.start - 1] = lines
        return arrivals

    def take_in(self, lines: str) -> bool:
        """Facts from the browser's storage. Says whether any was news."""
        all_kept, before = self.all_kept, self._cursor
        facts = filter(None, map(self._fact_in, lines.split("\n")))
        if all_kept:
            self._database.write(facts)
            self._kept_to, self._noticed = self._cursor, self._changes
        else:
            # This tab and the storage now differ in their order, so a mark would vouch for facts
            # that it never followed. Without one, the server is only sent a little again.
            self._database.write(fact for fact in facts if not is_copy_mark(fact))
            self._crossed_at = self._cursor
            self._theirs.update(lines.split("\n"))
            self._as_they_came.clear()  # the other tab may have fetched the same
        return self._cursor > before

    def take_in_older(self, database: Bytes, known_to_be_damaged: bool) -> bool:
        """What can be read of a database that version 1.2 kept. Says whether that was all."""
        from game.storage import copies

        path = self.folder / "older"
        path.write_bytes(database.to_bytes())
        try:
            self._database.write(copies.facts_in_file(path))
        except (BadInputError, sqlite3.Error):
            self._database.write(copies.salvaged(path))
            if not known_to_be_damaged:
                self.notices.append(
                    _("Some saved games were damaged. The rest are here, and Options has the file.")
                )
            return False
        finally:
            path.unlink()
        return True

    def offer(self, afresh: bool) -> str:
        """As JSON: a frame's worth of what the storage may lack, and whether there is more."""
        start, end = self._kept_to if afresh else self._offered_to, self._cursor
        lines: list[str] = []
        while run := self._as_they_came.pop(start + len(lines), None):
            lines += run
        entries: list[_Entry]
        if lines:
            self._offered_to, entries = start + len(lines), [(None, "\n".join(lines))]
        else:
            entries = list(self._read_on_from(start, until=next(iter(self._as_they_came), end)))
        return json.dumps([entries, self._offered_to < end])

    def _read_on_from(self, start: int, until: int) -> Iterator[_Entry]:
        def some(db: sqlite3.Connection) -> list[tuple[int, Fact]]:
            arrivals = takewhile(lambda each: each[0] <= until, ledger.arrivals_since(db, start))
            return list(islice(arrivals, _AT_ONCE))

        found = self._database.read(some)
        self._offered_to = found[-1][0] if len(found) == _AT_ONCE else until
        facts = [fact for at, fact in found if at > self._crossed_at or not is_copy_mark(fact)]
        ours = [(fact, line) for fact in facts if (line := spelled(fact)) not in self._theirs]
        return _entries_of(ours, bundled=self._may_bundle)

    def write_snapshot(self) -> bool:
        """Into its folder. It is refused unless it holds just what the storage does."""
        whole = self.all_kept and not self._outdated
        if whole and not self.has_snapshot:
            self._database.path.write_bytes(self._database.read(sqlite3.Connection.serialize))
        return whole

    def on_kept(self) -> None:
        self._kept_to, self._complained = max(self._kept_to, self._offered_to), False
        self._theirs.clear()
        if self.all_kept:
            self._settle()

    def on_erased(self) -> None:
        self._kept_to = self._offered_to = 0
        self._theirs.clear()

    def on_refused(self, full: bool) -> None:
        self._settle()
        if not self._complained:
            self._complained = True
            self.notices.append(
                _("This browser's storage is full, so games are not saved. You can play on.")
                if full
                else _("This browser refuses storage, so games are not saved. You can play on.")
            )

    def _new_database(self) -> Database:
        return _Mirror(self.folder, self.notices.append)

    def _settle(self) -> None:
        settling, self._settling = self._settling, None
        if settling:
            settling.set_result(None)

    def _fact_in(self, line: str) -> Fact | None:
        """One that cannot be read here stays in the storage."""
        try:
            return fact_from(json.loads(line))
        except NewerFormatError:
            if not self._outdated:
                self.notices.append(_("Some progress is from a newer version. Reload to see it."))
            self._outdated = True
        except (ValueError, TypeError):
            pass
        return None


def _entries_of(facts: Iterable[tuple[Fact, str]], *, bundled: bool) -> Iterator[_Entry]:
    """IndexedDB is slow by the entry, so a backup or a server's copy goes in bundles with no key.

    What stays on this device never does: a secret that has been replaced must be gone.
    """
    for is_progress, run in groupby(facts, lambda pair: travels(pair[0])):
        some = list(run)
        if bundled and is_progress and len(some) >= _BUNDLE_FROM:
            yield None, "\n".join(line for _fact, line in some)
        else:
            yield from ((ledger.key_of(type(fact), fact.key), line) for fact, line in some)


def _is_current(path: Path) -> bool:
    try:
        with closing(schema.connect(path)) as db:
            return schema.version_of(db) == schema.VERSION and schema.tables_in(db) == ledger.TABLES
    except sqlite3.DatabaseError:
        return False

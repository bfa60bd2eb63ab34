"""A store whose database lives in memory, and is copied whole into the browser's storage.

Every tab has its own copy. One that finds that another has saved since takes that tab's database,
and makes its own latest changes again in it. `saves.js` does so within one transaction.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, TypeVar

from game.language import _
from game.storage.changes import Change
from game.storage.database import FILE_NAME, Database
from game.storage.files import Outbox
from game.storage.store import Store
from game.work import Work, result_of

T = TypeVar("T")

_DAMAGED = "damaged-"


class _Journal(NamedTuple):
    changes: dict[object, Change]
    transactions: list[Callable[[Connection], object]]

    def without(self, kept: "_Journal") -> "_Journal":
        changes = {k: new for k, new in self.changes.items() if kept.changes.get(k) is not new}
        return _Journal(changes, self.transactions[len(kept.transactions) :])


class TabStore(Store):
    def __init__(self, folder: Path, outbox: Outbox, stored: bytes | None) -> None:
        self._journal = _Journal({}, [])
        """What the browser's storage is not yet known to hold."""
        self._offered: _Journal | None = None
        """The part of it that is on its way there."""
        self._rows_changed = 0
        self._ahead = False
        self._complained = False
        self._settling: Future[None] | None = None
        folder.mkdir(exist_ok=True)
        if stored:
            (folder / FILE_NAME).write_bytes(stored)
        super().__init__(folder, outbox)

    @property
    def all_kept(self) -> bool:
        return not self._ahead and self._offered is None

    def write(self, *changes: Change) -> None:
        self._journal.changes.update({change.key: change for change in changes})
        super().write(*changes)

    def update(self, decide: Callable[[Connection], Iterable[Change]]) -> None:
        self.write(*self._database.read(decide))

    def transact(self, action: Callable[[Connection], T]) -> Work[T]:
        answer = yield from super().transact(action)
        self._journal.transactions.append(action)
        return answer

    def settled(self) -> Work[None]:
        if (
            self._ahead or self._offered or self._rows_changed != self._count_changed_rows()
        ) and not (self._complained or self._database.too_new):
            self._settling = self._settling or Future()
            yield from result_of(self._settling)

    def _settle(self) -> None:
        settling, self._settling = self._settling, None
        if settling:
            settling.set_result(None)

    def take_notices(self) -> list[str]:
        """The database names the file that it has set aside, but here a player has no files."""
        return [
            _("The saved games were damaged, and are set aside in this browser's storage.")
            if str(self.folder / _DAMAGED) in notice
            else notice
            for notice in super().take_notices()
        ]

    def damaged(self) -> bytes | None:
        """A database that has been set aside, and that an offer would otherwise overwrite."""
        return next((path.read_bytes() for path in self.folder.glob(f"{_DAMAGED}*.db")), None)

    def has_changed(self) -> bool:
        """Since this was last asked."""
        before, self._rows_changed = self._rows_changed, self._count_changed_rows()
        changed = before != self._rows_changed
        self._ahead |= changed
        return changed

    def catch_up(self, stored: bytes) -> None:
        self._database.close()
        self._database.path.write_bytes(stored)
        self._database = Database(self.folder, self.notices.append)
        self._database.write(self._journal.changes.values())
        if not self._database.too_new:
            for action in self._journal.transactions:
                self._database.transact(action)
        self._rows_changed = self._count_changed_rows()

    def offer(self) -> bytes | None:
        """The database, if the browser's storage should take it."""
        ahead, self._ahead = self._ahead, False
        if not ahead or self._database.too_new:
            self._settle()
            return None
        self._offered = _Journal(self._journal.changes.copy(), self._journal.transactions.copy())
        return self._database.read(Connection.serialize)

    def on_kept(self) -> None:
        for path in self.folder.glob(f"{_DAMAGED}*"):
            path.unlink()
        if self._offered:
            self._journal, self._offered = self._journal.without(self._offered), None
        if not self._ahead:
            self._settle()

    def on_refused(self, full: bool) -> None:
        self._offered, self._ahead = None, True
        self._settle()
        if not self._complained:
            self._complained = True
            self.notices.append(
                _("This browser's storage is full, so games are not saved. You can play on.")
                if full
                else _("This browser refuses storage, so games are not saved. You can play on.")
            )

    def _count_changed_rows(self) -> int:
        return self._database.read(lambda db: db.total_changes)

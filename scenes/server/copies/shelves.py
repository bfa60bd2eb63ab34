"""The copies on disk: each key's facts, joined by the rule that every device uses.

Each method is one transaction, for `Disk.transact`. Nothing is worked out from the facts.
"""

import json
import secrets
from collections.abc import Iterable
from hashlib import sha256
from sqlite3 import Connection
from time import time
from typing import NamedTuple

from config.limits import MEBIBYTE, Limits
from game.errors import IllegalMoveError
from game.language import later
from game.progress import ledger
from game.progress.facts import Fact
from game.progress.spelling import fact_from, spelled
from game.rooms.keys import holder_of
from game.rooms.refusals import LimitError
from game.sync.protocol import DeletedError, MovedError, Page
from scenes.server.addresses import Caller
from scenes.server.database_file import FileKind

FILE = FileKind(
    "copies.db",
    [
        # `heir` is null while a copy lives, empty once it is deleted, and else a sealed key.
        """
        CREATE TABLE copies (
            id INTEGER PRIMARY KEY,
            holder TEXT NOT NULL UNIQUE,
            maker TEXT NOT NULL,
            birth TEXT NOT NULL,
            used REAL NOT NULL,
            cursor INTEGER NOT NULL DEFAULT 0,
            bytes INTEGER NOT NULL DEFAULT 0,
            shared INTEGER NOT NULL DEFAULT FALSE,
            heir TEXT
        );
        CREATE INDEX copies_by_use ON copies (used);
        CREATE TABLE facts (
            copy INTEGER NOT NULL,
            arrival INTEGER NOT NULL,
            key TEXT NOT NULL,
            line TEXT NOT NULL,
            UNIQUE (copy, arrival),
            UNIQUE (copy, key)
        );
        CREATE TABLE usage (maker TEXT PRIMARY KEY, bytes INTEGER NOT NULL);
        """
    ],
    checked=False,
)

_EVERYONE = "*"
"""The row of `usage` that sums the others."""
_BYTES_OF_A_COPY, _BYTES_OF_A_ROW = 1024, 50
_PAGE_CHARACTERS = 256 * 1024
_DAY_SECONDS = 24 * 60 * 60


class Offered(NamedTuple):
    fact: Fact
    key: str
    line: str

    @classmethod
    def of(cls, fact: Fact) -> "Offered":
        return cls(fact, ledger.key_of(type(fact), fact.key), spelled(fact))


class _Copy(NamedTuple):
    id: int
    maker: str
    birth: str
    used: float
    cursor: int
    bytes: int
    shared: bool
    heir: str | None


_SELECT = f"SELECT {', '.join(_Copy._fields)} FROM copies"


class Shelves:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits

    def exchange(
        self,
        db: Connection,
        key: str,
        caller: Caller,
        birth: str,
        cursor: int,
        offered: Iterable[Offered],
    ) -> Page:
        copy = self.living(db, key, caller)
        if birth == copy.birth and cursor > copy.cursor:  # an older file has been put back
            copy = copy._replace(birth=secrets.token_hex(16))
            db.execute("UPDATE copies SET birth = ? WHERE id = ?", (copy.birth, copy.id))
        lines, reached = _page_of(db, copy, cursor if birth == copy.birth else 0)
        more, last = reached < copy.cursor, self._join(db, copy, offered)
        return Page(copy.birth, reached if more else last, more, bool(copy.shared), lines)

    def share(self, db: Connection, key: str) -> None:
        db.execute("UPDATE copies SET shared = TRUE WHERE holder = ?", (holder_of(key),))

    def close(self, db: Connection, key: str, caller: Caller, heir: str) -> None:
        """Its facts go. Its row stays, so that its other devices do not fill it again."""
        copy = _found(db, key) or self._made(db, key, caller)
        if copy.heir:
            raise MovedError(_sealed(copy.heir, key))
        if copy.heir is None:
            _empty(db, copy, leaving=_BYTES_OF_A_COPY)
            sealed = heir and _sealed(heir, key)
            db.execute(
                "UPDATE copies SET heir = ?, used = ? WHERE id = ?", (sealed, time(), copy.id)
            )

    def remove_an_unused(self, db: Connection) -> bool:
        """Says whether there was one."""
        query = f"{_SELECT} WHERE used < ? LIMIT 1"
        if row := db.execute(query, (time() - self._limits.unused_copy_seconds,)).fetchone():
            _empty(db, copy := _Copy(*row), leaving=0)
            db.execute("DELETE FROM copies WHERE id = ?", (copy.id,))
            db.execute("DELETE FROM usage WHERE maker = ? AND bytes = 0", (copy.maker,))
        return bool(row)

    def living(self, db: Connection, key: str, caller: Caller) -> _Copy:
        """It is made if there is none, and refused if it has been closed."""
        copy = _found(db, key) or self._made(db, key, caller)
        if copy.heir is not None:
            raise MovedError(_sealed(copy.heir, key)) if copy.heir else DeletedError
        if time() - copy.used > _DAY_SECONDS:  # so that asking for news seldom costs a write
            db.execute("UPDATE copies SET used = ? WHERE id = ?", (time(), copy.id))
        return copy

    def _made(self, db: Connection, key: str, caller: Caller) -> _Copy:
        if not caller.may_open:
            raise IllegalMoveError(later("this server keeps no copy for visitors"))
        made = db.execute(
            "INSERT INTO copies (holder, maker, birth, used) VALUES (?, ?, ?, ?)",
            (holder_of(key), caller.address, secrets.token_hex(16), time()),
        )
        copy = _Copy(*db.execute(f"{_SELECT} WHERE id = ?", (made.lastrowid,)).fetchone())
        self._grow(db, copy, _BYTES_OF_A_COPY)
        return copy._replace(bytes=_BYTES_OF_A_COPY)

    def _join(self, db: Connection, copy: _Copy, offered: Iterable[Offered]) -> int:
        """The copy's new cursor."""
        cursor, growth = copy.cursor, 0
        for fact, key, line in offered:
            query = "SELECT line FROM facts WHERE copy = ? AND key = ?"
            (held,) = db.execute(query, (copy.id, key)).fetchone() or ("",)
            if held and (held == line or not _outranks(fact, held)):
                continue
            cursor += 1
            growth += len(line) - len(held) if held else len(line) + 2 * len(key) + _BYTES_OF_A_ROW
            db.execute("REPLACE INTO facts VALUES (?, ?, ?, ?)", (copy.id, cursor, key, line))
        if cursor > copy.cursor:
            db.execute("UPDATE copies SET cursor = ? WHERE id = ?", (cursor, copy.id))
            self._grow(db, copy, growth)
        return cursor

    def _grow(self, db: Connection, copy: _Copy, growth: int) -> None:
        limits = self._limits
        for used, (name, limit) in zip(
            _count(db, copy, growth),
            (
                ("mib-per-copy", limits.mib_per_copy),
                ("copies-mib-per-address", limits.copies_mib_per_address),
                ("copies-mib", limits.copies_mib),
            ),
            strict=True,
        ):
            if growth > 0 and used > limit * MEBIBYTE:
                raise LimitError(name, limit)


def _found(db: Connection, key: str) -> _Copy | None:
    row = db.execute(f"{_SELECT} WHERE holder = ?", (holder_of(key),)).fetchone()
    return _Copy(*row) if row else None


def _page_of(db: Connection, copy: _Copy, cursor: int) -> tuple[list[str], int]:
    lines, size = [], 0
    query = "SELECT arrival, line FROM facts WHERE copy = ? AND arrival > ? ORDER BY arrival"
    for arrival, line in db.execute(query, (copy.id, cursor)):
        lines.append(line)
        size += len(line)
        if size >= _PAGE_CHARACTERS:
            return lines, arrival
    return lines, copy.cursor


def _outranks(fact: Fact, held: str) -> bool:
    try:
        return ledger.outranks(fact, fact_from(json.loads(held)))
    except ValueError:  # what is held has been damaged
        return True


def _count(db: Connection, copy: _Copy, growth: int) -> list[int]:
    """The bytes that are now taken by this copy, by all of its maker's, and by everyone's."""
    db.execute("UPDATE copies SET bytes = bytes + ? WHERE id = ?", (growth, copy.id))
    counts = [db.execute("SELECT bytes FROM copies WHERE id = ?", (copy.id,)).fetchone()[0]]
    for maker in (copy.maker, _EVERYONE):
        db.execute("INSERT OR IGNORE INTO usage VALUES (?, 0)", (maker,))
        db.execute("UPDATE usage SET bytes = bytes + ? WHERE maker = ?", (growth, maker))
        counts += db.execute("SELECT bytes FROM usage WHERE maker = ?", (maker,)).fetchone()
    return counts


def _empty(db: Connection, copy: _Copy, leaving: int) -> None:
    db.execute("DELETE FROM facts WHERE copy = ?", (copy.id,))
    _count(db, copy, leaving - copy.bytes)


def _sealed(heir: str, key: str) -> str:
    """So that only the old key's holders can read the new. Sealing it again opens it."""
    pad = sha256(f"heir {key}".encode()).hexdigest()[: len(heir)]
    return f"{int(heir, 16) ^ int(pad, 16):0{len(heir)}x}"

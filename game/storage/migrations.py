"""Brings a database up to the latest schema, one transaction a step, so a kill loses nothing."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.progress import ledger
from game.storage.schema import VERSION, DamagedError, connect, copy, tables_in, version_of


def migrate(db: sqlite3.Connection, path: Path | None = None) -> None:
    """An older file is first copied to beside its `path`."""
    version = version_of(db)
    if version < 0 or not tables_at(version) <= tables_in(db):
        raise DamagedError
    if path and 0 < version < VERSION:
        _back_up(db, path)
    while version_of(db) < VERSION:
        with db:
            db.execute("BEGIN IMMEDIATE")
            if (version := version_of(db)) < VERSION:  # another copy may have got here first
                db.execute(f"PRAGMA user_version = {_step_from(version, db)}")
    if path:
        _clear_drafts(path.parent)


def empty(version: int = VERSION, place: str = ":memory:") -> sqlite3.Connection:
    db = connect(place)
    if version == VERSION:
        ledger.create(db)
    elif version:
        from game.storage.old_schemas import STEPS

        for step in STEPS[:version]:
            step(db)
    db.execute(f"PRAGMA user_version = {version}")
    return db


def tables_at(version: int) -> set[str]:
    if version == VERSION:
        return ledger.TABLES
    with closing(empty(version)) as db:
        return tables_in(db)


def _step_from(version: int, db: sqlite3.Connection) -> int:
    if not version:
        ledger.create(db)
        return VERSION
    # Most starts need neither.
    from game.storage.old_rows import facts_in_tables
    from game.storage.old_schemas import STEPS

    if version < len(STEPS):
        STEPS[version](db)
        return version + 1
    ledger.create(db)
    ledger.add(db, facts_in_tables(db))
    for table in tables_at(version):
        db.execute(f"DROP TABLE {table}")
    return version + 1


def _back_up(db: sqlite3.Connection, path: Path) -> None:
    """Under the lock that the steps need, so that any other draft is one that a kill left."""
    draft = path.with_name(f".backup-{os.getpid()}.tmp")
    with db:
        db.execute("BEGIN IMMEDIATE")
        if (version := version_of(db)) >= VERSION:  # another copy got here first
            return
        _clear_drafts(path.parent)
        try:
            # A connection that holds the lock cannot be copied from.
            draft.touch(0o600)
            with closing(sqlite3.connect(path)) as file, closing(sqlite3.connect(draft)) as backup:
                copy(file, backup)
            draft.replace(path.with_name(f"backup-schema-{version}.db"))
        finally:
            _clear_drafts(path.parent)


def _clear_drafts(folder: Path) -> None:
    for draft in folder.glob(".backup-*.tmp*"):  # with their journals
        with suppress(OSError):
            draft.unlink()

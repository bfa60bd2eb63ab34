"""Reads what is stored, for a command that must leave the data folder as it is."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from game.errors import BadInputError
from game.language import _
from game.progress import ledger
from game.storage import database, migrations, schema, unsaved
from game.storage.files import shown

T = TypeVar("T")


def look(folder: Path, query: Callable[[sqlite3.Connection], T]) -> T:
    path = folder / database.FILE_NAME
    try:
        with closing(database.in_memory(path) if path.exists() else migrations.empty()) as db:
            if schema.version_of(db) > schema.VERSION:
                raise database.too_new(path)
            for facts in unsaved.waiting(db, folder).values():
                ledger.add(db, ledger.stamped(db, facts))
            return query(db)
    except (OSError, sqlite3.DatabaseError) as error:
        cause = _("cannot be read ({cause})", cause=error)
        raise BadInputError(f"{shown(path)}: {cause}") from None

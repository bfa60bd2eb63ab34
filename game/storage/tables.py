"""A database's rows as plain values, and the same rows brought up to the latest schema."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from typing import Any, TypeAlias

from game.storage import migrations

Row: TypeAlias = dict[str, Any]
Tables: TypeAlias = dict[str, list[Row]]


def rows_of(db: sqlite3.Connection, query: str, *values: object) -> list[Row]:
    cursor = db.execute(query, values)
    columns = [column for column, *_rest in cursor.description]
    return [dict(zip(columns, row, strict=True)) for row in cursor]


def tables_of(db: sqlite3.Connection, names: Iterable[str] | None = None) -> Tables:
    """Every table, or those of `names` that there are."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    present = [name for (name,) in db.execute(query)]
    wanted = present if names is None else [name for name in names if name in present]
    return {name: rows_of(db, f"SELECT * FROM {name} ORDER BY rowid") for name in wanted}


def insert(
    db: sqlite3.Connection, table: str, row: Row, on_conflict: str = "ABORT"
) -> sqlite3.Cursor:
    places = ", ".join("?" * len(row))
    query = f"INSERT OR {on_conflict} INTO {table} ({', '.join(row)}) VALUES ({places})"
    return db.execute(query, list(row.values()))


def names_at(schema: int) -> list[str]:
    with closing(_empty(schema)) as db:
        return list(tables_of(db))


def migrated(schema: int, tables: Tables) -> Tables:
    """Raises `migrations.DamagedError` unless these are that schema's tables and columns."""
    with closing(_empty(schema)) as db:
        if tables.keys() != tables_of(db).keys():
            raise migrations.DamagedError
        with db:
            db.execute("BEGIN")
            for name, rows in tables.items():
                columns = {
                    column for _index, column, *_rest in db.execute(f"PRAGMA table_info({name})")
                }
                for row in rows:
                    if row.keys() != columns:
                        raise migrations.DamagedError
                    insert(db, name, row)
        migrations.migrate(db)
        return tables_of(db)


def _empty(schema: int) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    for step in migrations.STEPS[:schema]:
        step(db)
    db.execute(f"PRAGMA user_version = {schema}")
    return db

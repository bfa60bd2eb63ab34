"""One file that holds all progress, and takes it to another device. See docs/files.md."""

import json
import sqlite3
import time
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from game.errors import BadInputError, NewerFormatError, located
from game.language import _, plural
from game.storage import migrations
from game.storage.changes import TICKET
from game.storage.files import read_limited, shown
from game.storage.merging import merge
from game.storage.store import Store
from game.storage.tables import Tables, migrated, names_at, tables_of
from game.work import Work, result_of

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
SIGNATURE = b'"split-and-sink backup"'
"""The first key of its JSON."""

_LIMIT = "64 MiB"
_MAX_BRACKETS = 4_000_000
"""Far more than games fill the limit with. Parsing a file of nothing else would take gigabytes."""
_SQLITE = b"SQLite format 3\0"
_DEVICE_OPTIONS = frozenset({
    "theme", "language", "motion", "volume", "muted",
    "fullscreen", "maximised", "window_width", "window_height", "online.port",
})  # fmt: skip


def back_up(store: Store) -> Work[tuple[str, str]]:
    """A name for the file, and its text."""
    text = yield from store.read_whole(_text_of)
    if len(text) > MAX_BYTES:
        raise BadInputError(_("the file is larger than the limit of {limit}", limit=_LIMIT))
    return f"split-and-sink-backup-{time.strftime('%Y%m%d-%H%M%S')}.json", text


def restore(store: Store, path: Path) -> Work[str]:
    """Merge a backup into what is stored, and say what came of it. A refusal changes nothing."""
    with located(shown(path)):
        tables = yield from result_of(store.run(partial(_read, path)))
    merged = yield from store.transact(partial(merge, incoming=tables))
    if merged.games:
        return plural(
            "The backup is restored: {n:,} game is new or further on.",
            "The backup is restored: {n:,} games are new or further on.",
            merged.games,
        )
    if merged.changed:
        return _("The backup is restored. It had no new games.")
    return _("Everything in that backup is here already.")


def is_backup(data: bytes) -> bool:
    """Told from its beginning, so that one which was cut short is known for what it was."""
    return SIGNATURE in data[:100]


def holds_backup(path: Path) -> bool:
    """A file that cannot be read holds none: whoever reads it next will say why."""
    try:
        if not path.is_file():  # opening a pipe would wait for ever
            return False
        with path.open("rb") as file:
            beginning = file.read(100)
    except OSError:
        return False
    return beginning.startswith(_SQLITE) or is_backup(beginning)


def _text_of(db: sqlite3.Connection) -> str:
    with db:
        db.execute("BEGIN")  # another copy may be saving
        tables = _without_device_options(tables_of(db))
    packed = {
        name: [list(rows[0]), *(list(row.values()) for row in rows)] if rows else []
        for name, rows in tables.items()
    }
    contents = {"schema": len(migrations.STEPS), "tables": packed}
    return _json({json.loads(SIGNATURE): FORMAT, "sha256": _digest(contents), **contents}) + "\n"


def _json(data: object) -> str:
    # Only a damaged row holds bytes.
    return json.dumps(data, separators=(",", ":"), default=_decoded)


def _decoded(data: bytes) -> str:
    return data.decode(errors="replace")


def _digest(contents: dict[str, Any]) -> str:
    return sha256(_json(contents).encode()).hexdigest()


def _read(path: Path) -> Tables:
    data = read_limited(path, MAX_BYTES, _LIMIT)
    if not (data.startswith(_SQLITE) or is_backup(data)):
        raise BadInputError(_("this is not a backup of Split & Sink"))
    try:
        schema, tables = _in_database(data) if data.startswith(_SQLITE) else _in_json(data)
        return _without_device_options(migrated(schema, tables))
    except BadInputError:
        raise
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        OverflowError,
        RecursionError,
        sqlite3.Error,
    ):
        raise _damaged() from None


def _in_json(text: bytes) -> tuple[int, Tables]:
    if text.count(b"[") + text.count(b"{") > _MAX_BRACKETS:
        raise _damaged()
    data = json.loads(text)
    if data[json.loads(SIGNATURE)] > FORMAT or data["schema"] > len(migrations.STEPS):
        raise _newer()
    contents = {"schema": data["schema"], "tables": data["tables"]}
    if data["sha256"] != _digest(contents) or data["schema"] < 1:
        raise _damaged()
    return data["schema"], {
        name: [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]
        for name, rows in data["tables"].items()
    }


def _in_database(data: bytes) -> tuple[int, Tables]:
    """The copy that a migration leaves is a backup too, and so is an older release's own file."""
    with closing(sqlite3.connect(":memory:")) as db:
        db.text_factory = _decoded
        # These two bytes ask for a log on disk, which a database in memory cannot have.
        db.deserialize(data[:18] + b"\1\1" + data[20:])
        schema = migrations.version_of(db)
        tables = tables_of(db, names_at(min(schema, len(migrations.STEPS))))
        if schema < 1 or "openings" not in tables:
            raise BadInputError(_("this is not a backup of Split & Sink"))
    if schema > len(migrations.STEPS):
        raise _newer()
    return schema, tables


def _without_device_options(tables: Tables) -> Tables:
    options = [
        row
        for row in tables["options"]
        if row["name"] not in _DEVICE_OPTIONS and not str(row["name"]).startswith(TICKET)
    ]
    return tables | {"options": options}


def _damaged() -> BadInputError:
    return BadInputError(_("this backup is damaged or incomplete"))


def _newer() -> BadInputError:
    return NewerFormatError(_("this backup is from a newer version; update the game to restore it"))

"""Facts that the database still refused at exit. They wait in a file for the next start."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection

from game.progress.facts import Fact
from game.progress.spelling import fact_from, spelled
from game.storage import files


def write(folder: Path, facts: Iterable[Fact]) -> Path | None:
    path = folder / f"unsaved-{os.urandom(4).hex()}.json"
    try:
        return files.write(path, f"[{','.join(map(spelled, facts))}]", private=True).path
    except OSError:
        return None


def waiting(db: Connection, folder: Path) -> dict[Path, list[Fact]]:
    """By file, oldest first. A file that cannot be read is left where it is."""
    found = {}
    try:
        paths = sorted(folder.glob("unsaved-*.json"), key=lambda path: path.stat().st_mtime)
    except OSError:
        return {}
    for path in paths:
        try:
            found[path] = _facts_in(db, path)
        except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            continue
    return found


def _facts_in(db: Connection, path: Path) -> list[Fact]:
    entries = json.loads(path.read_bytes())
    if isinstance(entries[0][1], dict):
        from game.storage.old_rows import facts_in_changes

        return facts_in_changes(db, entries)
    return list(map(fact_from, entries))

"""Changes that the database still refused at exit. They wait in a file for the next start."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from game.storage.changes import Change
from game.storage.files import write_atomically

_KINDS = {kind.__name__: kind for kind in get_args(Change)}


def write(folder: Path, changes: Iterable[Change]) -> Path | None:
    path = folder / f"unsaved-{os.urandom(4).hex()}.json"
    text = json.dumps([[type(change).__name__, change._asdict()] for change in changes])
    try:
        write_atomically(path, text)
    except OSError:
        return None
    return path


def waiting(folder: Path) -> dict[Path, list[Change]]:
    """By file, oldest first. A file that cannot be read is left where it is."""
    found = {}
    try:
        paths = sorted(folder.glob("unsaved-*.json"), key=lambda path: path.stat().st_mtime)
    except OSError:
        return {}
    for path in paths:
        try:
            found[path] = [_change(*entry) for entry in json.loads(path.read_bytes())]
        except (OSError, ValueError, TypeError, LookupError, OverflowError, RecursionError):
            continue
    return found


def _change(name: str, values: dict[str, Any]) -> Change:
    known = _KINDS[name]._fields  # an earlier release may have had others
    change: Change = _KINDS[name](**{field: values[field] for field in known if field in values})
    for field, kind in type(change).__annotations__.items():
        value = getattr(change, field)
        if not isinstance(value, kind):
            raise TypeError(field)
        # Each raises on a value that SQLite cannot hold.
        if isinstance(value, str):
            value.encode()
        elif isinstance(value, int):
            value.to_bytes(8, signed=True)
    return change

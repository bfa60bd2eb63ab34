"""Opens a server's database: for its owner alone, checked for damage, and in today's schema."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from game.errors import BadInputError
from game.language import _
from game.storage.files import make_private, shown

_OWN_FILES = ("rooms.db*", "copies.db*")
# The last is what a statement gets when its table or column is missing.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class FileKind(NamedTuple):
    name: str
    migrations: Sequence[str]
    checked: bool
    """Whether it is small enough to be read whole, in search of damage."""
    at_start: Callable[[sqlite3.Connection], object] = lambda file: None


class DamageError(sqlite3.DatabaseError):
    """Found by a check, where SQLite itself would have gone on."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def open_file(path: Path, kind: FileKind) -> sqlite3.Connection:
    """It holds the file's lock until it is closed, and any one thread at a time may use it."""
    try:
        _keep_private(path)
        return _open(path, kind)
    except OSError as error:
        raise _unwritable(path, error.strerror) from None
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise BadInputError(_("another server is using {file}", file=shown(path))) from None
        if is_damage(error):
            raise BadInputError(damage_advice(shown(path), error)) from None
        raise _unwritable(path, error) from None


def check(file: sqlite3.Connection) -> None:
    file.execute("PRAGMA shrink_memory")  # so that it is the disk that is read
    (finding,) = file.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise DamageError(finding.splitlines()[-1])


def is_damage(error: sqlite3.Error) -> bool:
    return error.sqlite_errorcode & 0xFF in _DAMAGE  # the low byte is the kind


def damage_advice(name: str, error: sqlite3.Error) -> str:
    return _(
        "{file} is damaged ({cause}). Put back a copy of it, or move it away to do without what "
        "it holds. Then start again.",
        file=name,
        cause=error,
    )


def _keep_private(path: Path) -> None:
    """SQLite gives its log the permissions of the file."""
    folder = path.parent
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if not path.exists():  # closing a file drops the locks that this process has on it
        path.touch(0o600)
    ours = {each for name in _OWN_FILES for each in folder.glob(name)}
    # A folder that holds anything else may be shared on purpose.
    make_private(ours | {folder} if ours == set(folder.iterdir()) else ours)


def _open(path: Path, kind: FileKind) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        file = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        on_failure.callback(file.close)
        file.text_factory = lambda data: data.decode(errors="replace")
        file.execute("PRAGMA locking_mode = EXCLUSIVE")
        file.execute("PRAGMA journal_mode = WAL")
        file.execute("PRAGMA synchronous = FULL")
        file.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync stops at the drive's cache
        file.execute("PRAGMA secure_delete = ON")
        (version,) = file.execute("PRAGMA user_version").fetchone()
        if version > len(kind.migrations):
            raise BadInputError(
                _("{file} was saved by a newer version; update the game", file=shown(path))
            )
        if kind.checked:
            check(file)
        for number, script in enumerate(kind.migrations[version:], version + 1):
            file.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        kind.at_start(file)
        on_failure.pop_all()
    return file


def _unwritable(path: Path, cause: object) -> BadInputError:
    return BadInputError(_("{file} could not be written ({cause}).", file=shown(path), cause=cause))

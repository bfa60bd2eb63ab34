"""Reading a file within a limit, and writing one so that no other is lost by it."""

import errno
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

from game.checks import printable
from game.errors import BadInputError
from game.language import _

Replaces: TypeAlias = Callable[[bytes], object]
"""Whether a file that holds this may go. Of a far longer one it is given the beginning."""

_SHORT_FILE = 1000


class Written(NamedTuple):
    path: Path
    moved: Path | None
    """Where the file went that had this name."""


def shown(path: Path | str) -> str:
    """A path that is safe inside a one-line message. A page's folders mean nothing to a player."""
    return printable(Path(path).name if sys.platform == "emscripten" else str(path))


def read_limited(path: Path, limit: int, limit_text: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInputError(_("cannot be read ({cause})", cause=error.strerror)) from None
    if len(data) > limit:
        raise BadInputError(_("the file is larger than the limit of {limit}", limit=limit_text))
    return data


def write(
    path: Path, text: str, *, replaces: Replaces | None = None, private: bool = False
) -> Written:
    """Whole and synced, or not at all. It never destroys a file unless `replaces` accepts that one.

    With `replaces` the name matters, so another file makes way. Without, this one takes a number.
    """
    data, moved = text.encode(), None
    path.parent.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb", opener=partial(os.open, mode=0o600 if private else 0o666)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.lexists(path) and not _may_replace(path, data, replaces):
            if replaces:
                moved = path.rename(_numbered(path))
            else:
                path = _numbered(path)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    return Written(path, moved)


def make_private(paths: Iterable[Path]) -> None:
    """For their owner alone, where the file system knows of owners."""
    for path in paths:
        with suppress(OSError):
            path.chmod(path.stat().st_mode & 0o700)


def _may_replace(path: Path, data: bytes, replaces: Replaces | None) -> bool:
    if path.is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not path.is_file():
        return False
    with path.open("rb") as file:
        held = file.read(len(data) + _SHORT_FILE)
    return held in (b"", data) or bool(replaces and replaces(held))


def _numbered(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(name for name in names if not os.path.lexists(name))


class Delivery(NamedTuple):
    """What became of a file. `failure` is why the first folder would not take it."""

    name: str
    path: Path | None
    failure: str | None = None
    moved: Path | None = None

    def __str__(self) -> str:
        if not self.path:
            return _("{file} could not be written ({cause}).", file=self.name, cause=self.failure)
        saved = _("Saved to {path}", path=shown(self.path))
        if self.failure:
            saved = _(
                "The output folder cannot be written ({cause}). Saved to {path}",
                cause=self.failure,
                path=shown(self.path),
            )
        if not self.moved:
            return saved
        return f"{_('The file that was there is now {file}.', file=shown(self.moved.name))} {saved}"


def deliver(
    name: str,
    text: str,
    folders: Sequence[Path],
    *,
    replaces: Replaces | None = None,
    private: bool = False,
) -> Delivery:
    """Write to the first folder that allows it."""
    failure = None
    for folder in folders:
        try:
            path, moved = write(folder.absolute() / name, text, replaces=replaces, private=private)
        except OSError as error:
            failure = failure or error.strerror or type(error).__name__
        else:
            return Delivery(name, path, failure, moved)
    return Delivery(name, None, failure)


class Outbox(Protocol):
    """Hands the player a file."""

    def __call__(self, name: str, text: str, *, replaces: Replaces | None = None) -> Delivery: ...


def into_folders(*folders: Path) -> Outbox:
    return partial(deliver, folders=folders)

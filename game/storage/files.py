"""Reading a file within a limit, and writing one so that it is never seen half-written."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.checks import printable
from game.errors import BadInputError
from game.language import _


def shown(path: Path | str) -> str:
    """A path that is safe inside a one-line message."""
    return printable(str(path))


def read_limited(path: Path, limit: int, limit_text: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInputError(_("cannot be read ({cause})", cause=error.strerror)) from None
    if len(data) > limit:
        raise BadInputError(_("the file is larger than the limit of {limit}", limit=limit_text))
    return data


def write_atomically(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode("utf-8"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


class Delivery(NamedTuple):
    """What became of a file. `failure` is why the first folder would not take it."""

    name: str
    path: Path | None
    failure: str | None

    def __str__(self) -> str:
        if not self.path:
            return _("{file} could not be written ({cause}).", file=self.name, cause=self.failure)
        if self.failure:
            return _(
                "The output folder cannot be written ({cause}). Saved to {path}",
                cause=self.failure,
                path=shown(self.path),
            )
        return _("Saved to {path}", path=shown(self.path))


def deliver(name: str, text: str, folders: Sequence[Path]) -> Delivery:
    """Write to the first folder that allows it."""
    failure = None
    for folder in folders:
        try:
            path = folder.absolute() / name
            write_atomically(path, text)
        except OSError as error:
            failure = failure or error.strerror or type(error).__name__
        else:
            return Delivery(name, path, failure)
    return Delivery(name, None, failure)


Outbox: TypeAlias = Callable[[str, str], Delivery]
"""Hands the player a file, given its name and its text."""


def into_folders(*folders: Path) -> Outbox:
    return partial(deliver, folders=folders)

"""Reading a file within a limit, and writing one so that it is never seen half-written."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.checks import printable
from game.errors import BadInputError


def shown(path: Path | str) -> str:
    """A path that is safe inside a one-line message."""
    return printable(str(path))


def read_limited(path: Path, limit: int, limit_text: str) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInputError(f"cannot be read ({error.strerror})") from None
    if len(data) > limit:
        raise BadInputError(f"the file is larger than the limit of {limit_text}")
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


def deliver(name: str, text: str, folders: Sequence[Path]) -> str:
    """Write to the first folder that allows it, and say in a sentence where the file is."""
    failure = ""
    for folder in folders:
        try:
            path = folder.absolute() / name
            write_atomically(path, text)
        except OSError as error:
            failure = failure or error.strerror or "unknown cause"
        else:
            fallback = f"The output folder cannot be written ({failure}). " if failure else ""
            return f"{fallback}Saved to {shown(path)}"
    return f"{name} could not be written ({failure})."

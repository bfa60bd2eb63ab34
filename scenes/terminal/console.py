"""Asking and telling, one line at a time, for a person or a pipe."""

import errno
import io
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from game.checks import printable
from game.errors import BadInputError
from game.language import _
from game.messages import sentence
from scenes.failure import FatalError

T = TypeVar("T")

_QUIT_WORDS = ("quit", "exit", "q")
_CLEAR_SCREEN_AND_HISTORY = "\033[H\033[2J\033[3J"


class QuitError(Exception):
    """The player asked to stop, or the input ended."""


def is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def say(text: object = "", end: str = "\n") -> None:
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        # Without this, Python complains again as it flushes on exit.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is Windows' word for it
            raise BrokenPipeError from None
        raise FatalError(
            _("the output cannot be written ({cause})", cause=error.strerror)
        ) from None


def warn(message: object) -> None:
    """One line on standard error, which a program started from an icon does not have."""
    if sys.stderr:
        with suppress(OSError):
            print(f"split-and-sink: {printable(str(message))}", file=sys.stderr)


def _next_line() -> str:
    if not isinstance(sys.stdin, io.TextIOWrapper) or sys.stdin.isatty():
        return sys.stdin.readline() if sys.stdin else ""
    # A pipe does not say what it carries. Text in a code page is hardly ever valid UTF-8.
    data: bytes = sys.stdin.buffer.readline()
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode(sys.stdin.encoding, "replace")


def read_line(prompt: str) -> str:
    say(prompt, end=" ")
    line = _next_line()
    if not line or not sys.stdin.isatty():
        say()
    if not line:
        raise QuitError
    return line.strip().removeprefix("\ufeff")


def read_command(prompt: str) -> str:
    """A line, unless it says to quit."""
    line = read_line(prompt)
    if line.lower() in _QUIT_WORDS:
        raise QuitError
    return line


def cover(message: str) -> None:
    """Wipe what a player typed, and wait for the next. A pipe has no screen and no need to."""
    if is_interactive():
        if sys.platform == "win32":
            os.system("cls")
        else:
            say(_CLEAR_SCREEN_AND_HISTORY, end="")
        read_command(f"{message} [Enter]")
    else:
        say(message)


def refuse(error: BadInputError) -> None:
    say(sentence(error))


def ask(prompt: str, check: Callable[[str], T], default: str = "") -> T:
    """Ask until `check` accepts the answer. An empty line gives the default."""
    while True:
        line = read_command(f"{prompt} [{default}]:" if default else f"{prompt}:")
        if line.lower() in ("help", "?"):
            say(_("Answer the question, or type quit. Enter alone takes an answer in [brackets]."))
            continue
        try:
            return check(line or default)
        except BadInputError as error:
            refuse(error)


def ask_name(prompt: str, check: Callable[[str], T]) -> T:
    """As `ask`, but a name is only ever a name, even if it is Quit."""
    while True:
        try:
            return check(read_line(f"{prompt}:"))
        except BadInputError as error:
            refuse(error)

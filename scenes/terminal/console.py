"""Asking and telling, one line at a time, for a person or a pipe."""

import sys
from collections.abc import Callable
from typing import TypeVar

from game.errors import BadInputError
from game.messages import sentence

T = TypeVar("T")

_QUIT_WORDS = ("quit", "exit", "q")


class QuitError(Exception):
    """The player asked to stop, or the input ended."""


def read_line(prompt: str) -> str:
    print(prompt, end=" ", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        print()
    if not line:
        raise QuitError
    return line.strip().removeprefix("\ufeff")


def read_command(prompt: str) -> str:
    """A line, unless it says to quit."""
    line = read_line(prompt)
    if line.lower() in _QUIT_WORDS:
        raise QuitError
    return line


def refuse(error: BadInputError) -> None:
    print(sentence(str(error)))


def ask(prompt: str, check: Callable[[str], T], default: str = "") -> T:
    """Ask until `check` accepts the answer. An empty line gives the default."""
    while True:
        line = read_command(f"{prompt} [{default}]:" if default else f"{prompt}:")
        if line.lower() in ("help", "?"):
            print("Answer the question, or type quit. Enter alone takes an answer in [brackets].")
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

"""The settings file of a set-up: the one that is found, or one that the player hands in."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from config.options import Options
from config.paths import bundled, locate
from config.reader import read_file
from game.checks import printable
from game.errors import BadInputError, located
from game.language import _
from game.work import Work, result_of
from scenes.framework.app import App

T = TypeVar("T")


class FileKind(NamedTuple, Generic[T]):
    name: str
    read: Callable[[Path], T]
    parse: Callable[[bytes], T]
    write: Callable[[T], str]
    """As a file that `parse` would read."""

    def read_own(self, path: Path) -> T:
        """A refusal gives the file's name alone: the player has just had it in hand."""
        with located(printable(path.name)):
            return self.parse(read_file(path))


class SettingsFile(Generic[T]):
    """One that is handed in is remembered, and from then on stands in for the bundled one."""

    def __init__(self, kind: FileKind[T], flag: Path | None, options: Options) -> None:
        self.kind, self._options, self._option = kind, options, f"file.{kind.name}"
        self.error: str | None = None
        """What is wrong with the last file. It has not been used."""
        self._default = kind.read(bundled(kind.name).path)
        self._use_default()
        source = locate(kind.name, flag)
        if source == bundled(kind.name):
            if remembered := options.recall(self._option, list[str](), self._checked):
                self._use_own(remembered[0], kind.parse(remembered[1].encode()))
            return
        try:
            self.value, self.label, self.is_default = kind.read(source.path), str(source), False
        except BadInputError as error:
            self.error = str(error)

    def take(self, name: str, value: T) -> None:
        self._use_own(name, value)
        self._options.remember(self._option, [name, self.kind.write(value)])

    def forget(self) -> None:
        self._use_default()
        self._options.remember(self._option, [])

    def _use_default(self) -> None:
        self.value, self.label = self._default, str(bundled(self.kind.name))
        self.is_default, self.is_own = True, False

    def _use_own(self, name: str, value: T) -> None:
        self.value, self.label = value, _("{file} (your own)", file=printable(name))
        self.is_default, self.is_own, self.error = False, True, None

    def _checked(self, stored: list[object]) -> list[str]:
        match stored:
            case [str(name), str(text)] if text.isascii():
                self.kind.parse(text.encode())
                return [name, text]
        raise BadInputError


def read_settings_file(app: App, kind: FileKind[T], flag: Path | None) -> Work[SettingsFile[T]]:
    return result_of(app.host.executor.submit(lambda: SettingsFile(kind, flag, app.options)))

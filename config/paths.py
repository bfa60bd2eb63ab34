"""Where files are looked for and kept."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.language import _, later
from game.storage.files import shown

_APP = "split-and-sink"


class Source(NamedTuple):
    """A settings file, and which place in the lookup order it came from."""

    path: Path
    origin: str

    def __str__(self) -> str:
        where = self.path.name if self == bundled(self.path.name) else shown(self.path)
        return f"{where} ({_(self.origin)})"


def default_data_dir() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False)


def config_dir() -> Path:
    return platformdirs.user_config_path(_APP, appauthor=False)


def default_out_dir() -> Path:
    """The current folder, except for a built game started from an icon, which has no useful one."""
    from_icon = getattr(sys, "frozen", False) and not (sys.stdout and sys.stdout.isatty())
    here = Path.cwd() if from_icon else None
    if here and here in (Path.home(), Path(sys.executable).parent, *_system_folders(here)):
        return platformdirs.user_documents_path() / "Split & Sink"
    return Path()


def _system_folders(here: Path) -> list[Path]:
    return [Path(here.anchor), Path(os.getenv("SYSTEMROOT", here.anchor), "System32")]


def bundled(name: str) -> Source:
    return Source(Path(__file__).parent / "defaults" / name, later("the bundled default"))


def locate(name: str, flag: Path | None) -> Source:
    """The first of: the flag's path, the current folder, the config folder, the bundled file."""
    if flag is not None:
        return Source(flag, later("from the command line"))
    for folder, origin in (
        (Path(), later("in the current folder")),
        (config_dir(), later("in the config folder")),
    ):
        if _is_there(folder / name):
            return Source(folder / name, origin)
    return bundled(name)


def _is_there(path: Path) -> bool:
    # A broken link counts, so that it is reported and does not silently become the defaults.
    try:
        path.lstat()
    except OSError:
        return False
    return True

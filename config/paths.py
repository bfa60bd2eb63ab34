"""Where files are looked for and kept."""

from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.storage.files import shown

_APP = "split-and-sink"


class Source(NamedTuple):
    """A settings file, and which place in the lookup order it came from."""

    path: Path
    origin: str

    def __str__(self) -> str:
        where = self.path.name if self == bundled(self.path.name) else shown(self.path)
        return f"{where} ({self.origin})"


def default_data_dir() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False)


def config_dir() -> Path:
    return platformdirs.user_config_path(_APP, appauthor=False)


def bundled(name: str) -> Source:
    return Source(Path(__file__).parent / "defaults" / name, "the bundled default")


def locate(name: str, flag: Path | None) -> Source:
    """The first of: the flag's path, the current folder, the config folder, the bundled file."""
    if flag is not None:
        return Source(flag, "from the command line")
    for folder, origin in (
        (Path(), "in the current folder"),
        (config_dir(), "in the config folder"),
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

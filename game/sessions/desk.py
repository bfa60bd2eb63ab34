"""Where sessions save, and where their files go."""

from pathlib import Path
from typing import NamedTuple

from game.storage.store import Store


class Desk(NamedTuple):
    store: Store
    out_dir: Path

    @property
    def folders(self) -> tuple[Path, Path]:
        """For a file, in the order that they are tried."""
        return self.out_dir, self.store.folder

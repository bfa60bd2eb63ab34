"""What the command line asked for. A flag that was not given is None or False."""

from dataclasses import dataclass, replace
from pathlib import Path

from config.paths import default_data_dir


@dataclass
class Flags:
    command: str | None = None
    record: Path | None = None
    text: bool = False
    json: bool = False
    resume: bool = False
    daily: bool = False
    seed: str | None = None
    multiples: Path | None = None
    settings: Path | None = None
    out_dir: Path = Path()
    data_dir: Path | None = None
    name: str | None = None
    mode: str | None = None
    set: str | None = None
    target: str | None = None
    buffers: int | None = None
    level: str | None = None
    random_fleet: bool = False
    size: str | None = None
    ships: str | None = None
    games: str | None = None

    @property
    def data_folder(self) -> Path:
        return self.data_dir or default_data_dir()

    def without_answers(self) -> "Flags":
        """Set-up flags fill in the first game only; a seed would otherwise repeat for ever."""
        return replace(
            self,
            seed=None,
            name=None,
            mode=None,
            set=None,
            target=None,
            buffers=None,
            level=None,
            daily=False,
        )

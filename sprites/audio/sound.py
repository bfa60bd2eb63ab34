"""The game's sounds, at the player's volume, through whatever a host plays them with."""

from typing import Protocol

from config.options import Options
from game.work import Work
from sprites import ASSETS

SOUNDS = ASSETS / "sounds"
SAMPLE_RATE = 22050
MERGE_NOTES = 10


class Speaker(Protocol):
    def open(self) -> Work[None]:
        """Get ready to play the files in `SOUNDS`, or stay silent if there is no device."""

    def play(self, name: str, volume: float) -> None: ...


class Sounds:
    def __init__(self, options: Options, speaker: Speaker) -> None:
        self._options = options
        self._speaker = speaker

    @property
    def wanted(self) -> bool:
        return not self._options.muted and self._options.volume > 0

    def play(self, name: str) -> None:
        if self.wanted:
            self._speaker.play(name, (self._options.volume / 100) ** 2)  # as loudness is heard

    def play_merge(self, rank: int) -> None:
        """A note that rises with the tile."""
        self.play(f"merge-{min(rank, MERGE_NOTES - 1)}")

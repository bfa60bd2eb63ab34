"""Plays the sounds, or nothing where there is no audio device."""

from functools import cached_property

import pygame

from config.options import Options
from sprites import ASSETS

SOUNDS = ASSETS / "sounds"
SAMPLE_RATE = 22050
MERGE_NOTES = 10


class Sounds:
    def __init__(self, options: Options) -> None:
        self._options = options

    @cached_property
    def _loaded(self) -> dict[str, pygame.Sound]:
        # Not at start-up: the device is slow to open, and its thread costs CPU from then on.
        try:
            pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=1024)
        except pygame.error:
            return {}
        return {path.stem: pygame.Sound(path) for path in SOUNDS.glob("*.wav")}

    def get_ready(self) -> bool:
        """Open the device unless the game is silent, and say whether a sound would be heard."""
        return bool(not self._options.muted and self._options.volume and self._loaded)

    def play(self, name: str) -> None:
        if self.get_ready():
            sound = self._loaded[name]
            sound.set_volume((self._options.volume / 100) ** 2)  # loudness is heard on a curve
            sound.play()

    def play_merge(self, rank: int) -> None:
        """A note that rises with the tile."""
        self.play(f"merge-{min(rank, MERGE_NOTES - 1)}")

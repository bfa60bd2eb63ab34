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
        # Opened on first use: the device is slow to open, and its thread costs CPU from then on.
        try:
            pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=1024)
        except pygame.error:
            return {}
        return {path.stem: pygame.Sound(path) for path in SOUNDS.glob("*.wav")}

    def play(self, name: str) -> None:
        volume = 0 if self._options.muted else self._options.volume / 100
        if volume and self._loaded:
            sound = self._loaded[name]
            sound.set_volume(volume**2)  # loudness is heard on a curve
            sound.play()

    def play_merge(self, rank: int) -> None:
        """A note that rises with the tile."""
        self.play(f"merge-{min(rank, MERGE_NOTES - 1)}")

"""Plays the sounds, or nothing where there is no audio device."""

import threading

import pygame

from config.options import Options
from game.catalog import load
from game.work import Work, in_background
from sprites import ASSETS, sdl

SOUNDS = ASSETS / "sounds"
SAMPLE_RATE = 22050
MERGE_NOTES = 10


_one_try_at_a_time = threading.Lock()


def _try_device() -> bool:
    with _one_try_at_a_time:
        return sdl.audio_answers(SAMPLE_RATE)


class Sounds:
    def __init__(self, options: Options) -> None:
        self._options = options
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self.asked = False
        """Whether `open` has been called."""

    @property
    def wanted(self) -> bool:
        return not self._options.muted and self._options.volume > 0

    def open(self) -> Work[None]:
        """Not at start-up: the device is slow to open, and its thread costs CPU from then on."""
        self.asked = True
        return self._open()

    def _open(self) -> Work[None]:
        try:
            sound_from = load("pygame.mixer:Sound")
        except ImportError:
            return
        # pygame stops every thread while it waits for a device, so one is tried without it first.
        if not pygame.mixer.get_init():
            # If pygame shut down in the middle of the try, both would close the device, and hang.
            if not (yield from in_background(_try_device, must_finish=True)):
                return
            try:
                pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=1024)
            except pygame.error:
                return
        for path in SOUNDS.glob("*.wav"):
            self._loaded[path.stem] = sound_from(path)
            yield

    def play(self, name: str) -> None:
        if self.wanted and (sound := self._loaded.get(name)):
            sound.set_volume((self._options.volume / 100) ** 2)  # loudness is heard on a curve
            sound.play()

    def play_merge(self, rank: int) -> None:
        """A note that rises with the tile."""
        self.play(f"merge-{min(rank, MERGE_NOTES - 1)}")

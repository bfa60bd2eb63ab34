"""Plays the sounds through SDL's mixer, or nothing where there is no audio device."""

from concurrent.futures import Executor

import pygame

from game.work import Work, result_of
from scenes.hosts.desktop import sdl
from sprites.audio.sound import SAMPLE_RATE, SOUNDS


class Mixer:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._loaded: dict[str, pygame.Sound] = {}

    def open(self) -> Work[None]:
        # pygame stops every thread while it waits for a device, so one is tried without it first.
        if not pygame.mixer.get_init():
            if not (yield from result_of(self._executor.submit(sdl.audio_answers, SAMPLE_RATE))):
                return
            try:
                pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=1024)
            except pygame.error:
                return
        for path in SOUNDS.glob("*.wav"):
            self._loaded[path.stem] = pygame.Sound(path)
            yield None

    def play(self, name: str, volume: float) -> None:
        if sound := self._loaded.get(name):
            sound.set_volume(volume)
            sound.play()

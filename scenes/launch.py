"""Loads the window's code while the system's display wakes, since each takes about as long."""

from config.flags import Flags
from game.catalog import load
from game.work import finish, in_background
from sprites import sdl


def run(flags: Flags) -> None:
    loading = in_background(lambda: load("scenes.start:run"), must_finish=True)
    sdl.wake_video()  # on this thread, as macOS demands
    finish(loading)(flags)

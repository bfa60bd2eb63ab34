"""Checks that pygame is the one that the window needs, before anything relies on it."""

import os
import sys
from importlib.util import find_spec

from config.flags import Flags
from game.language import _
from scenes.failure import FatalError


def run(flags: Flags) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if not _has_pygame_ce():
        pip = f"{sys.executable} -m pip"
        raise FatalError(
            _(
                "the window needs pygame-ce, which cannot share an environment with pygame. "
                "Run: {command}",
                command=f"{pip} uninstall -y pygame pygame-ce && {pip} install pygame-ce",
            )
        )
    from scenes.hosts.desktop.program import play

    play(flags)


def _has_pygame_ce() -> bool:
    if not find_spec("pygame"):
        return False
    import pygame

    return hasattr(pygame, "IS_CE")

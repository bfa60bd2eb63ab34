"""Loads what the window needs, in the order that shows it soonest."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from config.flags import Flags
from game.catalog import load
from game.language import _
from game.work import finish, in_background
from scenes.failure import FatalError

_OPTIONAL_FOR_PYGAME = (
    "pygame._debug", "pygame.system", "pygame.typing", "importlib.resources",
    "pygame.mixer", "pygame.mixer_music",  # `Sounds` loads these when they are wanted
)  # fmt: skip
"""pygame works, and the menu appears a tenth sooner, without these and what they import.

The short names that it gives their classes, such as `pygame.Sound`, then stay undefined.
"""


def run(flags: Flags) -> None:
    _import_pygame_ce()
    wake_video = load("sprites.sdl:wake_video")
    # Waking the system's display is mostly waiting, so the game's code loads meanwhile.
    loading = in_background(lambda: load("scenes.start:run"), must_finish=True)
    wake_video()  # on this thread, as macOS demands
    finish(loading)(flags)


def _import_pygame_ce() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with _as_if_missing(_OPTIONAL_FOR_PYGAME):
        if find_spec("pygame") and "IS_CE" in load("pygame:__dict__"):
            return
    pip = f"{sys.executable} -m pip"
    raise FatalError(
        _(
            "the window needs pygame-ce, which cannot share an environment with pygame. "
            "Run: {command}",
            command=f"{pip} uninstall -y pygame pygame-ce && {pip} install pygame-ce",
        )
    )


@contextmanager
def _as_if_missing(modules: tuple[str, ...]) -> Iterator[None]:
    """Importing one raises `ImportError` for now, unless it is loaded already."""
    hidden = [name for name in modules if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]

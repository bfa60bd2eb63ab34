"""The operating system's window."""

import os
import sys
import textwrap
from contextlib import suppress

import pygame

from config.options import MIN_WINDOW, Options
from scenes.failure import FatalError
from sprites.harbour.icon import window_icon
from sprites.render.cache import cached
from sprites.render.canvas import Canvas
from sprites.render.compositor import Compositor
from sprites.render.theme import THEMES

TITLE = "Split & Sink"

_NO_DISPLAY = "there is no display to open a window on; add --text to play in the terminal"
_CACHED_WINDOWFULS = 1.25


class Display:
    def __init__(self, options: Options) -> None:
        _start_video()
        self._options = options
        desktop = pygame.display.get_desktop_sizes()[0]
        wanted = (options.window_width, options.window_height)
        size = [
            max(least, min(w, d)) for least, w, d in zip(MIN_WINDOW, wanted, desktop, strict=True)
        ]
        self.window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = MIN_WINDOW
        self.window.set_icon(window_icon())
        if options.fullscreen:
            self.window.set_fullscreen(desktop=True)
        self._compositor = Compositor()
        self._painted_as: object = None

    def canvas(self) -> Canvas:
        surface = self.window.get_surface()
        density = surface.width / self.window.size[0]
        return Canvas(surface.size, THEMES[self._options.theme], density)

    def prepare(self) -> Canvas:
        """A cleared canvas for the next frame."""
        canvas = self.canvas()
        if (canvas.size, canvas.theme) != self._painted_as:
            self._painted_as = (canvas.size, canvas.theme)
            cached.reset(int(_CACHED_WINDOWFULS * 4 * canvas.size[0] * canvas.size[1]))
            self.invalidate()
        canvas.clear()
        return canvas

    def present(self, canvas: Canvas) -> None:
        if self._compositor.paint(self.window.get_surface(), canvas.marks):
            self.window.flip()

    def invalidate(self) -> None:
        self._compositor.forget()

    def set_fullscreen(self, on: bool) -> None:
        if on:
            self._remember_size()
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self._options.fullscreen = on

    def resize(self, size: tuple[int, int]) -> None:
        self.set_fullscreen(False)
        self.window.size = size
        self._remember_size()

    def alert(self, message: str) -> None:
        """A box of the system's own, which needs nothing of the game to be working."""
        with suppress(pygame.error):
            lines = textwrap.fill(message, 70, break_long_words=False, break_on_hyphens=False)
            pygame.display.message_box(TITLE, lines, "error")

    def close(self) -> None:
        self._remember_size()
        self.window.destroy()

    def _remember_size(self) -> None:
        if not self._options.fullscreen:
            self._options.window_width, self._options.window_height = self.window.size


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
        # Wayland cannot work here, and trying it prints an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error:
        raise FatalError(_NO_DISPLAY) from None
    # With no display SDL quietly falls back to a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
        raise FatalError(_NO_DISPLAY)
    pygame.font.init()

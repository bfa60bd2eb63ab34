"""The operating system's window."""

import math
import os
import sys
from collections.abc import Callable

import pygame

from config.options import MIN_WINDOW, Options
from game.language import _
from scenes.failure import FatalError
from scenes.hosts.desktop import sdl
from scenes.hosts.desktop.alert import TITLE
from scenes.hosts.desktop.painter import from_svg
from sprites.harbour.icon import ICON
from sprites.render.marks import Size, Vector

_STEADY_SECONDS = 0.5
_MAC_FRAME = (28, 0, 0, 0)


def icon(side: int) -> pygame.Surface:
    return from_svg(Vector(ICON), (side, side))


class SystemWindow:
    def __init__(self, options: Options, on_new_surface: Callable[[], object]) -> None:
        _start_video()
        self._options = options
        self._on_new_surface = on_new_surface
        wanted = (options.window_width, options.window_height)
        size = _fitted(wanted, sdl.usable_area())
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = MIN_WINDOW
        self.native.set_icon(icon(64))
        self.native.get_surface()  # on X11 this may replace the window, and its frame with it
        self._fit(wanted)
        self._resized_at = self._maximised_at = 0.0
        if options.maximised:
            self.native.maximize()
        if options.fullscreen:
            self.native.set_fullscreen(desktop=True)

    @property
    def room(self) -> pygame.Rect:
        """Where the window's inside may lie, if its frame is to be on screen too."""
        frame = (math.ceil(pixels / self.density) for pixels in sdl.frame_of(self.native))
        top, left, bottom, right = _MAC_FRAME if sys.platform == "darwin" else frame
        x, y, width, height = sdl.usable_area()
        return pygame.Rect(x + left, y + top, width - left - right, height - top - bottom)

    @property
    def size(self) -> Size:
        return self.native.size

    @property
    def largest(self) -> Size:
        return self.room.size

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def density(self) -> float:
        pixels, points = self.surface.width, self.size[0]
        # Windows may report no size at all while the display's scale changes.
        return pixels / points if pixels and points else 1

    def notice(self, event: pygame.Event, now: float) -> None:
        """Follow what the system does to the window."""
        if event.type == pygame.WINDOWSIZECHANGED:
            self._resized((event.x, event.y), now)
        elif event.type == pygame.WINDOWMAXIMIZED and not self._options.fullscreen:
            self._remember_steady_size(now)
            self._options.maximised, self._maximised_at = True, now

    def set_fullscreen(self, on: bool) -> None:
        self._remember_size()
        self._options.fullscreen = on
        self._on_new_surface()  # it may be replaced a frame before word of it comes
        if on:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def resize(self, size: Size) -> None:
        self.set_fullscreen(False)
        self.native.restore()
        self._options.maximised = False
        self._fit(size)
        self._remember_size()

    def close(self) -> None:
        self._remember_size()
        self.native.destroy()

    def _fit(self, wanted: Size) -> None:
        room = self.room
        self._size = _fitted(wanted, room)
        if self.native.size != self._size:
            self.native.size = self._size
        place = pygame.Rect(self.native.position, self._size)
        if self._size != wanted or (place.colliderect(room) and not room.contains(place)):
            self.native.position = max(room.topleft, place.clamp(room).topleft)

    def _resized(self, size: Size, now: float) -> None:
        """Word of maximising may come before or after its size, so only a steady size is kept."""
        if size == self._size or self._options.fullscreen:
            return
        self._remember_steady_size(now)
        self._size, self._resized_at = size, now
        # The green button of macOS fills the screen without a word.
        fills_the_screen = size[0] >= self.room.w and size[1] >= self.room.h
        self._options.maximised = fills_the_screen or now - self._maximised_at < _STEADY_SECONDS

    def _remember_steady_size(self, now: float) -> None:
        if now - self._resized_at > _STEADY_SECONDS:
            self._remember_size()

    def _remember_size(self) -> None:
        if not (self._options.fullscreen or self._options.maximised):
            self._options.window_width, self._options.window_height = self._size


def _fitted(wanted: Size, room: pygame.Rect) -> Size:
    return max(MIN_WINDOW[0], min(wanted[0], room.w)), max(MIN_WINDOW[1], min(wanted[1], room.h))


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & set(os.environ):
        # Wayland cannot work here, and trying it prints an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    no_display = FatalError(
        _("there is no display to open a window on; add --text to play in the terminal")
    )
    try:
        pygame.display.init()
    except pygame.error:
        raise no_display from None
    # With no display SDL quietly falls back to a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy") and not os.getenv("SDL_VIDEODRIVER"):
        raise no_display
    pygame.font.init()

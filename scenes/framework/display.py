"""The operating system's window."""

import os
import sys
from contextlib import suppress

import pygame

from config.options import MIN_WINDOW, Options
from game.catalog import load
from game.language import _
from scenes.failure import FatalError
from sprites import sdl
from sprites.harbour.icon import window_icon
from sprites.render.cache import cached
from sprites.render.canvas import Canvas, Drawings
from sprites.render.compositor import Compositor
from sprites.render.theme import THEMES

TITLE = "Split & Sink"

Size = tuple[int, int]

_CACHED_WINDOWFULS = 1.0
_SMALLEST_CACHE = 2 << 20
_STEADY_SECONDS = 0.5
_MAC_FRAME = (28, 0, 0, 0)
_STALE_PICTURE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_OUT_OF_SIGHT = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)


class Display:
    def __init__(self, options: Options) -> None:
        _start_video()
        self._options = options
        self._compositor = Compositor()
        self._painted_as: object = None
        self._drawings: Drawings = {}
        self.in_sight = True
        wanted = (options.window_width, options.window_height)
        size = _fitted(wanted, sdl.usable_area())
        self.window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = MIN_WINDOW
        self.window.set_icon(window_icon(64))
        self.window.get_surface()  # on X11 this may replace the window, and its frame with it
        self._fit(wanted)
        self._resized_at = self._maximised_at = 0.0
        if options.maximised:
            self.window.maximize()
        if options.fullscreen:
            self.window.set_fullscreen(desktop=True)

    @property
    def room(self) -> pygame.Rect:
        """Where the window's inside may lie, if its frame is to be on screen too."""
        top, left, bottom, right = (
            _MAC_FRAME if sys.platform == "darwin" else sdl.frame_of(self.window)
        )
        x, y, width, height = sdl.usable_area()
        return pygame.Rect(x + left, y + top, width - left - right, height - top - bottom)

    def canvas(self) -> Canvas:
        surface, width = self.window.get_surface(), self.window.size[0]
        # Windows may report no size at all while the display's scale changes.
        density = surface.width / width if surface.width and width else 1
        return Canvas(surface.size, THEMES[self._options.theme], density)

    def prepare(self) -> Canvas:
        """An empty canvas for the next frame."""
        canvas = self.canvas()
        if (canvas.size, canvas.theme) != self._painted_as:
            self._painted_as = (canvas.size, canvas.theme)
            budget = int(_CACHED_WINDOWFULS * 4 * canvas.size[0] * canvas.size[1])
            cached.reset(max(_SMALLEST_CACHE, budget))
            self._compositor.forget()
            self.forget_drawings()
        canvas.earlier_drawings = self._drawings
        return canvas

    def forget_drawings(self) -> None:
        """Every `kept` drawing is made anew for the next frame."""
        self._drawings = {}

    def present(self, canvas: Canvas, slide: float) -> None:
        self._drawings = canvas.drawings
        if changed := self._compositor.paint(self.window.get_surface(), canvas.slid(slide)):
            sdl.show(self.window, changed)

    def notice(self, event: pygame.Event, now: float) -> None:
        """Follow what the system does to the window."""
        if event.type in _STALE_PICTURE:
            self._compositor.forget()
        if event.type in (*_OUT_OF_SIGHT, *_IN_SIGHT):
            self.in_sight = event.type in _IN_SIGHT
        if event.type == pygame.WINDOWSIZECHANGED:
            self._resized((event.x, event.y), now)
        elif event.type == pygame.WINDOWMAXIMIZED and not self._options.fullscreen:
            self._remember_steady_size(now)
            self._options.maximised, self._maximised_at = True, now

    def set_fullscreen(self, on: bool) -> None:
        self._remember_size()
        self._options.fullscreen = on
        self._compositor.forget()  # the surface may be replaced a frame before word of it comes
        if on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def resize(self, size: Size) -> None:
        self.set_fullscreen(False)
        self.window.restore()
        self._options.maximised = False
        self._fit(size)
        self._remember_size()

    def close(self) -> None:
        self._remember_size()
        self.window.destroy()

    def _fit(self, wanted: Size) -> None:
        room = self.room
        self._size = _fitted(wanted, room)
        if self.window.size != self._size:
            self.window.size = self._size
        place = pygame.Rect(self.window.position, self._size)
        if self._size != wanted or (place.colliderect(room) and not room.contains(place)):
            self.window.position = max(room.topleft, place.clamp(room).topleft)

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


def alert(message: str) -> None:
    """A box of the system's own, which needs nothing of the game to be working."""
    with suppress(pygame.error):
        lines = load("textwrap:fill")(message, 70, break_long_words=False, break_on_hyphens=False)
        pygame.display.message_box(TITLE, lines, "error")


def _fitted(wanted: Size, room: pygame.Rect) -> Size:
    return max(MIN_WINDOW[0], min(wanted[0], room.w)), max(MIN_WINDOW[1], min(wanted[1], room.h))


def _start_video() -> None:
    sdl.wake_video()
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

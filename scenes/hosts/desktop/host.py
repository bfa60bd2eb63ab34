"""The `Host` that pygame makes, and the events that it feeds the loop."""

import time
from collections.abc import Callable
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from config.flags import Flags
from config.options import Options
from game.work import Work, result_of
from scenes.framework.host import Dropped, Event, Shown
from scenes.framework.network import Network
from scenes.hosts.desktop import clipboard, fonts, sdl
from scenes.hosts.desktop.compositor import Compositor
from scenes.hosts.desktop.speaker import Mixer
from scenes.hosts.desktop.translator import Translator
from scenes.hosts.desktop.window import SystemWindow
from sprites.render.marks import Mark, PixelRect, Size
from sprites.render.text import Fonts
from sprites.widgets.fields import Clipboard

if TYPE_CHECKING:
    from scenes.hosts.desktop.network import DesktopNetwork

_LONGEST_REST = 0.25
"""So that Ctrl+C is seen, and a notice from the store."""
_WAKE = pygame.event.custom_type()
_STALE_PICTURE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_OUT_OF_SIGHT = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED)


class Desktop:
    fonts: Fonts = fonts
    clipboard: Clipboard = clipboard
    can_quit = can_serve = True
    pick_file = download = install = None

    def __init__(self, options: Options, executor: Executor, flags: Flags) -> None:
        self._flags, self._options = flags, options
        self._network: Future[DesktopNetwork] | None = None
        self._compositor = Compositor()
        self.window = SystemWindow(options, self._compositor.forget)
        self.executor = executor
        self.speaker = Mixer(executor)
        self.asked_to_close = False
        self._translator = Translator()
        self._in_sight = True

    @property
    def size(self) -> Size:
        return self.window.surface.size

    @property
    def density(self) -> float:
        return self.window.density

    def network(self) -> Work[Network]:
        def load() -> "DesktopNetwork":
            from scenes.hosts.desktop.network import DesktopNetwork

            return DesktopNetwork(self._flags, self._options)

        self._network = self._network or self.executor.submit(load)
        return (yield from result_of(self._network))

    def close(self) -> None:
        self.window.close()
        if self._network:
            self._network.result().close()

    def link_to(self, code: str) -> str:
        return code

    def share(self, text: str, on_copied: Callable[[bool], object]) -> None:
        on_copied(self.clipboard.copy(text))

    def paint(self, marks: list[Mark]) -> None:
        if changed := self._compositor.paint(self.window.surface, marks):
            sdl.show(self.window.native, changed)
            fonts.close_unused(marks)

    def expect_text(self, where: PixelRect | None) -> None:
        self._translator.expect_text(where and pygame.Rect([n / self.density for n in where]))

    def wake(self) -> None:
        pygame.event.post(pygame.Event(_WAKE))

    def events(self, now: float) -> list[Event]:
        batch = pygame.event.get()
        events = [news for event in batch if (news := self._news_in(event, now))]
        return [*events, *self._translator.translate(batch, self.density, now)]

    def rest_until(self, due: float | None) -> None:
        """Or until there is an event."""
        times = [time for time in (due, self._translator.next_repeat) if time is not None]
        seconds = min([_LONGEST_REST, *(each - time.perf_counter() for each in times)])
        if seconds > 0:
            sdl.wait_for_event(seconds)

    def _news_in(self, event: pygame.Event, now: float) -> Event | None:
        self.window.notice(event, now)
        self.asked_to_close |= event.type == pygame.QUIT
        if event.type == pygame.DROPFILE:
            return Dropped(Path(event.file))
        if event.type in _STALE_PICTURE:
            self._compositor.forget()
        if event.type in (*_OUT_OF_SIGHT, *_IN_SIGHT):
            self._in_sight = event.type in _IN_SIGHT
        if event.type in (*_STALE_PICTURE, *_OUT_OF_SIGHT, *_IN_SIGHT):
            return Shown(self._in_sight)
        return None

"""The driver of the pygame host, for tests of pixels, real fonts and pygame's own events."""

import os
from functools import partial

import pygame

from config.flags import Flags
from game.work import InlineExecutor
from scenes.hosts.desktop.compositor import Compositor
from scenes.hosts.desktop.host import Desktop
from tests.support.driver import Driver, driving

_KEY_NAMES = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


def without_devices():
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


class DesktopDriver(Driver):
    @staticmethod
    def make_host(options):
        host = Desktop(options, InlineExecutor(), Flags())
        pygame.event.clear()
        return host

    @property
    def surface(self):
        return self.host.window.surface

    def close(self):
        super().close()
        self.host.close()

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def take_events(self):
        return self.host.events(self.now)

    def post_key(self, chord):
        *modifiers, name = chord.split("+") if len(chord) > 1 else [chord]
        key = pygame.key.key_code(_KEY_NAMES.get(name, name))
        self.post(pygame.KEYDOWN, key=key, mod=sum(_MODIFIERS[m] for m in modifiers))
        if not modifiers and (len(name) == 1 or name == "space"):
            self.post_text(" " if name == "space" else name)
        self.post(pygame.KEYUP, key=key)

    def post_text(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def post_composition(self, text):
        self.post(pygame.TEXTEDITING, text=text)

    def post_press(self, at, secondary=False):
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=3 if secondary else 1)

    def post_release(self, at, secondary=False):
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=3 if secondary else 1)

    def post_hover(self, at):
        self.post(pygame.MOUSEMOTION, pos=at)

    def post_wheel(self, across, down):
        self.post(pygame.MOUSEWHEEL, x=across, y=-down)

    def post_drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def post_shown(self, in_sight=True):
        self.post(pygame.WINDOWSHOWN if in_sight else pygame.WINDOWHIDDEN)

    def resize(self, width, height):
        self.host.window.native.size = (width, height)
        self.post(pygame.WINDOWSIZECHANGED, x=self.surface.width, y=self.surface.height)
        self.step()
        return self

    def picture(self):
        return pygame.image.tobytes(self.surface, "RGB")

    def picture_is_fresh(self):
        anew = self.surface.copy()
        Compositor().paint(anew, self._drawn_anew().slid(self.scene.slide))
        return anew.get_buffer().raw == self.surface.get_buffer().raw


in_pygame = partial(driving, kind=DesktopDriver)

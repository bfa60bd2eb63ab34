"""The `Host` that a page makes."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path

from game.checks import printable
from game.work import InlineExecutor, Work
from scenes.framework.network import Network
from scenes.hosts.browser.bridge import Bridge, Lettering, Sharing, Sound
from scenes.hosts.browser.frames import FrameEncoder
from scenes.hosts.browser.network import PageNetwork
from sprites.render.marks import Mark, PixelRect, Size
from sprites.render.scales import Face


class PageFonts:
    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering
        self._remembered = lru_cache(maxsize=2048)(self._ask)
        self._height = lru_cache(maxsize=256)(lettering.height)

    def measure(self, text: str, size: int, face: Face) -> Size:
        return self._remembered(text, size, face)

    def can_draw(self, text: str) -> bool:
        return all(letter.isascii() or self._lettering.has(letter) for letter in text)

    def _ask(self, text: str, size: int, face: Face) -> Size:
        return self._lettering.width(printable(text), size, face), self._height(size, face)


class PageSpeaker:
    def __init__(self, sound: Sound) -> None:
        self._sound = sound

    def open(self) -> Work[None]:
        self._sound.load()
        yield None

    def play(self, name: str, volume: float) -> None:
        self._sound.play(name, volume)


class PageClipboard:
    def __init__(self, sharing: Sharing) -> None:
        self._sharing = sharing

    def copy(self, text: str) -> bool:
        return self._sharing.copy(text)

    def paste(self) -> str:
        """A page must ask first, so the text comes later, as if it were typed."""
        self._sharing.paste()
        return ""


class Browser:
    window = None
    can_quit = can_serve = False

    def __init__(self, bridge: Bridge, size: Size, density: float) -> None:
        self.fonts = PageFonts(bridge.lettering)
        self.speaker = PageSpeaker(bridge.sound)
        self.clipboard = PageClipboard(bridge.sharing)
        self.executor = InlineExecutor()
        self.size, self.density = size, density
        self.on_picked: Callable[[Path], object] | None = None
        self.on_copied: Callable[[bool], object] | None = None
        self._bridge = bridge
        self._frames = FrameEncoder()

    def resize(self, size: Size, density: float) -> None:
        self.size, self.density = size, density
        self._frames.forget()

    def pick_file(self, on_picked: Callable[[Path], object], /) -> None:
        self.on_picked = on_picked
        self._bridge.files.pick()

    def download(self, name: str, text: str, /) -> None:
        self._bridge.files.download(name, text)

    @property
    def install(self) -> Callable[[], None] | None:
        installing = self._bridge.installing
        return installing.accept if installing.offered() else None

    @cached_property
    def sockets(self) -> PageNetwork:
        return PageNetwork(self._bridge.sockets, self._bridge.requests)

    def network(self) -> Work[Network]:
        yield None
        return self.sockets

    def link_to(self, code: str) -> str:
        return self._bridge.address.link(code)

    def share(self, text: str, on_copied: Callable[[bool], object]) -> None:
        self.on_copied = on_copied
        self._bridge.sharing.share(text)

    def paint(self, marks: list[Mark]) -> None:
        if frame := self._frames.encode(marks):
            self._bridge.painter.paint(frame)

    def expect_text(self, where: PixelRect | None) -> None:
        """A field is a real input in the mirror, which the browser already knows of."""

    def wake(self) -> None:
        self._bridge.turns.wake()

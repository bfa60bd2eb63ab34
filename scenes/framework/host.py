"""What the scenes need of the place that they run in. A host also feeds the `Loop` its events."""

from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

from game.work import Work
from scenes.framework.network import Network
from sprites.audio.sound import Speaker
from sprites.render.marks import Mark, PixelRect, Size
from sprites.render.text import Fonts
from sprites.widgets.fields import Clipboard
from sprites.widgets.inputs import Input


class Dropped(NamedTuple):
    """A file that the player has handed in."""

    path: Path


class Linked(NamedTuple):
    """A link that the player has followed."""

    text: str


class Shown(NamedTuple):
    """The picture has changed its size or been lost, or has gone out of sight or come back."""

    in_sight: bool = True


Event: TypeAlias = Input | Dropped | Linked | Shown


class Window(Protocol):
    """For a host whose picture the game may resize. Sizes are in points."""

    @property
    def size(self) -> Size: ...

    @property
    def largest(self) -> Size: ...

    def resize(self, size: Size) -> None: ...

    def set_fullscreen(self, on: bool) -> None: ...


class Host(Protocol):
    @property
    def fonts(self) -> Fonts: ...

    @property
    def speaker(self) -> Speaker: ...

    @property
    def clipboard(self) -> Clipboard: ...

    @property
    def executor(self) -> Executor:
        """For calls that may wait for a disk."""

    @property
    def window(self) -> Window | None: ...

    @property
    def size(self) -> Size:
        """Of the picture, in pixels."""

    @property
    def density(self) -> float:
        """Pixels to a point: 2 on most high-density displays."""

    @property
    def can_quit(self) -> bool: ...

    @property
    def can_serve(self) -> bool:
        """Whether it can be a server, or be given one. A page has the one that it came from."""

    @property
    def pick_file(self) -> Callable[[Callable[[Path], object]], None] | None:
        """Asks for a file, and calls back if one is chosen. None where the player drops files."""

    @property
    def download(self) -> Callable[[str, str], None] | None:
        """Hands over a file, by name and text. None where the outbox is the player's own folder."""

    @property
    def install(self) -> Callable[[], None] | None:
        """Has the browser ask whether to install the page. None unless it has offered to."""

    def network(self) -> Work[Network]:
        """It is loaded when it is first asked for, so local play does without."""

    def link_to(self, code: str) -> str:
        """What a friend needs to open this code: an address, or else the code itself."""

    def share(self, text: str, on_copied: Callable[[bool], object]) -> None:
        """By the share sheet, which speaks for itself; or else by the clipboard, and tells how."""

    def paint(self, marks: list[Mark]) -> None:
        """Show a whole frame."""

    def expect_text(self, where: PixelRect | None) -> None:
        """After each frame: where the field is that has the focus, if one has."""

    def wake(self) -> None:
        """Give the loop a turn soon. It may be called from any thread."""

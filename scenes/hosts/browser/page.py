"""The modules in `scripts`, as Python calls them. Whatever has structure crosses as JSON."""

from typing import Protocol


class Bytes(Protocol):
    """A `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Lettering(Protocol):
    def width(self, text: str, size: int, face: str) -> int: ...

    def height(self, size: int, face: str) -> int: ...

    def has(self, character: str) -> bool: ...


class Painter(Protocol):
    def paint(self, frame: str) -> None: ...


class Mirror(Protocol):
    def show(self, screen: str) -> None: ...


class Sound(Protocol):
    def load(self) -> None: ...

    def play(self, name: str, volume: float) -> None: ...


class Sharing(Protocol):
    def copy(self, text: str) -> bool: ...

    def share(self, text: str) -> bool: ...

    def paste(self) -> None: ...


class Files(Protocol):
    def pick(self) -> None: ...

    def download(self, name: str, text: str) -> None: ...


class Address(Protocol):
    def link(self, code: str) -> str: ...

    def follow(self, at_menu: bool, bookmark: str) -> None: ...

    def home(self) -> bool: ...


class Saves(Protocol):
    def save(self) -> None: ...

    def persist(self) -> None: ...


class Sockets(Protocol):
    def home(self) -> str: ...

    def connect(self, number: int, url: str) -> None: ...

    def post(self, number: int, text: str) -> None: ...

    def close(self, number: int) -> None: ...


class Turns(Protocol):
    def wake(self) -> None: ...


class Updates(Protocol):
    def adopt(self) -> None: ...


class Page(Protocol):
    lettering: Lettering
    painter: Painter
    mirror: Mirror
    sound: Sound
    sharing: Sharing
    files: Files
    address: Address
    saves: Saves
    sockets: Sockets
    turns: Turns
    updates: Updates

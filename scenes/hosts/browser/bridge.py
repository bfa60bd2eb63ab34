"""The modules in `scripts`, as Python calls them. Whatever has structure crosses as JSON."""

from typing import Any, Protocol, cast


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

    def share(self, text: str) -> None: ...

    def paste(self) -> None: ...


class Files(Protocol):
    def pick(self) -> None: ...

    def download(self, name: str, text: str) -> None: ...


class Address(Protocol):
    def link(self, code: str) -> str: ...

    def follow(self, depth: int, bookmark: str, shown: str) -> None: ...

    def home(self) -> bool: ...


class Attention(Protocol):
    def follow(self, headline: str, awake: bool) -> None: ...


class Saves(Protocol):
    def save(self) -> None: ...

    def tidy(self) -> None: ...

    def hasDamaged(self) -> bool: ...  # noqa: N802

    def giveDamaged(self) -> None: ...  # noqa: N802

    def persist(self) -> None: ...


class Snapshots(Protocol):
    def follow(self, idle: bool) -> None: ...


class Sockets(Protocol):
    def home(self) -> str: ...

    def connect(self, number: int, url: str) -> None: ...

    def post(self, number: int, text: str) -> None: ...

    def close(self, number: int) -> None: ...


class Requests(Protocol):
    def copies(self) -> str: ...

    def post(self, number: int, url: str, body: str) -> None: ...


class Installing(Protocol):
    def offered(self) -> bool: ...

    def accept(self) -> None: ...


class Turns(Protocol):
    def wake(self) -> None: ...


class Updates(Protocol):
    def adopt(self) -> None: ...


class Bridge(Protocol):
    lettering: Lettering
    painter: Painter
    mirror: Mirror
    sound: Sound
    sharing: Sharing
    files: Files
    address: Address
    attention: Attention
    saves: Saves
    snapshots: Snapshots
    sockets: Sockets
    requests: Requests
    installing: Installing
    turns: Turns
    updates: Updates


class _Remembering:
    def __init__(self, script: object, depth: int) -> None:
        self._script, self._depth = script, depth

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._script, name)
        self.__dict__[name] = _Remembering(found, self._depth - 1) if self._depth else found
        return self.__dict__[name]


def remembering(bridge: Bridge) -> Bridge:
    """Looks each function up once. Pyodide examines all that crosses, which is slow."""
    return cast(Bridge, _Remembering(bridge, 1))

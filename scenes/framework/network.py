"""What the game needs of a network: sockets, requests, and on a desktop a server of its own."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, Protocol

from game.work import Work, result_of


class Socket:
    """One WebSocket, as the loop sees it. Its host calls `arrived`, from any one thread."""

    def __init__(self, send: Callable[[str], object], close: Callable[[], object]) -> None:
        """What is sent before it is open waits until it is."""
        self.send, self.close = send, close
        self.problem = ""
        """Why it could not be opened, as a sentence, if its host can tell."""
        self._messages: deque[Future[str | None]] = deque([Future()])

    def arrived(self, text: str | None) -> None:
        """None once it is closed, or could not be opened."""
        waiting = self._messages[-1]
        self._messages.append(Future())
        waiting.set_result(text)

    def receive(self) -> Work[str | None]:
        text = yield from result_of(self._messages[0])
        self._messages.popleft()
        return text


class Hosting(NamedTuple):
    """The server that a desktop runs for its own invitations."""

    here: str
    """Its address for this machine."""
    addresses: list[str]
    """For others, the likeliest first."""
    no_page: str
    """Why it serves the rooms alone, if it does."""
    notice: str = ""
    """What else the player must know of it, as a sentence."""
    listen_at: Callable[[str], object] = lambda address: None
    """Others reach it at one of `addresses` only: the first, until this chooses another."""


class Network(Protocol):
    @property
    def home(self) -> str:
        """The server that a page came from, the only one that it may use. A desktop has none."""

    @property
    def copies(self) -> str:
        """Whose progress `home` keeps: "anyone", "linked" devices', or "" on a file server."""

    @property
    def hosting(self) -> Hosting | None:
        """While its own server runs."""

    def host(self, language: str) -> Work[Hosting]:
        """Start its own server, unless that runs. It stops with the game."""

    def connect(self, url: str) -> Socket: ...

    def post(self, url: str, text: str) -> Work[tuple[int, str]]:
        """The status and the body; or 0, and why there was none if the host can tell."""

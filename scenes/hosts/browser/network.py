"""The page's sockets, which lead only to the server that it came from."""

from functools import partial
from itertools import count

from game.errors import BadInputError
from game.language import _
from game.work import Work
from scenes.framework.network import Hosting, Socket
from scenes.hosts.browser.page import Sockets


class PageNetwork:
    hosting = None

    def __init__(self, sockets: Sockets) -> None:
        self.home = sockets.home()
        self._sockets, self._numbers = sockets, count()
        self._open: dict[int, Socket] = {}

    def host(self, language: str) -> Work[Hosting]:
        raise BadInputError(_("a page cannot be a server"))

    def connect(self, url: str) -> Socket:
        number, sockets = next(self._numbers), self._sockets
        self._open[number] = Socket(partial(sockets.post, number), partial(sockets.close, number))
        sockets.connect(number, url)
        return self._open[number]

    def arrived(self, number: int, text: str | None) -> None:
        self._open[number].arrived(text)
        if text is None:
            del self._open[number]

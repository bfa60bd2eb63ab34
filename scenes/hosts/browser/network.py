"""The page's sockets and requests, which lead only to the server that it came from."""

from concurrent.futures import Future
from functools import partial
from itertools import count

from game.errors import BadInputError
from game.language import _
from game.work import Work, result_of
from scenes.framework.network import Hosting, Socket
from scenes.hosts.browser.bridge import Requests, Sockets


class PageNetwork:
    hosting = None

    def __init__(self, sockets: Sockets, requests: Requests) -> None:
        self.home, self.copies = sockets.home(), requests.copies()
        self._sockets, self._requests, self._numbers = sockets, requests, count()
        self._open: dict[int, Socket] = {}
        self._asked: dict[int, Future[tuple[int, str]]] = {}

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

    def post(self, url: str, text: str) -> Work[tuple[int, str]]:
        number = next(self._numbers)
        self._asked[number] = Future()
        self._requests.post(number, url, text)
        return result_of(self._asked[number])

    def answered(self, number: int, status: int, text: str) -> None:
        self._asked.pop(number).set_result((status, text))

"""One question to a room, on a socket of its own. It carries no token and no name."""

from collections.abc import Callable

from game.errors import BadInputError
from game.rooms.replies import Reply, read_reply
from game.rooms.requests import Glance, Look, request_text
from game.work import Work
from scenes.framework.app import App
from scenes.framework.network import Network, Socket
from scenes.framework.scheduler import Timer

_PATIENCE_SECONDS = 5


def socket_to(network: Network, server: str, room: str) -> Socket:
    return network.connect(f"ws{server[4:]}rooms/{room}")


class Enquiry:
    def __init__(
        self,
        app: App,
        server: str,
        room: str,
        question: Glance | Look,
        on_answer: Callable[[Reply | None], object],
    ) -> None:
        """The answer is None if no server gives one. This desktop's own is not started for it."""
        self._app, self._on_answer = app, on_answer
        self._socket: Socket | None = None
        self._deadline = Timer()
        self._job = app.scheduler.run(self._ask(server, room, question), self._take)

    def cancel(self) -> None:
        self._job.cancel()
        self._deadline.cancel()
        if self._socket:
            self._socket.close()
        self._socket = None

    def _ask(self, server: str, room: str, question: Glance | Look) -> Work[str | None]:
        network = yield from self._app.host.network()
        server = network.home or server or (network.hosting.here if network.hosting else "")
        if not server:
            return None
        self._socket = socket_to(network, server, room)
        self._socket.send(request_text(question))
        self._deadline = self._app.scheduler.after(_PATIENCE_SECONDS, lambda: self._take(None))
        return (yield from self._socket.receive())

    def _take(self, text: str | None) -> None:
        self.cancel()
        try:
            reply = None if text is None else read_reply(text)
        except BadInputError:
            reply = None
        self._on_answer(reply)

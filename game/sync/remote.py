"""A server, as a device asks it. Nothing further on doubts the form of what it has answered."""

from collections.abc import Callable, Iterable
from typing import TypeAlias, TypeVar

from game.errors import BadInputError
from game.fields import Fields
from game.language import _
from game.links.device_links import CODE
from game.rooms.protocol import PROTOCOL
from game.rooms.refusals import Refusal, read_refusal
from game.sync import protocol
from game.sync.protocol import COOKIE, KEY, NOTE, SHELF_DIGITS, MovedError, Page, matching, shelf_of
from game.work import Work

T = TypeVar("T")

Post: TypeAlias = Callable[[str, str], Work[tuple[int, str]]]
"""Sends text to a URL. It gives the status and the body; or 0, and why there was none."""

_LAST_CURSOR = 2**53


class ServerError(BadInputError):
    """It is down, or answers nonsense, or has refused. Nothing here has changed."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause
        """Of a refusal."""


def nonsense() -> ServerError:
    return ServerError(_("the server's answer makes no sense"))


class Remote:
    """Each request may raise a `ServerError`, and one about a key a `MovedError`."""

    def __init__(self, post: Post, address: str) -> None:
        self._post, self._address = post, address

    def exchange(self, key: str, birth: str, cursor: int, lines: Iterable[str]) -> Work[Page]:
        head = {"type": "exchange", "key": key, "birth": birth, "cursor": cursor}
        return self._ask(shelf_of(key), head, _page_in, lines)

    def invite(self, key: str) -> Work[str]:
        """The code of a new link."""
        return self._ask_for("code", shelf_of(key), type="invite", key=key)

    def peek(self, code: str) -> Work[bool]:
        """Whether the link has been spent. One that is wrong or too old is refused."""
        head: dict[str, object] = {"type": "peek", "code": code}
        return self._ask(code[:SHELF_DIGITS], head, lambda fields, lines: fields.get("spent", bool))

    def claim(self, code: str) -> Work[str]:
        """Spends the link, for its key."""
        return self._ask_for("key", code[:SHELF_DIGITS], type="claim", code=code)

    def forward(self, key: str, heir: str) -> Work[None]:
        return self._tell(shelf_of(key), type="forward", key=key, heir=heir)

    def delete(self, key: str) -> Work[None]:
        return self._tell(shelf_of(key), type="delete", key=key)

    def remember(self, note: str) -> Work[None]:
        return self._tell(COOKIE, type="remember", note=note)

    def recall(self) -> Work[str]:
        return self._ask_for("note", COOKIE, type="recall")

    def _tell(self, shelf: str, **head: object) -> Work[None]:
        return self._ask(shelf, head, lambda fields, lines: None)

    def _ask_for(self, name: str, shelf: str, **head: object) -> Work[str]:
        form = {"code": CODE, "key": KEY, "note": NOTE}[name]
        return self._ask(shelf, head, lambda fields, lines: matching(fields, name, form))

    def _ask(
        self,
        shelf: str,
        head: dict[str, object],
        read: Callable[[Fields, list[str]], T],
        lines: Iterable[str] = (),
    ) -> Work[T]:
        request = protocol.message_text(head | {"protocol": PROTOCOL}, lines)
        status, text = yield from self._post(f"{self._address}copies/{shelf}", request)
        try:
            fields, lines = protocol.read_message(text)
            if fields.get("type", str) == head["type"]:
                return read(fields, lines)
            refusal = _error_for(read_refusal(fields), fields)
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
            raise self._failure(status, text) from None
        raise refusal

    def _failure(self, status: int, text: str) -> ServerError:
        # A proxy answers with 500 or more while the server behind it is down.
        if not 0 < status < 500:
            known = "" if status else text.rstrip(".。")
            return ServerError(known or _("no server answers at {address}", address=self._address))
        if status < 300:
            return nonsense()
        return ServerError(
            _(
                "{address} answers, but keeps no copies at that address (HTTP {status})",
                address=self._address,
                status=status,
            )
        )


def _error_for(refusal: Refusal, fields: Fields) -> BadInputError:
    if refusal.cause == MovedError.cause:
        return MovedError(matching(Fields(fields.get("fields", dict)), "key", KEY))
    return ServerError(refusal.message, refusal.cause)


def _page_in(fields: Fields, lines: list[str]) -> Page:
    if not 0 <= (cursor := fields.get("cursor", int)) <= _LAST_CURSOR:
        raise nonsense()
    more, shared = fields.get("more", bool), fields.get("shared", bool)
    return Page(matching(fields, "birth", KEY), cursor, more, shared, lines)

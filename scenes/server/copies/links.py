"""The links that add a device. Each stands for a key, so none is ever written to disk."""

import secrets
from time import monotonic

from game.sync.protocol import LINK_SECONDS, NoLinkError, SpentLinkError, shelf_of


class Links:
    def __init__(self) -> None:
        self._made: dict[str, tuple[float, str | None]] = {}
        """By code: when it expires, and its key until it is spent."""

    def make(self, key: str) -> str:
        code = shelf_of(key) + secrets.token_hex(8)
        self._made[code] = monotonic() + LINK_SECONDS, key
        return code

    def is_spent(self, code: str) -> bool:
        return self._unexpired(code)[1] is None

    def spend(self, code: str) -> str:
        expires, key = self._unexpired(code)
        if key is None:
            raise SpentLinkError
        self._made[code] = expires, None
        return key

    def forget_the_expired(self) -> None:
        now = monotonic()
        self._made = {code: link for code, link in self._made.items() if link[0] > now}

    def _unexpired(self, code: str) -> tuple[float, str | None]:
        if code not in self._made or self._made[code][0] <= monotonic():
            raise NoLinkError
        return self._made[code]

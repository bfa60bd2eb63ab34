"""Whoever is at the other end of a socket, as a room knows them."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256


@dataclass(frozen=True, slots=True, eq=False)
class Guest:
    holder: str
    name: str
    address: str
    send: Callable[[str], None]
    """It never waits."""


def holder_of(token: str) -> str:
    """All that is kept of a token. It is random and long, so a plain hash will do."""
    return sha256(token.encode()).hexdigest()

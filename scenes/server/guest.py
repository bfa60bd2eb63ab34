"""Whoever is at the other end of a socket, as a room knows them."""

from collections.abc import Callable
from dataclasses import dataclass

from scenes.server.addresses import Caller


@dataclass(frozen=True, slots=True, eq=False)
class Guest:
    holder: str
    name: str
    caller: Caller
    send: Callable[[str], None]
    """It never waits."""

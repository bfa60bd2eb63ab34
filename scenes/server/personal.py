"""A player's own server listens only where its links point, and keeps to the port in them."""

from contextlib import suppress
from typing import NamedTuple

from game.errors import BadInputError
from scenes.server.listeners import Listeners


class Ports(NamedTuple):
    """A browser's seat belongs to the port in its link."""

    usual: int
    spare: int | None
    """For when the usual one is busy. With 0 there is none yet; with None no other will do."""


async def listen_only_at(listeners: Listeners, hosts: list[str], ports: Ports) -> int:
    """The port for new links."""
    await listeners.close_all_but(hosts)
    if ports.spare is None:
        return await listeners.open(hosts, ports.usual)
    opened = []
    # Links that were sent while the usual one was busy still lead to the spare.
    for port in filter(None, ports):
        with suppress(BadInputError):
            opened.append(await listeners.open(hosts, port))
    return opened[0] if opened else await listeners.open(hosts, 0)

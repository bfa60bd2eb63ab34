"""Finds, in any text, the link that adds a device to a player's others."""

import re
from typing import NamedTuple

from game.errors import BadInputError
from game.language import _
from game.links.room_links import server_address

CODE = re.compile("[0-9a-f]{20}")

_LINK = re.compile(r"""(?:(https?://[^\s#<>"]{1,400})#|#|^)device-(\w*)""", re.I | re.ASCII)
_LONGEST = 20_000


class DeviceLink(NamedTuple):
    server: str
    """Its address, which ends in a slash. It is empty where only the code was given."""
    code: str

    def __str__(self) -> str:
        return f"{self.server}#device-{self.code}"


def find_device_link(text: str) -> DeviceLink | None:
    if not (found := _LINK.search(text[:_LONGEST].strip())):
        return None
    server, code = found[1], found[2].lower()
    if not CODE.fullmatch(code):
        raise BadInputError(_("that link is cut short or mistyped"))
    return DeviceLink(server_address(server) if server else "", code)

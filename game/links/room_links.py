"""Finds a room's link in any text, and checks a server's address."""

import re
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from game.errors import BadInputError
from game.language import _
from game.links import spotting
from game.messages import quoted

_ROOM = re.compile(r"(?<![a-z0-9-])room[-–—]([a-z0-9]{8})(?![a-z0-9])")
_MISTYPED = re.compile(r"(?:#|^)room[-–—](\w*)")
_SERVER = re.compile(r"""(https?://(?:(?!https?://)[^\s#<>"]){1,300})#room""", re.IGNORECASE)
_LOCAL_DOMAINS = (".localhost", ".local", ".lan", ".home.arpa", ".internal")
_LONGEST = 20_000
_LONGEST_ADDRESS = 400
"""So that a link always fits in a QR code."""


class RoomLink(NamedTuple):
    server: str
    """Its address, which ends in a slash. It is empty where only the room was named."""
    room: str

    def __str__(self) -> str:
        return f"{self.server}#room-{self.room}" if self.server else f"room-{self.room}"


def find_room(text: str) -> RoomLink | None:
    plain = spotting.plain(text[:_LONGEST]).strip()
    if found := _ROOM.search(plain):
        server = _SERVER.search(unquote(text[:_LONGEST]))
        return RoomLink(server_address(server[1]) if server else "", found[1])
    if mistyped := _MISTYPED.search(plain):
        raise BadInputError(
            _("a room has eight letters and digits, not {text}", text=quoted(mistyped[1]))
        )
    return None


def has_moved(home: str, named: str) -> bool:
    """Whether a link may mean that a room's server has a new address, as a desktop's does.

    A public server keeps its name, so no link is believed that says otherwise.
    """
    return home != named and all(_is_local(urlsplit(each).hostname or "") for each in (home, named))


def _is_local(host: str) -> bool:
    """Whether it belongs to a home's or an office's own network, which has no certificates."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return bool(host) and ("." not in host or host.endswith(_LOCAL_DOMAINS))


def server_address(text: str) -> str:
    """As links and sockets are made from it: with its scheme, and ending in a slash."""
    text = text.strip()
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        scheme = parts.scheme or ("http" if _is_local(parts.hostname or "") else "https")
        sound = scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not (
        sound
        and re.fullmatch(r"[\w.:\[\]-]+", parts.netloc)
        and re.fullmatch(r"[^\s]*", parts.path)
        and text.isprintable()
        and len(text) <= _LONGEST_ADDRESS
    ):
        raise BadInputError(
            _("an address looks like {example}", example="https://example.org/play/")
        )
    return f"{scheme}://{parts.netloc}{parts.path.removesuffix('index.html').rstrip('/')}/"

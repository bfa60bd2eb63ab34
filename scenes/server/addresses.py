"""Who makes a request, and at what address, as far as the server can tell."""

from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from aiohttp import hdrs, web

from scenes.server.settings import ServerSettings

_HOUSEHOLD_BITS = 64
"""One IPv6 subscriber has every address that shares this many."""


class Caller(NamedTuple):
    address: str
    """What the limits count it against."""
    may_open: bool


def caller_of(request: web.BaseRequest, settings: ServerSettings) -> Caller:
    own_end, *_port = request.get_extra_info("sockname", ("",))
    return Caller(
        address_of(request, behind_proxy=settings.behind_proxy),
        may_open=not settings.personal or request.remote in (own_end, "127.0.0.1"),
    )


def address_of(request: web.BaseRequest, *, behind_proxy: bool) -> str:
    # Only the last entry is the proxy's own word. A client can write the others.
    forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).rpartition(",")[2]
    return (behind_proxy and _counted_as(forwarded)) or _counted_as(request.remote or "")


def own_address(request: web.BaseRequest, *, behind_proxy: bool) -> str:
    """The server's, as this visitor knows it. It is empty if a proxy does not say."""
    if not behind_proxy:
        return f"http://{request.host}/"
    if not (host := forwarded_host(request)):
        return ""
    scheme = request.headers.get(hdrs.X_FORWARDED_PROTO, "https")
    return f"{scheme}://{host}{request.headers.get('X-Forwarded-Prefix', '').rstrip('/')}/"


def forwarded_host(request: web.BaseRequest) -> str:
    return request.headers.get(hdrs.X_FORWARDED_HOST, "").partition(",")[0].strip()


def _counted_as(text: str) -> str:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), _HOUSEHOLD_BITS), False))
    return str(address)

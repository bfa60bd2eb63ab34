"""Whom a request counts against."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from aiohttp import hdrs, web

_HOUSEHOLD_BITS = 64
"""One IPv6 subscriber has every address that shares this many."""


def address_of(request: web.BaseRequest, *, behind_proxy: bool) -> str:
    # Only the last entry is the proxy's own word. A client can write the others.
    forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ())).rpartition(",")[2]
    return (behind_proxy and _counted_as(forwarded)) or _counted_as(request.remote or "")


def _counted_as(text: str) -> str:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), _HOUSEHOLD_BITS), False))
    return str(address)

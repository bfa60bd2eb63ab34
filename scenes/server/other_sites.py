"""Keeps other sites' pages from using the server through a visitor's browser."""

from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

from scenes.server.addresses import forwarded_host
from scenes.server.settings import ServerSettings


def refusing_other_sites(settings: ServerSettings) -> Middleware:
    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        # It holds even behind a proxy that does not say what the visitor asked for.
        relation = request.headers.get("Sec-Fetch-Site", "same-origin")
        if request.method == hdrs.METH_POST and relation != "same-origin":
            raise _foreign_page()
        try:
            if settings.behind_proxy and hdrs.X_FORWARDED_FOR in request.headers:
                _check_proxied(request)
            else:
                _check_direct(request, settings)
        except ValueError:
            raise web.HTTPBadRequest(text="The Host or the Origin cannot be read.") from None
        return await handler(request)

    return guard


def _check_direct(request: web.Request, settings: ServerSettings) -> None:
    asked = _place(request.host)
    # Any site can point a name of its own at this machine. A public server's name is not known.
    nameless = settings.personal or _is_loopback(settings.host)
    name = asked.hostname or ""
    if nameless and not (_is_number(name) or _is_loopback(name) or name == settings.host.lower()):
        raise web.HTTPForbidden(
            text="This server does not answer to that name. Behind a proxy, it needs "
            "--behind-proxy and X-Forwarded-For."
        )
    if (page := _page_of(request)) and (page.hostname, page.port) != (asked.hostname, asked.port):
        raise _foreign_page()


def _check_proxied(request: web.Request) -> None:
    if not (page := _page_of(request)):
        return
    forwarded = forwarded_host(request)
    asked = _place(forwarded or request.host)
    name = asked.hostname or ""
    if forwarded or not (_is_number(name) or _is_loopback(name) or "." not in name):
        # Proxies differ in whether they name the port.
        ports = (None, page.port or (443 if page.scheme == "https" else 80))
        foreign = page.hostname != name or asked.port not in ports
    else:  # the proxy has put its own name for this server in place of the visitor's
        foreign = not page.hostname or request.headers.get("Sec-Fetch-Site") == "cross-site"
    if foreign:
        raise _foreign_page()


def _page_of(request: web.Request) -> SplitResult | None:
    """Where a browser says that a socket or a post comes from. Anything else is free to fetch."""
    origin = request.headers.get(hdrs.ORIGIN)
    guarded = hdrs.UPGRADE in request.headers or request.method == hdrs.METH_POST
    return urlsplit(origin) if guarded and origin is not None else None


def _foreign_page() -> web.HTTPForbidden:
    return web.HTTPForbidden(text="Only this server's own page may use it from a browser.")


def _place(authority: str) -> SplitResult:
    return urlsplit(f"//{authority}")


def _is_number(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def _is_loopback(host: str) -> bool:
    return ip_address(host).is_loopback if _is_number(host) else f".{host}".endswith(".localhost")

"""A page's note to itself. Safari erases what scripts store, but not a cookie that a server set."""

from urllib.parse import urlsplit

from aiohttp import hdrs, web

from game.sync.protocol import NOTE

_LIFE_SECONDS = 400 * 24 * 60 * 60
"""The most that browsers allow. Each visit begins it anew."""


def note_in(request: web.Request) -> str:
    note = request.cookies.get(_name_for(request), "")
    return note if NOTE.fullmatch(note) else ""


def set_note(request: web.Request, response: web.Response, note: str) -> None:
    """With no path, it goes only to the folder of this request, wherever a proxy has put that."""
    secure = "; Secure" * request.headers.get(hdrs.ORIGIN, "").startswith("https:")
    life = f"Max-Age={_LIFE_SECONDS if note else 0}"
    cookie = f"{_name_for(request)}={note}; {life}; HttpOnly; SameSite=Strict{secure}"
    response.headers[hdrs.SET_COOKIE] = cookie


def _name_for(request: web.Request) -> str:
    """A host's ports share their cookies."""
    port = urlsplit(request.headers.get(hdrs.ORIGIN, "")).netloc.rpartition(":")[2]
    return f"copy-{port}" if port.isascii() and port.isdecimal() else "copy"

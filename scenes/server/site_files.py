"""Serves a built site. A request is only ever looked up in the list of its files."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from aiohttp import hdrs, web

from game.errors import BadInputError
from game.language import _
from game.storage.files import shown

_PAGE = "index.html"
_OWN_FILE = re.compile(r"index\.html|manifest\.json|worker\.js|(game|pyodide)-[0-9a-f.]+/.+")
_INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)
# Not from `mimetypes`, whose answers differ between machines.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".bin": "application/octet-stream",
    ".png": "image/png",
    ".wav": "audio/wav",
    ".otf": "font/otf",
    ".ttf": "font/ttf",
}
_FOR_EVER = "max-age=31536000, immutable"


class SiteFiles:
    def __init__(self, folder: Path) -> None:
        try:
            self._policy = _policy_for((folder / _PAGE).read_text("utf-8", "replace"))
        except OSError as error:
            problem = _("cannot be read ({cause})", cause=error.strerror)
            raise BadInputError(f"{shown(folder / _PAGE)}: {problem}") from None
        paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
        self._paths = {name: path for name, path in paths.items() if _is_served(name, path)}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["name"] or _PAGE
        if not (path := self._paths.get(name)):
            raise web.HTTPNotFound
        headers = {
            hdrs.CONTENT_TYPE: _TYPES[path.suffix],
            # A folder is named after its contents.
            hdrs.CACHE_CONTROL: _FOR_EVER if "/" in name else "no-cache",
            "Content-Security-Policy": self._policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
        }
        return web.FileResponse(path, headers=headers)


def _is_served(name: str, path: Path) -> bool:
    plain = path.is_file() and not path.is_symlink()
    return plain and path.suffix in _TYPES and bool(_OWN_FILE.fullmatch(name))


def _policy_for(page: str) -> str:
    hashes = (sha256(script.encode()).digest() for script in _INLINE_SCRIPT.findall(page))
    inline = "".join(f" 'sha256-{b64encode(each).decode()}'" for each in hashes)
    return (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{inline}; "
        "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'self'"
    )

"""Serves a built site from memory, so that a later build in its folder cannot spoil it."""

import asyncio
import gzip
import html
import re
from base64 import b64encode
from collections.abc import AsyncIterator
from hashlib import sha256
from pathlib import Path, PurePosixPath

from aiohttp import hdrs, web

from game.errors import BadInputError
from game.language import _
from game.storage.files import shown
from scenes.server.addresses import own_address

_PAGE = "index.html"
_OWN_FILE = re.compile(r"index\.html|manifest\.json|worker\.js|(game|pyodide)-[0-9a-f.]+/.+")
_INLINE_SCRIPT = re.compile(rb"<script>(.*?)</script>", re.DOTALL)
_PREVIEW = b'<meta property="og:image" content="'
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
_BROTLI = ".br"
"""The build writes one beside each large file."""
_PACKED_ALREADY = (".bin", ".png")
_FOR_EVER = "max-age=31536000, immutable"
_PIECE_BYTES = 64 * 1024


class SiteFiles:
    def __init__(self, folder: Path, *, behind_proxy: bool, copies: str = "anyone") -> None:
        """The page is told whose progress the server keeps `copies` of, so it need not probe."""
        paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
        served = {_PAGE, *(name for name, path in paths.items() if _is_served(name, path))}
        try:
            self._files = {name: (folder / name).read_bytes() for name in served}
        except OSError as error:
            problem = _("cannot be read ({cause})", cause=error.strerror)
            raise BadInputError(f"{shown(error.filename or folder)}: {problem}") from None
        told = f'<meta name="copies" content="{copies}"></head>'
        self._files[_PAGE] = self._files[_PAGE].replace(b"</head>", told.encode(), 1)
        self._policy, self._behind_proxy = _policy_for(self._files[_PAGE]), behind_proxy
        self._packing: dict[str, asyncio.Task[bytes]] = {}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["name"] or _PAGE
        if name not in self._files or name.endswith(_BROTLI):
            raise web.HTTPNotFound
        body, kind = self._files[name], PurePosixPath(name).suffix
        headers = {
            "Content-Type": _TYPES[kind],
            # A folder is named after its contents.
            "Cache-Control": _FOR_EVER if "/" in name else "no-cache",
            "Vary": "Accept-Encoding",
            "Content-Security-Policy": self._policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
        }
        if name == _PAGE:  # chat programs want a picture's whole address, which no build knows
            address = html.escape(own_address(request, behind_proxy=self._behind_proxy))
            body = body.replace(_PREVIEW, _PREVIEW + address.encode(errors="replace"))
        accepted = request.headers.get(hdrs.ACCEPT_ENCODING, "")
        if "br" in accepted and name + _BROTLI in self._files:
            headers["Content-Encoding"], body = "br", self._files[name + _BROTLI]
        elif "gzip" in accepted and kind not in _PACKED_ALREADY:
            headers["Content-Encoding"] = "gzip"
            body = _pack(body) if name == _PAGE else await self._packed(name)
        headers["Content-Length"] = str(len(body))
        return web.Response(body=_in_pieces(body), headers=headers)

    async def _packed(self, name: str) -> bytes:
        if name not in self._packing:
            self._packing[name] = asyncio.create_task(asyncio.to_thread(_pack, self._files[name]))
        return await asyncio.shield(self._packing[name])


def _pack(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)


async def _in_pieces(body: bytes) -> AsyncIterator[bytes]:
    """A slow visitor's socket then holds a piece, and not a copy of the whole."""
    for start in range(0, len(body), _PIECE_BYTES):
        yield body[start : start + _PIECE_BYTES]


def _is_served(name: str, path: Path) -> bool:
    plain = path.is_file() and not path.is_symlink()
    return plain and path.suffix in (*_TYPES, _BROTLI) and bool(_OWN_FILE.fullmatch(name))


def _policy_for(page: bytes) -> str:
    # A browser hashes a script after it has made every line end in a line feed.
    scripts = _INLINE_SCRIPT.findall(page.replace(b"\r\n", b"\n"))
    inline = "".join(f" 'sha256-{b64encode(sha256(each).digest()).decode()}'" for each in scripts)
    return (
        f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{inline}; "
        "style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'self'"
    )

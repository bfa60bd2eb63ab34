"""Builds the site into the user's cache, once for each state of the program's files."""

import asyncio
import os
import shutil
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from config import VERSION
from game.errors import BadInputError
from game.language import _
from game.storage.files import shown
from scenes.server.children import end_child

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("game", "config", "sprites", "scenes")
_KEPT_SITES = 3
"""A server of another version may soon want its own again."""


async def built_site(language: str = "en") -> Path:
    """The site's folder. A refusal is in `language`. To cancel it ends the build."""
    sites = platformdirs.user_cache_path("split-and-sink", appauthor=False) / "sites"
    try:
        folder = sites / f"site-{_fingerprint()}"
        if not folder.is_dir():
            await _build(folder, language)
        folder.touch()
        by_use = sorted(sites.glob("site-*"), key=lambda each: each.stat().st_mtime)
    except OSError as error:
        place = shown(error.filename or sites)
        raise BadInputError(
            _("{file} could not be written ({cause}).", file=place, cause=error.strerror)
        ) from None
    for unused in by_use[:-_KEPT_SITES]:
        shutil.rmtree(unused, ignore_errors=True)
    return folder


def _is_stand_alone() -> bool:
    return getattr(sys, "frozen", False)


def _fingerprint() -> str:
    sources = (path for name in _PACKAGES for path in sorted((_ROOT / name).rglob("*")))
    digest = sha256(VERSION.encode())
    for path in [Path(sys.executable)] if _is_stand_alone() else sources:
        if path.is_file() and "__pycache__" not in path.parts:
            facts = path.stat()
            digest.update(ascii((path.name, facts.st_size, facts.st_mtime_ns)).encode())
    return digest.hexdigest()[:12]


async def _build(folder: Path, language: str) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Moved in whole, so that a build that is cut short leaves nothing.
    with TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "site")
        await _run_web_command(draft, language)
        if not folder.is_dir():  # another server may have got here first
            draft.rename(folder)


async def _run_web_command(folder: Path, language: str) -> None:
    """In a process of its own, because the icons are drawn with pygame."""
    program = [sys.executable] if _is_stand_alone() else [sys.executable, str(_ROOT / "main.py")]
    builder = await asyncio.create_subprocess_exec(
        *(*program, "web", str(folder), "--language", language),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.PIPE,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        start_new_session=True,
    )
    try:
        _output, errors = await builder.communicate()
    except asyncio.CancelledError:
        end_child(builder.pid)
        await builder.wait()
        raise
    if builder.returncode:
        complaint = errors.decode(errors="replace").strip().rpartition("\n")[2]
        raise BadInputError(
            complaint.removeprefix("split-and-sink: ") or f"web: {builder.returncode}"
        )

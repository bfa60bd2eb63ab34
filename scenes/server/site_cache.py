"""Builds the site into the user's cache, once for each state of the program's files."""

import gzip
import os
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from config import VERSION
from game.errors import BadInputError
from game.language import _
from game.storage.files import shown

_ROOT = Path(__file__).parents[2]
_PACKAGES = ("game", "config", "sprites", "scenes")
_WORTH_PACKING = (".html", ".js", ".json", ".wasm", ".txt", ".otf", ".ttf", ".wav")
_KEPT_SITES = 3
"""A server of another version may still be using one."""


def built_site(language: str = "en") -> Path:
    """The site's folder. It blocks while it builds, and a refusal is in `language`."""
    sites = platformdirs.user_cache_path("split-and-sink", appauthor=False) / "sites"
    try:
        folder = sites / f"site-{_fingerprint()}"
        if not folder.is_dir():
            _build(folder, language)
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


def _build(folder: Path, language: str) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Moved in whole, so that a build that is cut short leaves nothing.
    with TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, "site")
        _run_web_command(draft, language)
        for path in [path for path in draft.rglob("*") if path.suffix in _WORTH_PACKING]:
            packed = gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)
            Path(f"{path}.gz").write_bytes(packed)  # where aiohttp looks for it
        if not folder.is_dir():  # another server may have got here first
            draft.rename(folder)


def _run_web_command(folder: Path, language: str) -> None:
    """In a process of its own, because the icons are drawn with pygame."""
    program = [sys.executable] if _is_stand_alone() else [sys.executable, str(_ROOT / "main.py")]
    done = subprocess.run(
        [*program, "web", str(folder), "--language", language],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        complaint = done.stderr.strip().rpartition("\n")[2].removeprefix("split-and-sink: ")
        raise BadInputError(complaint or f"web: {done.returncode}")

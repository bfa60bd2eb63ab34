"""Smaller forms of the site's large files, which are most of a first visit's wait.

A `.bin` is gzipped, since many servers would not think to, and the page unpacks it. Beside each
large file is its Brotli, for a server that can send that. A `.bin`'s is of what the gzip holds.
"""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from scenes.hosts.browser.site.runtime import cache_folder, run_tool

Files: TypeAlias = dict[str, bytes]

_LARGE_BYTES = 100_000


def as_stored(name: str, content: bytes) -> bytes:
    """The ending is not .gz, which some servers would take to mean that they had packed it."""
    return gzip.compress(content, mtime=0) if name.endswith(".bin") else content


def brotli_copies(files: Files) -> Files:
    large = [name for name in files if len(files[name]) > _LARGE_BYTES and name[-4:] != ".png"]
    with TemporaryDirectory() as work:
        paths = {name: Path(work, str(number)) for number, name in enumerate(large)}
        for name, path in paths.items():
            path.write_bytes(files[name])
        run_tool("node", Path(__file__).with_name("brotli.mjs"), *paths.values())
        return {f"{name}.br": path.read_bytes() for name, path in paths.items()}


def runtime_copies(folder: str, files: Files) -> Files:
    """They take longer than all the rest of a build, so they are kept with their Pyodide."""
    kept = cache_folder() / f"{folder}-brotli"
    if not kept.is_dir():
        kept.parent.mkdir(parents=True, exist_ok=True)
        # Moved in whole, so that a build that is cut short leaves nothing.
        with TemporaryDirectory(dir=kept.parent) as scratch:
            (draft := Path(scratch, kept.name)).mkdir()
            for name, content in brotli_copies(files).items():
                (draft / name).write_bytes(content)
            if not kept.is_dir():  # another build may have got here first
                draft.rename(kept)
    return {path.name: path.read_bytes() for path in kept.iterdir()}

"""The `web` command: writes a site that works from any file server, under any path.

Every file but three lies in a folder that is named after its contents. So a page can only ever
meet the files of its own version, whatever the caches between have kept.
"""

import json
import re
import shutil
import sys
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs
import segno

from config import licences
from game.errors import BadInputError
from game.language import _
from game.storage.files import shown
from scenes.failure import FatalError
from scenes.hosts.browser.site.front_page import DESCRIPTION, THEME, TITLE, front_page, preview
from scenes.hosts.browser.site.packing import Files, as_stored, brotli_copies, runtime_copies
from scenes.hosts.browser.site.runtime import pyodide_folder, run_tool
from scenes.hosts.browser.site.trimming import trimmed
from scenes.hosts.desktop.icons import app_icon
from sprites import ASSETS
from sprites.audio.sound import SOUNDS

_HERE = Path(__file__).parent
_SCRIPTS = _HERE.parent / "scripts"
_ROOT = ASSETS.parents[1]
_GAME_FOLDER, _RUNTIME_FOLDER = re.compile("game-[0-9a-f]{12}"), re.compile("pyodide-[0-9a-f.]+")
_NAMED_HERE = re.compile("(game|pyodide)-[0-9a-f]{12}")
_OWN_PAGE = '<meta name="generator" content="split-and-sink">'
_PACKAGES = ("game", "config", "sprites", "scenes")
_IN_THE_PAGE = (".py", ".mo", ".txt")
_NOT_IN_THE_PAGE = re.compile(
    r"scenes/(terminal|server|hosts/desktop|hosts/browser/site)/|config/arguments"
    r"|platformdirs/(__main__|_?android|ios|macos|pytest_plugin|testing|windows)"
)
_FONTS = {
    "regular": "Inter-Regular.otf",
    "bold": "Inter-SemiBold.otf",
    "display": "Manrope-ExtraBold.ttf",
}
_ICON_SIDES = (192, 512)


def write_site(folder: Path) -> None:
    """Into an empty folder, or over an earlier version, beside which any other file stays."""
    try:
        _write(folder)
    except OSError as error:
        place = shown(error.filename or folder)
        raise FatalError(
            _("{file} could not be written ({cause}).", file=place, cause=error.strerror)
        ) from None


def _write(folder: Path) -> None:
    earlier = _earlier_version(folder)
    files = _carried_site() if getattr(sys, "frozen", False) else _site()
    # The deepest first, so that a server never has a page whose files are still to come.
    for name in sorted(files, key=lambda name: ("/" not in name, name)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in earlier - {name.partition("/")[0] for name in files}:
        shutil.rmtree(folder / name)


def _earlier_version(folder: Path) -> set[str]:
    """The names of its folders. A folder that is someone else's is refused."""
    names = {path.name for path in folder.iterdir()} if folder.exists() else set()
    page = (folder / "index.html").read_text("utf-8", "replace") if "index.html" in names else ""
    games = set(filter(_GAME_FOLDER.fullmatch, names))
    cut_short = games and all(map(_NAMED_HERE.fullmatch, names))
    if names and _OWN_PAGE not in page and not cut_short:
        raise BadInputError(
            _("{folder} holds other files; name a new or an empty folder", folder=shown(folder))
        )
    return games | (names & set(_RUNTIME_FOLDER.findall(page)))


def _files_in(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _carried_site() -> Files:
    """A stand-alone build has no source to compile."""
    if files := _files_in(_ROOT / "site"):
        return files
    raise FatalError(_("this build does not carry the site"))


def _site() -> Files:
    pyodide = pyodide_folder()
    runtime = _runtime_files(pyodide)
    runtime_name = _named("pyodide", *runtime.values())
    with ThreadPoolExecutor() as beside:
        packed_runtime = beside.submit(runtime_copies, runtime_name, runtime)
        own = _own_files(pyodide)
        packed_own = brotli_copies(own)
    page, worker = front_page(runtime_name, {}, ()), _SCRIPTS / "worker.js"
    version = _named("game", page.encode(), worker.read_bytes(), *own.values())

    def in_folders(own: Files, runtime: Files) -> Files:
        folders = {version: own, runtime_name: runtime}
        return {f"{top}/{name}": folders[top][name] for top in folders for name in folders[top]}

    files = in_folders(own, runtime)
    stored = {name: as_stored(name, content) for name, content in files.items()}
    scripts = [name for name in files if name.endswith(".js") and "_maker" not in name]
    contents = _contents(version, runtime_name, files, pyodide)
    return {
        **stored,
        **in_folders(packed_own, packed_runtime.result()),
        "index.html": front_page(version, contents, scripts).encode(),
        "manifest.json": _manifest(version).encode(),
        "worker.js": _worker(version, files, stored).encode(),
    }


def _named(kind: str, *contents: bytes) -> str:
    return f"{kind}-{sha256(b''.join(contents)).hexdigest()[:12]}"


def _own_files(pyodide: Path) -> Files:
    notices = _licences().encode()
    scripts = _files_in(_SCRIPTS)
    del scripts["loader.js"], scripts["worker.js"]
    return {
        **scripts,
        **_bytecode(pyodide, {**dict(_sources()), "licences/all.txt": notices}),
        **{name: (ASSETS / "fonts" / name).read_bytes() for name in _FONTS.values()},
        **{f"sounds/{name}": wave for name, wave in _files_in(SOUNDS).items()},
        **{f"icon-{side}.png": app_icon(side) for side in _ICON_SIDES},
        "licences.txt": notices,
        "preview.png": preview(),
    }


def _runtime_files(pyodide: Path) -> Files:
    loader = (pyodide / "pyodide.mjs").read_bytes()
    script, interpreter = trimmed(
        (pyodide / "pyodide.asm.mjs").read_text("utf-8"),
        (pyodide / "pyodide.asm.wasm").read_bytes(),
        callers=b"".join([loader, *_files_in(_SCRIPTS).values()]).decode(),
    )
    return {
        # Some servers give a name that ends in .mjs a type that no browser will run.
        "pyodide.js": loader,
        "pyodide.asm.js": script.encode(),
        "pyodide.asm.wasm": interpreter,
    }


def _sources() -> Iterator[tuple[str, bytes]]:
    folders = [*(_ROOT / name for name in _PACKAGES), Path(platformdirs.__file__).parent]
    for folder in folders:
        for path in folder.rglob("*"):
            name = path.relative_to(folder.parent).as_posix()
            if path.suffix in _IN_THE_PAGE and not _NOT_IN_THE_PAGE.match(name):
                yield name, path.read_bytes()
    # Its writers of pictures would bring in a tenth of Python's library.
    yield "segno/__init__.py", b""
    for name in ("encoder.py", "consts.py"):
        yield f"segno/{name}", Path(segno.__file__).with_name(name).read_bytes()


def _bytecode(pyodide: Path, sources: Files) -> Files:
    with TemporaryDirectory() as work:
        for name, content in sources.items():
            Path(work, "game", name).parent.mkdir(parents=True, exist_ok=True)
            Path(work, "game", name).write_bytes(content)
        shutil.copy(_HERE / "bytecode.py", work)
        run_tool("node", _HERE / "compile.mjs", pyodide, work)
        return {name: Path(work, name).read_bytes() for name in ("game.bin", "library.bin")}


def _licences() -> str:
    texts = {path.stem: path.read_text("utf-8") for path in sorted(_HERE.glob("licences/*.txt"))}
    for package in ("platformdirs", "segno"):
        for file in distribution(package).files or []:
            if file.name == "LICENSE":
                texts[package] = file.read_text("utf-8")
    return "\n\n".join([licences.text(), *(f"=== {name} ===\n\n{texts[name]}" for name in texts)])


def _contents(version: str, runtime: str, files: Files, pyodide: Path) -> dict[str, object]:
    def entry(path: str) -> dict[str, object]:
        return {"path": path, "bytes": len(files[path])}

    return {
        "runtime": f"{runtime}/",
        "lock": json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "interpreter": entry(f"{runtime}/pyodide.asm.wasm"),
        "library": entry(f"{version}/library.bin"),
        "game": entry(f"{version}/game.bin"),
        "fonts": {face: entry(f"{version}/{name}") for face, name in _FONTS.items()},
        "sounds": {Path(path).stem: path for path in files if path.endswith(".wav")},
    }


def _manifest(version: str) -> str:
    icons = [
        {"src": f"{version}/icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png"}
        for side in _ICON_SIDES
    ]
    return json.dumps(
        {
            "name": TITLE,
            "description": DESCRIPTION,
            "start_url": "./",
            "display": "standalone",
            "background_color": THEME.background,
            "theme_color": THEME.background,
            "icons": icons,
        }
    )


def _worker(version: str, files: Files, stored: Files) -> str:
    def integrity(*forms: bytes) -> str:
        hashes = {f"sha256-{b64encode(sha256(form).digest()).decode()}" for form in forms}
        return " ".join(sorted(hashes))

    hashes = {
        name: integrity(content, stored[name])
        for name, content in files.items()
        if not name.endswith("preview.png")  # no page shows it
    }
    site = json.dumps({"version": version, "files": hashes})
    return (_SCRIPTS / "worker.js").read_text("utf-8").replace('"{{site}}"', json.dumps(site))

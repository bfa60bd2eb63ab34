"""Run by Pyodide's own Python. It packs the game, and what that can import of the library.

It reads `game/` beside this file, and writes `game.zip` and `library.zip` there.
"""

import dis
import marshal
import re
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

_HERE = Path(__file__).parent
# What Python and Pyodide import from C, or by a name that they work out.
_ALSO_NEEDED = re.compile(
    r"_?pyodide/|_strptime|_pylong|sqlite3/__init__|webbrowser|traceback"
    r"|encodings/(__init__|ascii|latin_1|cp437|cp1252|utf_)"
)
# Only tools, tests and networking reach these, from inside functions that the game never calls.
_NEVER_NEEDED = re.compile(
    r"(_pyrepl|_pydatetime|argparse|bdb|ctypes|difflib|doctest|email|ftplib|getopt|http"
    r"|multiprocessing|optparse|pdb|pickle|plistlib|py_compile|pydoc|tarfile|tracemalloc|unittest"
    r"|xml|asyncio/(proactor|windows)_\w+|concurrent/(interpreters|futures/(interpreter|process))"
    r"|importlib/(_bootstrap\w*|metadata|readers|resources)|pyodide/(console|http)"
    r"|urllib/request)\b"
)


def _imports_in(code: CodeType, package: list[str]) -> Iterator[str]:
    """Every module that it may import, with its parents, as paths with no ending."""
    # As `modulefinder` does, which cannot look into a zip file.
    for name, level, members in dis._find_imports(code):  # type: ignore[attr-defined]
        base = package[: len(package) + 1 - level] if level else []
        parts = [*base, *filter(None, name.split("."))]
        yield from ("/".join(parts[:end]) for end in range(1, len(parts) + 1))
        yield from ("/".join([*parts, member]) for member in members or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports_in(constant, package)


def _compiled(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True, optimize=2)


def _needed(library: ZipFile, game: dict[str, CodeType]) -> dict[str, CodeType]:
    sources = {name for name in library.namelist() if name.endswith(".py")}
    wanted = [name.removesuffix(".py") for name in sorted(sources) if _ALSO_NEEDED.match(name)]
    for path, code in game.items():
        wanted += _imports_in(code, path.split("/")[:-1])
    found: dict[str, CodeType] = {}
    while wanted:
        module = wanted.pop()
        for path in {f"{module}.py", f"{module}/__init__.py"} & sources:
            if path not in found and not _NEVER_NEEDED.match(path):
                found[path] = _compiled(library.read(path), path)
                wanted += _imports_in(found[path], path.split("/")[:-1])
    return found


def _pack(name: str, modules: dict[str, CodeType], data: dict[str, bytes]) -> None:
    """With no dates in it, so that the same source gives the same version."""
    header = MAGIC_NUMBER + bytes(12)
    files = {f"{path}c": header + marshal.dumps(code) for path, code in modules.items()} | data
    with ZipFile(_HERE / name, "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path])


def main() -> None:
    root = _HERE / "game"
    files = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(root.rglob("*"))
        if path.is_file()
    }
    data = {path: content for path, content in files.items() if not path.endswith(".py")}
    game = {path: _compiled(files[path], path) for path in files if path not in data}
    _pack("game.zip", game, data)
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        _pack("library.zip", _needed(library, game), {})


if __name__ == "__main__":
    main()

"""Run by Pyodide's own Python. It packs the game, and what that can import of the library.

It reads `game/` beside this file, and writes `game.bin` and `library.bin` there.
"""

import ast
import json
import marshal
import re
import sys
from collections.abc import Iterator, Mapping
from importlib.util import MAGIC_NUMBER
from itertools import accumulate
from pathlib import Path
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
    r"|pyodide/_nodesock\w+|rlcompleter|statistics|urllib/request|uuid)\b"
)


def _imports_in(source: bytes, path: str) -> Iterator[str]:
    """Every module that it may import, with its parents, as paths with no ending."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            base: list[str] = []
            if isinstance(node, ast.ImportFrom):
                base = path.split("/")[: -node.level] + (node.module or "").split(".")
            for alias in node.names:
                yield from accumulate(filter(None, base + alias.name.split(".")), "{}/{}".format)


def _needed(library: ZipFile, game: dict[str, bytes]) -> dict[str, bytes]:
    sources = {name for name in library.namelist() if name.endswith(".py")}
    wanted = [name.removesuffix(".py") for name in sorted(sources) if _ALSO_NEEDED.match(name)]
    for path, source in game.items():
        wanted += _imports_in(source, path)
    found: dict[str, bytes] = {}
    while wanted:
        module = wanted.pop()
        for path in {f"{module}.py", f"{module}/__init__.py"} & sources:
            if path not in found and not _NEVER_NEEDED.match(path):
                found[path] = library.read(path)
                wanted += _imports_in(found[path], path)
    return found


def _without_signatures(tree: ast.Module) -> ast.Module:
    """Python compiles a second function for each one's annotations, and the game reads none."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _bytecode(source: ast.Module | bytes, path: str) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _compiled(modules: Mapping[str, ast.Module | bytes]) -> dict[str, bytes]:
    return {f"{path}c": _bytecode(modules[path], path) for path in sorted(modules)}


def _write_game(files: dict[str, bytes]) -> None:
    """A line of JSON with each file's size, and then the files: `python.js` lays them out."""
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    (_HERE / "game.bin").write_bytes(b"".join([sizes.encode(), b"\n", *files.values()]))


def _write_library(files: dict[str, bytes]) -> None:
    """A zip, as Pyodide wants it, with no dates, so that the same source gives the same version."""
    with ZipFile(_HERE / "library.bin", "w") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content)


def main() -> None:
    root = _HERE / "game"
    files = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(root.rglob("*"))
        if path.is_file()
    }
    data = {path: content for path, content in files.items() if not path.endswith(".py")}
    game = {path: files[path] for path in files if path not in data}
    trees = {path: _without_signatures(ast.parse(source)) for path, source in game.items()}
    _write_game(_compiled(trees) | data)
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        _write_library(_compiled(_needed(library, game)))


if __name__ == "__main__":
    main()

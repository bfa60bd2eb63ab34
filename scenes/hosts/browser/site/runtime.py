"""The pinned Pyodide: taken through npm once, kept in the user's cache, and run under Node."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

import platformdirs

from game.checks import printable
from game.language import _
from scenes.failure import FatalError
from scenes.server.children import end_child

# 314.0.8 no longer keeps wasm-gc from iPhones, whose Safari it can crash.
PYODIDE_VERSION = "314.0.7"

_PATIENCE_SECONDS = {"npm": 120, "node": 600}


def cache_folder() -> Path:
    cache = platformdirs.user_cache_path("split-and-sink", appauthor=False)
    return cache / f"pyodide-{PYODIDE_VERSION}"


def pyodide_folder() -> Path:
    modules = cache_folder() / "node_modules"
    if not modules.is_dir():
        modules.parent.mkdir(parents=True, exist_ok=True)
        # Moved in whole, so that a download that is cut short leaves nothing.
        with TemporaryDirectory(dir=cache_folder()) as draft:
            install = ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--no-save"]
            run_tool("npm", *install, "--prefix", draft, f"pyodide@{PYODIDE_VERSION}")
            if not modules.is_dir():  # another build may have got here first
                Path(draft, modules.name).rename(modules)
    return modules / "pyodide"


def run_tool(name: str, *arguments: str | Path) -> None:
    program = shutil.which(name)
    if not program:
        raise FatalError(_("building the site needs {tool}, which comes with Node.js", tool=name))
    try:
        status, complaints = _run([program, *arguments], _PATIENCE_SECONDS[name])
    except subprocess.TimeoutExpired as error:
        raise _failed(name, _("not done after {seconds} seconds", seconds=error.timeout)) from None
    if status:
        errors = [line for line in complaints.splitlines() if "error" in line[:40].lower()]
        raise _failed(name, printable(" ".join(errors[:3]))[:300] or status)


def _run(command: list[str | Path], seconds: int) -> tuple[int, str]:
    quiet = subprocess.DEVNULL
    # Not a pipe, which a child of the tool could hold open for ever.
    with (
        TemporaryFile("w+", errors="replace") as errors,
        subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=errors) as tool,
    ):
        try:
            status = tool.wait(seconds)
        finally:
            if tool.poll() is None:
                end_child(tool.pid)
        errors.seek(0)
        return status, errors.read()


def _failed(tool: str, cause: object) -> FatalError:
    return FatalError(_("{tool} failed while building the site: {cause}", tool=tool, cause=cause))

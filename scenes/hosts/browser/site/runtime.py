"""The pinned Pyodide: taken through npm once, kept in the user's cache, and run under Node."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from game.checks import printable
from game.language import _
from scenes.failure import FatalError

PYODIDE_VERSION = "314.0.8"


def pyodide_folder() -> Path:
    cache = platformdirs.user_cache_path("split-and-sink", appauthor=False)
    modules = cache / f"pyodide-{PYODIDE_VERSION}" / "node_modules"
    if not modules.is_dir():
        modules.parent.mkdir(parents=True, exist_ok=True)
        # Moved in whole, so that a download that is cut short leaves nothing.
        with TemporaryDirectory(dir=cache) as draft:
            install = ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--no-save"]
            run_tool("npm", *install, "--prefix", draft, f"pyodide@{PYODIDE_VERSION}")
            if not modules.is_dir():  # another build may have got here first
                Path(draft, modules.name).rename(modules)
    return modules / "pyodide"


def run_tool(name: str, *arguments: str | Path) -> None:
    program = shutil.which(name)
    if not program:
        raise FatalError(_("building the site needs {tool}, which comes with Node.js", tool=name))
    done = subprocess.run(
        [program, *arguments], capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        errors = [line for line in done.stderr.splitlines() if "error" in line[:40].lower()]
        cause = printable(" ".join(errors[:3]))[:300] or done.returncode
        raise FatalError(
            _("{tool} failed while building the site: {cause}", tool=name, cause=cause)
        )

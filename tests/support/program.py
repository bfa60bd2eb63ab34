"""Runs the program as a user would, in a process of its own."""

import os
import subprocess
import sys

from tests.support.games import ROOT

MAIN = [sys.executable, str(ROOT / "main.py")]


def run(*arguments, typed=b"", env=None, **options):
    result = subprocess.run(
        [*MAIN, *map(str, arguments), "--data-dir", "data"],
        input=typed,
        capture_output=True,
        env={"PYTHONIOENCODING": "utf-8", **os.environ} if env is None else env,
        timeout=60,
        check=False,
        **options,
    )
    return result.returncode, result.stdout.decode(errors="replace"), result.stderr.decode()

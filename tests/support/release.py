"""The last release, taken from git, for a benchmark to measure in the same run."""

import io
import subprocess
import sys
import tarfile
from contextlib import contextmanager

from tests.support.games import ROOT

RELEASE = "a8130ee"


def checked_out(folder):
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder


@contextmanager
def served_from(source, data):
    """The address of `serve` as that checkout has it, with the site that it builds for itself."""
    where = ["--host", "127.0.0.1", "--port", "0", "--data-dir", data]
    command = [sys.executable, source / "main.py", "serve", *where]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.kill()

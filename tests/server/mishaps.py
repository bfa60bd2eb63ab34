"""What can befall a server's file and its disk."""

import sqlite3
from contextlib import closing, contextmanager

import pytest


def change_the_file(folder, statement, *values):
    with closing(sqlite3.connect(folder / "rooms.db")) as database, database:
        database.execute(statement, values)


@contextmanager
def full_disk(program):
    """The system lets none of the server's files grow past the size of the largest."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("it needs Linux, to limit another process")
    size = max(path.stat().st_size for path in program.folder.iterdir())
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
    yield
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, usual)

"""Reaching into the database from outside, as another program would."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from game.storage.database import FILE_NAME
from game.storage.files import into_folders
from game.storage.store import Store
from tests.support.games import FIXTURES, HERE

DATABASE = Path("data") / FILE_NAME


def opened(folder=DATABASE.parent, out_dir=HERE, executor=None):
    return closing(Store(folder, into_folders(out_dir, folder), executor))


def install(fixture):
    DATABASE.parent.mkdir(exist_ok=True)
    shutil.copy(FIXTURES / fixture, DATABASE)


def sql(statement, *values, path=DATABASE):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


@contextmanager
def locked():
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def stored_record():
    """That of the newest save, or nothing while there is none."""
    query = "SELECT fields, progress FROM Opening JOIN Save USING (identity) ORDER BY Save.serial"
    try:
        opening, progress = sql(query)[-1]
    except (sqlite3.OperationalError, IndexError):
        return {}
    return json.loads(opening) | json.loads(progress)

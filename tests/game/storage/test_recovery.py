"""A database that is not as it was left."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.progress import queries
from game.progress.facts import Option, Solved
from game.storage import schema
from game.storage.database import Database
from tests.support.databases import DATABASE, install, locked, opened, sql
from tests.support.games import begin, read, short_game

LIGHT = Option("theme", "light")


@pytest.fixture
def notices():
    return []


@pytest.fixture
def database(notices):
    with closing(Database(DATABASE.parent, notices.append)) as database:
        yield database


def created():
    with opened() as store:
        store.write(LIGHT)


def names():
    return sorted(path.name for path in DATABASE.parent.iterdir())


def test_the_first_read_opens_the_file(database):
    created()
    assert database.read(queries.options) == {"theme": "light"}


def test_a_new_database_makes_its_folders_and_no_backup():
    with opened(Path("one/two")) as store:
        store.write(LIGHT)
    assert [path.name for path in Path("one/two").iterdir()] == [DATABASE.name]


def test_a_migration_leaves_one_backup_and_no_draft():
    install("database-1.db")
    for _ in range(2):
        created()
    assert names() == ["backup-schema-1.db", DATABASE.name]


@pytest.mark.parametrize("fixture", ["database-1.db", None])
def test_the_drafts_that_a_kill_left_are_cleared(fixture):
    install(fixture) if fixture else created()
    for name in (f".backup-{os.getpid()}.tmp", ".backup-7.tmp", ".backup-7.tmp-journal"):
        DATABASE.with_name(name).write_text("half a backup")
    abandoned, in_use = (DATABASE.with_name(f".unsaved-a.json.{pid}.tmp") for pid in (7, 8))
    abandoned.touch()
    in_use.touch()
    os.utime(abandoned, (0, 0))
    with opened() as store:
        assert store.take_notices() == []
    assert [name for name in names() if ".tmp" in name] == [in_use.name]


@pytest.mark.parametrize("version", [-1, 1])
def test_another_programs_database_is_set_aside(database, notices, version):
    DATABASE.parent.mkdir()
    sql(f"PRAGMA user_version = {version}")
    database.write([LIGHT])
    assert ["set aside" in notice for notice in notices] == [True]
    assert sql("SELECT name, value FROM Option") == [("theme", "light")]


def test_a_damaged_file_that_cannot_be_moved_is_left_and_play_goes_on(
    database, notices, monkeypatch
):
    def refuse(path, target):
        raise PermissionError

    DATABASE.parent.mkdir()
    DATABASE.write_bytes(b"\xee" * 4096)
    monkeypatch.setattr(Path, "rename", refuse)
    database.write([LIGHT])
    database.retry()
    assert database.read(queries.options) == {"theme": "light"}
    assert ["Cannot save" in notice for notice in notices] == [True]
    assert DATABASE.read_bytes() == b"\xee" * 4096


def test_a_folder_that_cannot_be_made_is_reported_by_its_cause(database, notices, monkeypatch):
    def refuse(path, *mode, **options):
        raise OSError(30, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", refuse)
    database.write([LIGHT])
    assert notices == ["Cannot save in data (Read-only file system). You can play on."]


def test_changes_are_kept_in_memory_when_their_table_will_not_take_them(database):
    created()
    sql("ALTER TABLE Option ADD COLUMN extra")
    database.write([Option("theme", "dark")])
    assert database.read(queries.options) == {"theme": "dark"}


def test_changes_reach_the_file_all_together_or_not_at_all(database):
    created()
    sql("ALTER TABLE Solved ADD COLUMN extra")
    database.write([Option("theme", "dark"), Solved("256/stacks", "1", 3, puzzle=1)])
    assert sql("SELECT value FROM Option") == [("light",)]


def test_a_lock_is_reported_only_after_three_seconds(database, notices, monkeypatch):
    monkeypatch.setattr("game.storage.database._BUSY_SECONDS", 0)
    database.retry()
    told = []
    with locked():
        for now in (100, 102, 103.5):
            monkeypatch.setattr("time.monotonic", lambda now=now: now)
            database.write([LIGHT])
            database.retry()
            told.append(len(notices))
    assert told == [0, 0, 1]


def test_a_reader_does_not_hold_up_a_save(database):
    database.write([LIGHT])
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT name, value FROM Option").fetchall()
        database.write([Option("theme", "dark")])
    assert sql("SELECT value FROM Option") == [("dark",)]


def test_text_that_is_not_utf8_spoils_only_its_own_row():
    created()
    sql("INSERT INTO Option VALUES (9, '', 'sound', CAST(x'ff' AS TEXT), 1)")
    with opened() as store:
        assert read(store, queries.options) == {"theme": "light", "sound": "\ufffd"}
        assert store.take_notices() == []


def test_a_save_that_is_neither_settled_nor_not_is_passed_over(store):
    begin(short_game(), store)
    store.flush()
    sql("UPDATE Line SET settled = 2")
    assert read(store, queries.count_games, "256/classic") == 0


def test_a_backup_that_cannot_be_put_in_place_leaves_no_draft(database, monkeypatch):
    def refuse(path, target):
        raise PermissionError

    install("database-1.db")
    monkeypatch.setattr(Path, "replace", refuse)
    database.retry()
    assert not list(DATABASE.parent.glob(".backup-*"))


def test_the_log_of_a_damaged_database_is_set_aside_with_it(database, monkeypatch):
    def damaged(self):
        monkeypatch.setattr(Database, "_open", opener)
        raise schema.DamagedError

    DATABASE.parent.mkdir()
    DATABASE.write_bytes(b"damaged")
    Path(f"{DATABASE}-wal").write_bytes(b"log")
    opener = Database._open
    monkeypatch.setattr(Database, "_open", damaged)
    database.write([LIGHT])
    assert [path.read_bytes() for path in DATABASE.parent.glob("damaged-*.db-wal")] == [b"log"]


def test_changes_owed_to_a_newer_database_can_be_read_back(database):
    DATABASE.parent.mkdir()
    sql(f"PRAGMA user_version = {schema.VERSION + 1}")
    database.write([LIGHT])
    assert database.read(queries.options) == {"theme": "light"}


def failing_once():
    faults = [schema.DamagedError()]

    def query(db):
        if faults:
            raise faults.pop()
        return queries.options(db)

    return query


def test_damage_that_only_a_read_finds_is_set_aside_too(database, notices):
    database.write([LIGHT])
    assert database.read(failing_once()) == {"theme": "light"}
    assert ["set aside" in notice for notice in notices] == [True]


def test_a_step_of_the_migration_that_fails_changes_nothing(database):
    install("database-1.db")
    sql("CREATE TABLE flaws (in_the_way)")
    before = sql("SELECT sql FROM sqlite_master"), sql("SELECT * FROM games")
    database.retry()
    assert (sql("SELECT sql FROM sqlite_master"), sql("SELECT * FROM games")) == before


def test_play_goes_on_while_another_program_keeps_even_readers_out(database):
    DATABASE.parent.mkdir()
    with closing(sqlite3.connect(DATABASE, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        database.write([LIGHT])
        assert database.read(queries.options) == {"theme": "light"}


@pytest.mark.parametrize("found", ["on opening", "on reading"])
def test_a_damaged_file_is_closed_before_it_is_moved_as_windows_needs(database, monkeypatch, found):
    connections, connect, rename = [], sqlite3.connect, Path.rename

    def watched(*arguments, **options):
        connections.append(connect(*arguments, **options))
        return connections[-1]

    def rename_if_closed(path, target):
        with pytest.raises(sqlite3.ProgrammingError, match="closed"):
            connections[0].execute("SELECT 1")
        return rename(path, target)

    monkeypatch.setattr("sqlite3.connect", watched)
    monkeypatch.setattr(Path, "rename", rename_if_closed)
    if found == "on opening":
        DATABASE.parent.mkdir()
        DATABASE.write_bytes(b"\xee" * 4096)
    database.read(failing_once() if found == "on reading" else queries.options)
    assert len(list(DATABASE.parent.glob("damaged-*.db"))) == 1

"""The store's calls, and the changes that it has not saved when the program exits."""

import json
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from game.progress import queries
from game.progress.facts import Option
from tests.support.databases import DATABASE, locked, opened, sql
from tests.support.games import read


def leave_unsaved(name, text, written):
    DATABASE.parent.mkdir(exist_ok=True)
    (path := DATABASE.with_name(f"unsaved-{name}.json")).write_text(text)
    os.utime(path, (written, written))


def theme(value):
    return json.dumps([["SetOption", {"name": "theme", "value": value}]])


@pytest.mark.parametrize("names", ["abc", "cba"])
def test_files_of_unsaved_changes_are_taken_in_oldest_first_and_past_a_wrong_one(names):
    for number, (name, text) in enumerate(
        zip(names, ("{", theme("old"), theme("new")), strict=True)
    ):
        leave_unsaved(name, text, 1_700_000_000 + 60 * number)
    with opened() as store:
        assert read(store, queries.options) == {"theme": "new"}


def test_unsaved_changes_stay_on_file_while_the_lock_lasts_and_are_not_doubled(monkeypatch):
    monkeypatch.setattr("game.storage.store.PATIENCE_AT_EXIT", 0)
    with opened() as store:
        store.write(Option("theme", "old"))
    leave_unsaved("a", theme("new"), 1_700_000_000)
    with locked(), opened() as store:
        store.flush()
        assert len(list(DATABASE.parent.glob("unsaved-*"))) == 1
    assert len(list(DATABASE.parent.glob("unsaved-*"))) == 1


def test_the_exit_waits_for_a_lock_that_goes(store, monkeypatch):
    store.flush()
    with closing(sqlite3.connect(DATABASE, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("time.sleep", lambda seconds: other.rollback())
        store.write(Option("theme", "light"))
        assert store.close()
    assert sql("SELECT value FROM Option") == [("light",)]


def test_a_fault_in_the_last_write_is_raised_at_the_exit(store):
    store.flush()
    store.write("no fact at all")
    with pytest.raises(AttributeError):
        store.close()


def test_with_a_thread_a_write_does_not_wait_for_the_disk():
    written = threading.Event()
    with ThreadPoolExecutor(1) as saver, opened(executor=saver) as store:
        slow_disk = store.run(lambda: written.wait(10))
        for value in ("light", "dark"):
            store.write(Option("theme", value))
        written.set()
        assert (slow_disk.result(), read(store, queries.options)) == (True, {"theme": "dark"})


def test_a_fault_in_a_write_is_raised_by_the_next(store):
    store.write("no fact at all")
    read(store, queries.options)
    with pytest.raises(AttributeError):
        store.write(Option("theme", "light"))

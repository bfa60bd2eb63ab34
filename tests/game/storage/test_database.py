import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import pytest

from game import RNG, BadInputError
from game.progress import overview, queries
from game.progress.facts import Option
from game.storage import backup, schema
from game.storage.database import FILE_NAME
from game.work import finish
from scenes.failure import report_crash
from tests.support import saver
from tests.support.databases import DATABASE, install, locked, opened, sql
from tests.support.games import begin, play, read, resume, saved_games, tiles
from tests.support.program import run
from tests.support.xserver import eventually

CLASSIC, BATTLES = "256/classic", "battleship/classic"
KILLS = 200 if sys.platform != "win32" else 10  # there each is a whole new interpreter
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


def new_session(store):
    session = begin(tiles([27, 3, 27, 9], multiples=(3, 9, 27), target=40), store)
    store.flush()
    return session


def test_kills_each_lose_at_most_the_last_move(processes, tmp_path):
    rng = RNG("kills")
    for kills in range(1, KILLS + 1):
        finished = processes.RawValue("i", -1)
        victim = processes.Process(
            target=saver.save_until_killed, args=(tmp_path / "data", finished)
        )
        victim.start()
        while finished.value < 0 and victim.is_alive():
            time.sleep(0.001)
        time.sleep(rng.between(0, 8000) / 1e6)
        victim.kill()
        victim.join()
        with opened() as store:
            assert resume(store).history.position - finished.value in (0, 1)
            assert (read(store, queries.count_games, BATTLES), store.take_notices()) == (kills, [])
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_two_copies_started_together_keep_every_game_and_result(processes, tmp_path):
    start = processes.Barrier(2)
    copies = [
        processes.Process(target=saver.win_games, args=(tmp_path / "data", 30, start)) for _ in "ab"
    ]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    with opened() as store:
        assert len(saved_games(store, BATTLES)) == len(read(store, queries.results, BATTLES)) == 60


def test_two_copies_continuing_one_game_keep_both_lines(store):
    first = new_session(store)
    with opened() as other:
        resume(other).play("SR")
    first.play("SL")
    assert [resume(store, each).history.moves for each in saved_games(store, CLASSIC)] == [
        ["SR"],
        ["SL"],
    ]


def test_a_game_that_is_resumed_again_and_again_stays_one_save(store):
    new_session(store)
    for move in ("SL", "SR"):
        resume(store).play(move)
    assert [listing.moves for listing in saved_games(store, CLASSIC)] == [2]


def test_saves_are_ordered_by_a_counter_whatever_the_clock_says(store, monkeypatch):
    older, newer = new_session(store), new_session(store)
    monkeypatch.setattr("time.time_ns", lambda: 5)
    newer.play("SR")
    older.play("SL")
    assert resume(store).history.moves == ["SL"]


def test_under_a_lock_play_goes_on_and_everything_is_saved_once_it_goes(store):
    session = new_session(store)
    with locked():
        for move in ("SL", "SR", "ML"):
            session.play(move)
        assert read(store, queries.results, CLASSIC)[0].score == 54
        assert sql("SELECT moves FROM Line") == [(0,)]
        assert Path("outcome.txt").read_text().startswith("Ada has won")
    eventually(lambda: store.keep_trying() or sql("SELECT won, score FROM Result") == [(1, 54)])
    assert (sql("SELECT moves, status FROM Line"), store.take_notices()) == ([(3, "won")], [])


def test_a_lock_that_lasts_is_reported_once(store, monkeypatch):
    monkeypatch.setattr("game.storage.database._QUIET_LOCK_SECONDS", 0.05)
    session = new_session(store)
    with locked():
        session.play("SL")
        assert (
            "database is locked"
            in eventually(lambda: store.keep_trying() or store.take_notices())[0]
        )
        session.play("SR")
    assert (store.close(), store.take_notices(), sql("SELECT moves FROM Line")) == (
        True,
        [],
        [(2,)],
    )


def test_exit_waits_for_a_lock_with_the_changes_already_in_a_file():
    with ThreadPoolExecutor(1) as saver, opened(executor=saver) as store:
        session = new_session(store)
        with locked():
            session.play("SL")
            closing = Thread(target=store.close)
            closing.start()
            eventually(lambda: list(DATABASE.parent.glob("unsaved-*")))
        closing.join()
    assert (sql("SELECT moves FROM Line"), list(DATABASE.parent.glob("unsaved-*"))) == ([(1,)], [])


def test_what_a_lock_keeps_out_at_exit_is_saved_at_the_next_start(store, monkeypatch):
    monkeypatch.setattr("game.storage.store.PATIENCE_AT_EXIT", 0)
    session = new_session(store)
    with locked():
        for move in ("SL", "SR", "ML"):
            session.play(move)
        store.write(Option("theme", '"light"'))
        assert store.close()
        with opened() as meanwhile:
            assert len(read(meanwhile, queries.results, CLASSIC)) == 1
    with opened() as later:
        assert read(later, queries.options) == {"theme": '"light"'}
    assert sql("SELECT moves, status FROM Line") == [(3, "won")]
    assert (sql("SELECT won FROM Result"), list(DATABASE.parent.glob("unsaved-*"))) == ([(1,)], [])


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '[["Chess", {}]]',
        '[["Option", "theme", 1, 1]]',
        '[["SetOption", {"name": 1, "value": ""}]]',
        '[["SetOption", {"name": "\\ud800", "value": ""}]]',
        json.dumps(
            [
                [
                    "Ending",
                    {
                        "writer": "",
                        "won": True,
                        "score": 10**30,
                        "hits": None,
                        "late": False,
                        "kin": "",
                    },
                ]
            ]
        ),
    ],
)
def test_a_file_of_unsaved_changes_that_is_wrong_is_left_alone(text):
    DATABASE.parent.mkdir()
    (path := DATABASE.with_name("unsaved-1.json")).write_text(text)
    with opened() as store:
        assert read(store, queries.options) == {}
    assert path.read_text() == text


@pytest.mark.parametrize("start", [0, 100, 4096])
def test_a_damaged_database_is_reported_and_set_aside(start):
    with opened() as store:
        new_session(store)
    whole = DATABASE.read_bytes()
    DATABASE.write_bytes(damaged := whole[:start] + b"\xee" * (len(whole) - start))
    with opened() as store:
        new_session(store).play("SL")
        assert resume(store).history.position == 1
        (notice,) = store.take_notices()
    (aside,) = DATABASE.parent.glob("damaged-*.db")
    assert (aside.name in notice, aside.read_bytes()) == (True, damaged)


@pytest.mark.parametrize("cut_short", [False, True])
def test_what_can_be_read_of_a_damaged_database_is_kept(cut_short):
    with opened() as store:
        store.write(Option("theme", '"light"'))
        for _ in range(40):
            play(new_session(store), "SL SR ML")
    ((page,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = 'Result'")
    data = DATABASE.read_bytes()
    zeroed = data[: 4096 * (page - 1)] + bytes(4096) + data[4096 * page :]
    DATABASE.write_bytes(data[:-4096] if cut_short else zeroed)
    with opened() as store:
        finish(backup.back_up(store))  # which reads it all
        assert "set aside" in store.take_notices()[0]
        assert len(saved_games(store, CLASSIC)) > 20
        assert read(store, queries.options) == {"theme": '"light"'}


def test_every_commit_is_synced(store):
    assert read(store, lambda db: db.execute("PRAGMA synchronous").fetchone()) == (2,)


@posix_only
@pytest.mark.parametrize("fixture", [None, "database-5-full.db"])
def test_only_its_owner_can_read_the_data(fixture):
    if fixture:
        install(fixture)
        DATABASE.chmod(0o644)
    with opened() as store:
        new_session(store)
        report_crash(ValueError(), store.folder)
        modes = {path.name: path.stat().st_mode & 0o77 for path in DATABASE.parent.iterdir()}
    assert (len(modes), set(modes.values())) == (4 + bool(fixture), {0})
    assert fixture or DATABASE.parent.stat().st_mode & 0o77 == 0


def test_a_column_that_has_gone_stops_saving_but_not_play():
    with opened() as store:
        new_session(store)
    sql("ALTER TABLE Solved RENAME COLUMN stars TO other")
    with opened() as store:
        assert read(store, overview.stars, "256/stacks") == [0] * 84
        assert "no such column" in store.take_notices()[0]


def test_a_file_that_lacks_a_table_is_damaged():
    with opened() as store:
        new_session(store)
    sql("DROP TABLE Solved")
    with opened() as store:
        new_session(store)
        assert "set aside" in store.take_notices()[0]


@pytest.mark.parametrize("serial", [5.5, "x", -9, 8 * 10**18])
def test_a_wrong_counter_hides_no_later_save(store, serial):
    new_session(store)
    sql("UPDATE ledger SET serial = ?", serial)
    new_session(store).play("SL")
    assert [listing.moves for listing in saved_games(store, CLASSIC)] == [0, 1]


def test_a_file_that_a_newer_version_takes_over_is_written_no_more(store):
    session = new_session(store)
    sql("PRAGMA user_version = 99")
    session.play("SL")
    assert (store.close(), sql("SELECT moves FROM Line")) == (False, [(0,)])


def test_a_damaged_save_is_reported_and_kept(store):
    new_session(store)
    sql("UPDATE Save SET progress = '{\"moves\": [' ")
    with pytest.raises(BadInputError, match="damaged and has been set aside"):
        resume(store)
    assert (saved_games(store, CLASSIC), len(sql("SELECT * FROM set_aside"))) == ([], 2)


def test_a_save_of_a_newer_format_is_left_as_it_is(store):
    new_session(store)
    sql("""UPDATE Opening SET fields = replace(fields, '"format": 1', '"format": 5')""")
    with pytest.raises(BadInputError, match=r"^its 'format' is newer than 4; update"):
        resume(store)
    assert [listing.status for listing in saved_games(store, CLASSIC)] == ["playing"]


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        *[(table, "mode", "chess") for table in ("Line", "Result")],
        *[("Result", "seconds", bad) for bad in ("x", -1, 9e99)],
        ("Line", "daily", "2026-02-30"),
        *[(table, "setup", b"\xff") for table in ("Line", "Result")],
        *[
            ("Line", column, "x")
            for column in ("moves", "updated", "serial", "puzzle", "settled", "status")
        ],
        *[("Result", column, "x") for column in ("score", "won", "helped", "hits", "repeated")],
    ],
)
def test_a_row_with_a_wrong_value_is_passed_over_and_kept(store, table, column, value):
    session = new_session(store)
    for move in ("SL", "SR", "ML"):
        session.play(move)
    store.flush()
    sql(f"UPDATE {table} SET {column} = ?", value)
    counts = {
        "Line": len(saved_games(store, CLASSIC)),
        "Result": len(read(store, queries.results, CLASSIC)),
    }
    assert counts == {"Line": 1, "Result": 1} | {table: 0}
    assert len(sql(f"SELECT * FROM {table}")) == 1


def test_a_newer_database_is_left_untouched():
    DATABASE.parent.mkdir()
    sql(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = DATABASE.read_bytes()
    with opened() as store:
        new_session(store).play("SL")
        assert resume(store).history.moves == ["SL"]
        assert "newer version" in store.take_notices()[0]
        assert not store.close()
    assert (DATABASE.read_bytes(), list(DATABASE.parent.iterdir())) == (before, [DATABASE])


@posix_only
def test_a_full_disk_is_reported_once_and_play_goes_on():
    resource = pytest.importorskip("resource")
    status, output, _ = run(
        "battleship", "--text", "--random-fleet", "--seed", "s",
        typed=b"0,0\n" * 200,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)),
    )  # fmt: skip
    assert (status, output.count("Cannot save")) == (0, 1)
    assert Path("gameoutcome.txt").read_text().startswith("Computer wins")
    with opened() as store:
        assert [result.won for result in read(store, queries.results, BATTLES)] == [False]


@contextmanager
def without_root_powers():
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@posix_only
def test_a_read_only_disk_is_reported_once_and_its_games_still_open():
    with TemporaryDirectory() as name:
        folder = Path(name)
        with opened(folder) as store:
            new_session(store).play("SL")
        (folder / FILE_NAME).chmod(0o444)
        folder.chmod(0o555)
        with without_root_powers(), opened(folder) as store:
            resume(store).play("SR")
            assert resume(store).history.moves == ["SL", "SR"]
            assert ["Cannot save" in notice for notice in store.take_notices()] == [True]
            assert not store.close()


@posix_only
@pytest.mark.parametrize("relaunch", [True, False])
def test_a_file_that_is_made_writable_again_is_saved_to(relaunch):
    with without_root_powers(), TemporaryDirectory() as name:
        folder = Path(name)
        with opened(folder) as store:
            store.write(Option("a", "1"))
        (folder / FILE_NAME).chmod(0o444)
        with opened(folder) as store:
            store.write(Option("b", "2"))
            assert store.failing
            if relaunch:
                store.close()
            (folder / FILE_NAME).chmod(0o644)
        if relaunch:
            with opened(folder) as store:
                assert not store.failing
        assert sql("SELECT name FROM Option", path=folder / FILE_NAME) == [("a",), ("b",)]


def test_a_fault_in_a_write_that_nobody_waits_for_is_raised(store):
    store.write("no fact at all")
    with pytest.raises(AttributeError):
        store.flush()

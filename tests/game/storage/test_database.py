import multiprocessing
import os
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from game.storage.session import Session

from config.options import Options
from game import RNG, BadInputError
from game.storage.database import FILE_NAME
from game.storage.store import Store
from tests.support import saver
from tests.support.games import FIXTURES, tiles
from tests.support.program import run

HERE = Path()
DATABASE = Path("data") / FILE_NAME
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@pytest.fixture(scope="module")
def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.saver", "pytest"])
    return context


def opened(folder=Path("data")):
    return closing(Store(folder))


def new_session(store):
    return Session.begin(tiles([2, 4, 8, 2]), store, HERE)


def sql(statement):
    with closing(sqlite3.connect(DATABASE)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_a_stored_database_of_schema_1_opens_whole():
    DATABASE.parent.mkdir()
    shutil.copy(FIXTURES / "database-1.db", DATABASE)
    with opened() as store:
        games = [Session.resume(game_id, store, HERE) for game_id in range(1, 6)]
        assert [(*s.heading[:3], s.state.status, s.history.position) for s in games] == [
            ("256", "classic", "2,4,8 to 64, 2 buffers", "won", 24),
            ("256", "stacks", "Target 128", "won", 58),
            ("256", "stacks", "Target 64", "playing", 4),
            ("battleship", "classic", "4×4, 2 ships, normal, one hit", "won", 23),
            ("battleship", "sonar", "5×5, 3 ships, hard", "playing", 6),
        ]
        assert store.results("256", "classic")[0].score == 64
        assert store.daily_wins() == {"2026-12-25"}
        assert (Options(store).theme, Options(store).recall("256.name", "")) == ("light", "Zoë")
        assert store.take_notices() == []
    # Bests are filed under this wording, so today's must match what was stored.
    assert [s.record.codec.heading(s.state)[:3] for s in games] == [s.heading[:3] for s in games]


def test_200_kills_each_lose_at_most_the_last_move(processes, tmp_path):
    rng = RNG("kills")
    for kills in range(1, 201):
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
            session = Session.resume(store.latest_unfinished().id, store, HERE)
            assert session.history.position - finished.value in (0, 1)
            assert (store.count("battleship", "classic"), store.take_notices()) == (kills, [])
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
        assert (
            store.count("battleship", "classic")
            == len(store.results("battleship", "classic"))
            == 60
        )


def test_two_copies_continuing_one_game_keep_both_lines(store):
    first = new_session(store)
    with opened() as other:
        Session.resume(1, other, HERE).play("SR")
    first.play("SL")
    assert [Session.resume(n, store, HERE).history.moves for n in (1, 2)] == [["SR"], ["SL"]]


def test_a_new_game_leaves_the_one_in_progress(store):
    new_session(store).play("SL")
    new_session(store)
    assert [listing.moves for listing in store.listings("256", "classic", 0, 9)] == [0, 1]


@pytest.mark.parametrize("start", [0, 100, 4096])
def test_a_damaged_database_is_reported_and_set_aside(start):
    with opened() as store:
        new_session(store)
    whole = DATABASE.read_bytes()
    DATABASE.write_bytes(damaged := whole[:start] + b"\xee" * (len(whole) - start))
    with opened() as store:
        new_session(store).play("SL")
        (notice,) = store.take_notices()
        assert store.latest_unfinished().moves == 1
    (aside,) = DATABASE.parent.glob("damaged-*.db")
    assert (aside.name in notice, aside.read_bytes()) == (True, damaged)


def test_a_damaged_save_is_reported_and_kept(store):
    new_session(store)
    sql("UPDATE progress SET json = '{\"moves\": [' ")
    with pytest.raises(BadInputError, match="damaged and has been set aside"):
        Session.resume(1, store, HERE)
    assert (store.latest_unfinished(), len(sql("SELECT * FROM progress"))) == (None, 1)


def test_a_newer_database_is_left_untouched():
    DATABASE.parent.mkdir()
    sql("PRAGMA user_version = 2")
    before = DATABASE.read_bytes()
    with opened() as store:
        new_session(store).play("SL")
        assert "newer version" in store.take_notices()[0]
    assert (DATABASE.read_bytes(), list(DATABASE.parent.iterdir())) == (before, [DATABASE])


@posix_only
def test_a_full_disk_is_reported_once_and_play_goes_on():
    resource = pytest.importorskip("resource")
    status, output, _ = run(
        "battleship", "--text", "--random-fleet", "--seed", "s",
        typed=b"0,0\n" * 200,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (120_000, 120_000)),
    )  # fmt: skip
    assert (status, output.count("Cannot save")) == (0, 1)
    assert Path("gameoutcome.txt").read_text().startswith("Computer wins")
    with opened() as store:
        assert Session.resume(1, store, HERE).history.position > 0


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
            session = Session.resume(store.latest_unfinished().id, store, HERE)
            session.play("SR")
            assert session.history.moves == ["SL", "SR"]
            assert ["Cannot save" in notice for notice in store.take_notices()] == [True]

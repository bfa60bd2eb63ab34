"""No confirmed move is lost, and no move is confirmed that could be."""

import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from game.squall.view import MISS_MS, RUN_MS
from tests.support.server import SQUALL, server_on_a_thread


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


def test_a_kill_loses_no_seat_and_no_confirmed_move_and_doubles_none(program):
    ada, ben = program.duel()
    confirmed = ada.move("7,7")
    program.restart()
    ben, ada = program.again(ben), program.again(ada)
    assert ada.state == confirmed
    ben.send("move", at=1, move="3,3")  # it may or may not be made
    program.restart()
    assert program.again(ben).ask("move", at=1, move="3,3").get("cause") in (None, "stale")
    assert program.again(ada).move("6,7")["record"]["moves"] == ["7,7", "3,3", "6,7"]


def test_a_full_disk_confirms_nothing_and_play_goes_on_after_it(program):
    (ada, ben), (alone,) = program.duel(), program.room(names=["Cy"])
    before = ada.state
    with full_disk(program):
        assert ada.move("7,7")["cause"] == ada.act("resign")["cause"] == "storage"
        assert program.client().open()["cause"] == "storage"
        assert program.client(alone.room).join()["cause"] == "storage"
        assert ben.unread() == alone.unread() == []
        assert program.again(ada).state == before
    assert program.log.count("rooms.db cannot be used") == 1
    ada.move("3,3")
    assert program.restart().again(ben).state["moves"] == ["3,3"]
    assert program.again(alone).state["phase"] == "waiting"


def test_being_away_uses_a_racers_time_but_a_dead_server_does_not(program):
    ada, ben = program.room(SQUALL)
    ada.act("start")
    ben.close()
    ada.until(starts_in_ms=0)
    ada.move("skip")
    time.sleep(1.6)  # long enough for the clock to be saved with no move to prompt it
    left_ms = ada.join()["left_ms"]
    program.kill()
    time.sleep(1)
    restarted = time.monotonic()
    ada, ben = program.start().again(ada), program.again(ben)
    up_for_ms = 1000 * (time.monotonic() - restarted)
    assert left_ms - up_for_ms < ada.state["left_ms"] < left_ms + 1500
    assert ben.state["left_ms"] <= RUN_MS - 900


def test_the_server_ends_runs_whose_time_is_up(tmp_path, monkeypatch):
    monkeypatch.setattr("game.rooms.race.COUNTDOWN_MS", 0)
    with server_on_a_thread(tmp_path) as server:
        ada, _ben = server.room(SQUALL)
        ada.act("start")
        ada.until(starts_in_ms=0)
        ada.move("skip")
    change_the_file(tmp_path, "UPDATE clock SET ms = ms + ?", RUN_MS - 500)
    with server_on_a_thread(tmp_path) as server:
        state = server.again(ada).until(phase="over")
    assert (state["ended_by"], state["winner"]) == ("time", 1)
    assert state["moves"][-1] == f"{RUN_MS - MISS_MS} end"


def test_a_damaged_room_spoils_no_other(tmp_path, caplog):
    with server_on_a_thread(tmp_path) as server:
        (ada, _ben), (cy, _di) = server.duel(), server.duel()
    change_the_file(tmp_path, "UPDATE rooms SET saved = '{}' WHERE name = ?", ada.room)
    with server_on_a_thread(tmp_path) as server:
        assert server.client(ada.room, ada.token).join()["cause"] == "no-room"
        assert server.again(cy).move("3,3")["at"] == 1
    assert f"room {ada.room} is damaged" in caplog.text

"""No confirmed move is lost, and no move is confirmed that could be."""

import sqlite3
from threading import Event

import pytest

from game.rooms.protocol import PROTOCOL
from tests.server.mishaps import full_disk
from tests.support.server import PATIENCE_SECONDS, server_on_a_thread

FULL = 2
"""The level of `PRAGMA synchronous` at which a commit waits for the disk."""


class SlowDisk:
    """Counts the commits of the next database to be opened, and holds them while it is shut."""

    def __init__(self, monkeypatch):
        self.commits, self.free, self.busy = 0, Event(), Event()
        self.free.set()
        connect = sqlite3.connect

        def watched(*arguments, **options):
            self.file = connect(*arguments, **options)
            self.file.set_trace_callback(self._before)
            return self.file

        monkeypatch.setattr("sqlite3.connect", watched)

    def shut(self):
        self.commits = 0
        self.busy.clear()
        self.free.clear()

    def _before(self, statement):
        if statement == "COMMIT":
            self.commits += 1
            self.busy.set()
            self.free.wait(PATIENCE_SECONDS)


@pytest.fixture
def disk(monkeypatch):
    return SlowDisk(monkeypatch)


def test_nobody_hears_of_a_move_until_it_is_synced_and_rooms_share_a_sync(tmp_path, disk):
    with server_on_a_thread(tmp_path) as server:
        duels = [server.duel() for _duel in range(6)]
        assert disk.file.execute("PRAGMA synchronous").fetchone() == (FULL,)
        disk.shut()
        duels[0][0].send("move", at=0, move="3,3")
        assert disk.busy.wait(PATIENCE_SECONDS)
        looker = server.client(duels[0][0].room)
        looker.send("look", protocol=PROTOCOL, token=looker.token)
        for ada, _ben in duels[1:]:
            ada.send("move", at=0, move="3,3")
        # The server goes on answering meanwhile, but not about these moves.
        assert [ben.unread() for _ada, ben in duels * 3] == [[]] * 18
        disk.free.set()
        assert [ben.until(at=1)["moves"] for _ada, ben in duels] == [["3,3"]] * 6
        assert (disk.commits, looker.receive()["at"]) == (2, 1)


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

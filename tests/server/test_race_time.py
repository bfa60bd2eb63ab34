"""A race's clock runs only while the server can take a racer's move."""

import time
from threading import Event

import pytest

from game.rooms.kinds import room_from
from game.squall.view import MISS_MS, RUN_MS
from tests.server.mishaps import change_the_file, full_disk
from tests.support.server import SQUALL, server_on_a_thread
from tests.support.xserver import eventually


def racing(server):
    racers = server.room(SQUALL)
    racers[0].act("start")
    for racer in racers:
        racer.until(starts_in_ms=0)
    return racers


def left_ms(racer, after=0.0):
    time.sleep(after)
    return racer.join()["left_ms"]


@pytest.fixture
def no_countdown(monkeypatch):
    monkeypatch.setattr("game.rooms.race.COUNTDOWN_MS", 0)


def test_being_away_uses_a_racers_time_but_a_dead_server_does_not(program):
    ada, ben = program.room(SQUALL)
    ada.act("start")
    ben.close()
    ada.until(starts_in_ms=0)
    ada.move("skip")
    time.sleep(1.6)  # long enough for the clock to be saved with no move to prompt it
    before = left_ms(ada)
    program.kill()
    time.sleep(1)
    restarted = time.monotonic()
    ada, ben = program.start().again(ada), program.again(ben)
    up_for_ms = 1000 * (time.monotonic() - restarted)
    assert before - up_for_ms < ada.state["left_ms"] < before + 1500
    assert ben.state["left_ms"] <= RUN_MS - 900


def test_the_server_ends_runs_whose_time_is_up(tmp_path, no_countdown):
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


def test_after_a_restart_the_clock_waits_for_every_replay_and_every_racer(
    tmp_path, monkeypatch, no_countdown
):
    with server_on_a_thread(tmp_path) as server:
        (ada, ben), (cy, di) = racing(server), racing(server)
        cy.move("skip")
    replayed = Event()

    def slowly(text):
        while "skip" in text and not replayed.is_set():
            yield
        return (yield from room_from(text))

    monkeypatch.setattr("scenes.server.directory.room_from", slowly)
    monkeypatch.setattr("scenes.server.timekeeper._RETURN_SECONDS", 60)
    with server_on_a_thread(tmp_path) as server:
        ada, ben = server.again(ada), server.again(ben)
        at_first = left_ms(ada)
        assert left_ms(ada, after=0.1) == at_first
        replayed.set()
        server.again(cy)
        assert left_ms(ada, after=0.2) == at_first
        server.again(di)
        eventually(lambda: left_ms(ada, after=0.1) < at_first)


def test_a_full_disk_stops_the_clock_and_the_racers_are_kept_told(program):
    ada, ben = racing(program)
    with full_disk(program):
        ada.send("move", at=0, move="skip")
        assert "storage" in [message.get("cause") for message in ada.unread()]
        stopped_at = left_ms(ben)
        assert [ben.receive()["left_ms"] for _second in range(2)] == [stopped_at] * 2
    eventually(lambda: left_ms(ben, after=0.1) < stopped_at)
    assert ada.move("skip")["at"] == 1


def test_a_lost_clock_is_set_by_the_races(tmp_path, no_countdown, caplog):
    with server_on_a_thread(tmp_path):
        pass
    change_the_file(tmp_path, "UPDATE clock SET ms = ?", 100 * RUN_MS)
    with server_on_a_thread(tmp_path) as server:
        ada, ben = racing(server)
        before = ada.move("skip")["left_ms"]
    change_the_file(tmp_path, "DELETE FROM clock")
    with server_on_a_thread(tmp_path) as server:
        ada, ben = server.again(ada), server.again(ben)
        assert ada.state["left_ms"] == pytest.approx(before, abs=10_000)
        assert left_ms(ada, after=0.5) > left_ms(ada, after=0.1)
    assert "the race clock was missing" in caplog.text

import socket
import sqlite3
import time
from contextlib import closing, suppress

import pytest
from aiohttp.test_utils import make_mocked_request

from config.limits import Limits
from game.rooms.duel import MAX_SHOTS
from scenes.server.addresses import address_of
from scenes.server.allowance import AllowanceByAddress
from tests.support.server import (
    PATIENCE_SECONDS,
    SONAR,
    running_server,
    server_on_a_thread,
)

DAY = 24 * 60 * 60


def limit_in(answer):
    assert answer["cause"] == "limit"
    assert answer["fields"]["name"] in answer["message"]
    return answer["fields"]["name"]


def coming_from(address):
    """Only a header says so. The socket is on loopback like any other."""
    return {"headers": {"X-Forwarded-For": address}}


def test_a_socket_that_does_not_join_is_closed_however_it_pings(server_with):
    server = server_with(seconds_to_join=1)
    (ada,), idler = server.room(names=["Ada"]), server.client()
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as silent:
        for _ping in range(3):
            idler.send("ping")
        answers = [idler.receive() for _answer in range(5)]
        assert (limit_in(answers[3]), answers[4]["code"]) == ("seconds-to-join", 1008)
        assert silent.recv(1) == b""
    assert ada.unread() == []


def test_a_player_whose_socket_has_died_is_shown_as_away(server_with):
    server = server_with(seconds_between_pings=1)
    (ada,) = server.room(names=["Ada"])
    server.client(ada.room).join()  # and reads no more, so it answers no ping
    ada.until(phase="placing")
    ada.until(lambda state: not state["players"][1]["present"])


def test_a_socket_that_does_not_read_is_cut_off_and_holds_up_nobody(server_with):
    server = server_with(unsent_bytes=50_000, message_burst=10_000)
    ada, deaf = server.duel()

    def is_cut_off(state):
        return not state["players"][1]["present"]

    at = 0
    while at < MAX_SHOTS and not is_cut_off(ada.state):
        with suppress(ConnectionError):
            (ada, deaf)[at % 2].send("move", at=at, move="3,3")
        at = ada.until(lambda state, at=at: state["at"] > at or is_cut_off(state))["at"]
    assert is_cut_off(ada.state)
    assert server.again(deaf).state["at"] >= at


def test_new_rooms_from_one_address(server_with):
    server = server_with(new_rooms_per_minute=2)
    ada, _ben = server.room()
    assert server.client(ada.room).open()["cause"] == "room-taken"
    refused = server.client()
    assert limit_in(refused.open()) == "new-rooms-per-minute"
    assert refused.join()["cause"] == "no-room"
    assert server.client(ada.room, ada.token).open()["seat"] == 0


def test_guessing_at_rooms_stops_even_a_right_guess_but_no_player(server_with):
    server = server_with(wrong_rooms_per_minute=2, behind_proxy=True)
    (ada,) = server.room(names=["Ada"])
    assert [server.client().join()["cause"] for _try in range(3)] == ["no-room"] * 2 + ["limit"]
    assert limit_in(server.client(ada.room).join()) == "wrong-rooms-per-minute"
    assert server.again(ada).state["seat"] == 0
    assert server.client(ada.room, **coming_from("192.0.2.1")).join()["seat"] == 1


def test_an_allowance_comes_back_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr("scenes.server.allowance.monotonic", lambda: now[0])
    allowance = AllowanceByAddress(60)
    for pause, expected in ((0, 60), (2, 2), (0.5, 0), (3600, 60)):
        now[0] += pause
        allowance.forget_the_rested()
        assert sum(allowance.take("a") for _try in range(100)) == expected


def test_sockets_from_one_address(server_with):
    server = server_with(sockets_per_address=2)
    ada, ben = server.room()
    third = server.client(**coming_from("192.0.2.1"))
    assert limit_in(third.receive()) == "sockets-per-address"
    assert third.receive()["code"] == 1008
    ben.close()
    ada.until(lambda state: not state["players"][1]["present"])
    assert server.again(ben).state["seat"] == 1


def test_watchers_of_a_room(server_with):
    server = server_with(watchers=1)
    ada, _ben, _watcher = server.room(SONAR, ["Ada", "Ben", "Cy"])
    assert limit_in(server.client(ada.room).join()) == "watchers"
    assert server.again(ada).state["seat"] == 0


def test_unfinished_rooms_from_one_address(server_with):
    server = server_with(rooms_per_address=1, behind_proxy=True)
    ada, _ben = server.duel()
    assert limit_in(server.client().open()) == "rooms-per-address"
    assert server.client(**coming_from("192.0.2.1")).open()["seat"] == 0
    ada.act("resign")
    assert server.client().open()["seat"] == 0


def is_there(server, player):
    return "cause" not in server.client(player.room, player.token).join()


def left_behind(server, *, finished, **options):
    """The maker of a duel that both players have gone from."""
    ada, ben = server.duel(**options)
    if finished:
        ada.act("resign")
    ben.close()
    ada.until(lambda state: not state["players"][1]["present"])
    ada.close()
    server.get("/health")  # by when the server has seen it go
    return ada


@pytest.fixture
def days_pass(monkeypatch):
    passed = [0]
    monkeypatch.setattr("scenes.server.database.time", lambda: time.time() + sum(passed) * DAY)
    return passed.append


def test_a_full_server_drops_the_oldest_finished_rooms_of_whoever_has_most(server_with):
    server, stranger = server_with(rooms=5, behind_proxy=True), coming_from("192.0.2.1")
    others = [left_behind(server, finished=each, **stranger) for each in (True, False)]
    unfinished = left_behind(server, finished=False)
    flood = [left_behind(server, finished=True) for _room in range(6)]
    assert [is_there(server, each) for each in (*others, unfinished)] == [True] * 3
    assert [is_there(server, each) for each in flood] == [False] * 4 + [True] * 2


def test_a_finished_room_that_is_in_use_does_not_make_way(server_with):
    server = server_with(rooms=1)
    ada, _ben = server.duel()
    ada.act("resign")
    assert limit_in(server.client().open()) == "rooms"


def test_a_class_that_never_finishes_its_duels_goes_on_and_loses_none(server_with, days_pass):
    server, makers = server_with(rooms_per_address=3), []
    for _lesson in range(4):
        makers += [left_behind(server, finished=False) for _pair in range(2)]
        days_pass(1)
    assert all(is_there(server, each) for each in makers)


def test_on_a_full_server_an_address_keeps_only_its_latest_unfinished_rooms(server_with, days_pass):
    server, makers = server_with(rooms=3, rooms_per_address=2, behind_proxy=True), []
    for _lesson in range(3):
        makers.append(left_behind(server, finished=False))
        days_pass(1)
    assert server.client(**coming_from("192.0.2.1")).open()["seat"] == 0
    assert limit_in(server.client(**coming_from("192.0.2.1")).open()) == "rooms"
    assert [is_there(server, each) for each in makers] == [False, True, True]


def test_rooms_that_are_opened_at_once_do_not_pass_the_limit(server_with):
    server = server_with(rooms=2)
    makers = [server.client() for _maker in range(8)]
    for maker in makers:
        maker.send("open", protocol=1, token=maker.token, name="Ada", game=SONAR)
    assert [maker.receive()["type"] for maker in makers].count("state") == 2


def test_looking_at_expired_rooms_keeps_nobody_from_joining(server_with):
    server = server_with(wrong_rooms_per_minute=2)
    (ada,) = server.room(names=["Ada"])
    looks = [server.client().ask("look", protocol=1, token=ada.token) for _menu in range(3)]
    assert [answer["cause"] for answer in looks] == ["no-room", "no-room", "limit"]
    assert server.client(ada.room).join()["seat"] == 1


def test_rooms_in_all_by_its_flag(tmp_path):
    with running_server(tmp_path / "rooms", "--max-rooms", 1, "--behind-proxy") as server:
        server.room()
        assert limit_in(server.client(**coming_from("192.0.2.1")).open()) == "rooms"
        assert "192.0.2.1 met the limit on rooms" in server.log


@pytest.mark.parametrize(
    ("days", "alive"), [(1.9, [True, True]), (2.1, [False, True]), (30.1, [False, False])]
)
def test_rooms_expire(tmp_path, monkeypatch, days, alive):
    with server_on_a_thread(tmp_path) as server:
        hosts = [server.room(names=["Ada"])[0], server.duel()[0]]
    monkeypatch.setattr("scenes.server.database.time", lambda: time.time() + days * DAY)
    with server_on_a_thread(tmp_path) as server:
        answers = [server.client(host.room, host.token).join() for host in hosts]
    assert [answer.get("cause") != "no-room" for answer in answers] == alive
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as database:
        assert database.execute("SELECT count(*) FROM rooms").fetchone() == (sum(alive),)


def test_a_room_in_use_is_not_swept_away(tmp_path, monkeypatch):
    monkeypatch.setattr("scenes.server.serving._SWEEP_SECONDS", 0.01)
    with server_on_a_thread(tmp_path, limits=Limits(unjoined_room_seconds=0)) as server:
        (ada,) = server.room(names=["Ada"])
        time.sleep(0.1)
        server.client(ada.room).join()
    with server_on_a_thread(tmp_path) as server:
        assert server.again(ada).state["phase"] == "placing"


@pytest.mark.parametrize(
    ("forwarded", "counted_as"),
    [
        ("198.51.100.9, 192.0.2.1", "192.0.2.1"),
        ("2001:db8::1:2", "2001:db8::/64"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("<b>", "127.0.0.1"),
    ],
)
def test_whom_a_forwarded_request_counts_against(forwarded, counted_as):
    request = make_mocked_request("GET", "/", **coming_from(forwarded)).clone(remote="127.0.0.1")
    assert address_of(request, behind_proxy=True) == counted_as
    assert address_of(request, behind_proxy=False) == "127.0.0.1"

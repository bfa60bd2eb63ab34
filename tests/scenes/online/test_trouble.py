"""A server that is silent or refuses, and a disk that is slow."""

import json
from concurrent.futures import Future

from config.tickets import open_rooms
from game.work import result_of
from tests.support.rooms import FULL_DISK
from tests.support.screens import BENS_FLEET, invite, online_duel


def test_no_socket_is_opened_until_the_token_is_stored(window, monkeypatch):
    stored = Future()
    monkeypatch.setattr(window.app.store, "settled", lambda: result_of(stored))
    board = invite(window)
    assert board.urls == []
    stored.set_result(None)
    assert "Scan to join" in window.wait().text


def test_an_idle_line_is_kept_open_and_found_when_it_dies(window):
    board, _ben = online_duel(window)
    window.wait(45)
    assert (board.sent[-2:], len(board.urls)) == ([{"type": "ping"}] * 2, 1)
    board.deaf = True
    assert "Reconnecting…" in window.wait(30).text


def test_being_turned_away_in_mid_game_is_not_for_good(window):
    board, ben = online_duel(window)
    board.deaf, connect = True, board.connect

    def connect_and_be_refused(url):
        socket = connect(url)
        socket.arrived(json.dumps({"type": "refused", "cause": "limit", "message": "too many"}))
        return socket

    board.connect = connect_and_be_refused
    board.cut_all()
    assert "Too many." in window.wait().text
    board.deaf, board.connect = False, connect
    window.wait(4).fire("3,3").wait()
    assert ben.state["moves"] == ["3,3"]


def test_a_room_that_has_expired_leaves_the_menu(window):
    board = invite(window)
    board.lines.clear()
    board.rooms.clear()
    window.press("esc").wait()
    assert open_rooms(window.app.options) == []


def test_a_fleet_and_a_shot_that_could_not_be_kept_can_be_sent_again(window):
    board = invite(window)
    ben = board.friend().act("place", ships=BENS_FLEET)
    for send in (lambda: window.press("enter"), lambda: window.fire("3,3")):
        window.wait(0.3)
        board.deaf = True
        send()
        board.tell(FULL_DISK)
        board.deaf = False
        assert "The disk is full." in window.wait(0.3).text
        if ben.state["phase"] == "placing":
            window.click("Place my fleet").wait(0.3)
        send().wait(0.3)
    assert ben.state["moves"] == ["3,3"]

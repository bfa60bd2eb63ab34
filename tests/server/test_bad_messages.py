"""Each gets a refusal and changes nothing, while another room plays on."""

import json
import logging
import socket

import aiohttp
import pytest

from tests.support.server import PATIENCE_SECONDS, wait_for

MALFORMED = [
    "",
    "move 3,4",
    "null",
    "[]",
    "{}",
    "[" * 4000,
    '{"type": "state"}',
    '{"type": ["move"]}',
    '{"type": "\\ud800{0}"}',
    '{"type": "move"}',
    '{"type": "move", "at": false, "move": "3,4"}',
    '{"type": "move", "at": NaN, "move": "3,4"}',
    '{"type": "move", "at": 0, "move": [3, 4]}',
    '{"type": "move", "at": 0, "move": "3,4", "game": "1"}',
    '{"type": "place", "ships": [null]}',
    '{"type": "join", "protocol": 1, "token": "", "name": "Ada"}',
]


@pytest.fixture
def ada(server, caplog):
    """Afterwards her duel must be as it was, and another must still be playable."""
    (ada, _ben), (elsewhere, _rival) = server.duel(), server.duel()
    before = ada.state
    yield ada
    assert elsewhere.move("3,3")["at"] == 1
    assert server.again(ada).state == before
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR] == []


def test_malformed_messages(ada):
    for text in MALFORMED:
        assert ada.send_text(text).receive()["cause"] == "bad-message", text
    wait_for(ada.socket.send_bytes(b'{"type": "resign"}'))
    assert ada.receive()["cause"] == "bad-message"


def test_a_refusal_can_be_worded_again(ada):
    assert ada.move("8,8") == {
        "type": "refused",
        "cause": "illegal",
        "message": "that is off the grid: x and y run from 0 to 7",
        "reason": "that is off the grid: x and y run from 0 to {last}",
        "fields": {"last": 7},
    }


def test_an_action_before_joining(server, ada):
    assert server.client(ada.room).ask("resign")["cause"] == "bad-message"


def test_an_oversized_message_closes_the_socket(ada):
    assert ada.send_text('{"type": "ping"}'.ljust(4096)).receive() == {"type": "pong"}
    resignation = '{"type": "resign"}'.ljust(4097)
    assert ada.send_text(resignation).receive() == {"type": "closed", "code": 1009}


def test_text_that_is_not_utf_8_closes_the_socket(ada):
    wait_for(ada.socket.send_frame(b"\xff", aiohttp.WSMsgType.TEXT))
    assert ada.receive() == {"type": "closed", "code": 1007}


def flood(client, count, send=None):
    async def send_all():
        for _message in range(count):
            await (send() if send else client.socket.send_str(json.dumps({"type": "ping"})))

    wait_for(send_all())


def test_too_frequent_messages_are_refused_after_a_burst(server, ada):
    hasty = server.client(ada.room)
    flood(hasty, 300)
    answers = [hasty.receive() for _message in range(300)]
    assert answers[:100] == [{"type": "pong"}] * 100
    refusals = [answer["fields"] for answer in answers if answer["type"] == "refused"]
    assert refusals[0] == {"name": "messages-per-second", "limit": 30}


def test_a_flood_even_of_websocket_pings_is_cut_off(server, ada):
    hasty = server.client(ada.room, autoping=False)
    flood(hasty, 1500, hasty.socket.ping)

    async def read_to_the_end():
        return [frame.type async for frame in hasty.socket]

    assert 100 <= wait_for(read_to_the_end()).count(aiohttp.WSMsgType.PONG) < 500
    assert hasty.socket.closed


@pytest.mark.parametrize("room", ["", "short", "toolongby1", "UPPERCAS", "k7m29xqa/", "k7m29xq%0a"])
def test_a_path_that_names_no_room(server, room):
    assert server.get(f"/rooms/{room}")[0] == 404


def test_requests_that_are_not_for_a_websocket(server, ada):
    assert server.get(f"/rooms/{ada.room}")[0] == 400
    assert server.get(f"/rooms/{ada.room}", "POST")[0] == 405
    for nonsense in (b"\x16\x03\x01\r\n\r\n", b"GET /health HTTP/1.1\r\nA\x00\r\n\r\n"):
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as raw:
            raw.sendall(nonsense)
            assert b" 400 " in raw.recv(100)

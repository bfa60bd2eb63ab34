"""What release a8130ee sent each seat, and a watcher, at every step of two duels and a race."""

import json

import pytest

from game.errors import MoveError
from game.rooms.refusals import refusal
from game.rooms.replies import read_reply, state_text
from game.rooms.requests import read_request, request_text
from tests.game.rooms.playing import OPEN, SQUALL, Table, known_part
from tests.support.games import ROOT

SCRIPTS = json.loads((ROOT / "tests/fixtures/protocol-1.json").read_text("utf-8"))


def take(step, table):
    if "join" in step:
        seat = len(table.room.players)
        table.room.admit(f"holder {seat}", step["join"])
        table.present.add(seat)
    if "wait" in step:
        table.wait(step["wait"])
    if "send" in step:
        table.send(step["seat"], step["send"]["type"], **step["send"])


@pytest.mark.parametrize("steps", SCRIPTS.values(), ids=SCRIPTS)
def test_every_key_keeps_its_value(steps):
    table = Table(steps[0]["states"][0]["setup"], ["Ada"])
    for step in steps:
        if "refused" in step:
            with pytest.raises(MoveError) as raised:
                take(step, table)
            assert json.loads(json.dumps(refusal(raised.value))) == step["refused"]
            continue
        take(step, table)
        for pinned in step["states"]:
            assert known_part(table.state(pinned["seat"]), pinned) == pinned


@pytest.mark.parametrize("steps", SCRIPTS.values(), ids=SCRIPTS)
def test_what_an_older_server_sends_is_read_whole(steps):
    for pinned in (state for step in steps for state in step.get("states", [])):
        rewritten = json.loads(state_text(read_reply(json.dumps(pinned))))
        assert known_part(rewritten, pinned) == pinned


@pytest.mark.parametrize(
    "message",
    [
        OPEN,
        OPEN | {"game": SQUALL},
        {"type": "join", "protocol": 1, "token": "b" * 32, "name": "Ben"},
        {"type": "look", "protocol": 1, "token": "b" * 32},
        {"type": "place", "game": 2, "ships": ["0,4", "3,1"]},
        {"type": "move", "game": 1, "at": 7, "move": "3,4"},
        {"type": "free", "game": 1, "seat": 1, "name": "Ben"},
        {"type": "glance", "protocol": 1, "key": "c" * 64},
        *({"type": kind, "game": 3} for kind in ("start", "resign", "rematch", "leave")),
        {"type": "ping"},
    ],
    ids=lambda message: message["type"],
)
def test_a_request_is_written_as_the_manual_shows_it(message):
    assert json.loads(request_text(read_request(json.dumps(message)))) == message

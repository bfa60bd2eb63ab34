import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from config import languages
from game.errors import MoveError
from game.rooms.protocol import ROOM, new_room, new_token
from game.rooms.refusals import refusal, too_late
from game.rooms.requests import Move, read_request
from game.work import finish
from tests.game.rooms.playing import OPEN, SONAR, SQUALL, Table
from tests.support.games import ROOT


def cause_of(message):
    with pytest.raises(MoveError) as raised:
        read_request(json.dumps(message))
    return raised.value.cause


def test_the_game_is_1_if_left_out_and_unknown_keys_are_ignored():
    assert read_request('{"type": "move", "at": 2, "move": "3,4", "x": 1}') == Move(1, 2, "3,4")


def test_another_protocol_is_refused_as_such_whatever_else_it_holds():
    assert cause_of({"type": "join", "protocol": 2, "ticket": []}) == "protocol"


@pytest.mark.parametrize(
    "change",
    [
        *({"token": token} for token in ("a" * 31, "a" * 33, "g" * 32, "a" * 32 + "\n", 7, None)),
        *({"name": name} for name in ("", " ", "\u200b", "n" * 17, ["Ada"])),
        *({"game": SONAR | {"size": size}} for size in (0, 13, 8.0, True, 10**400)),
        *({"game": SONAR | {"ships": ships, "size": 12}} for ships in (0, 21, "2")),
        {"game": SONAR | {"ships": 17}},
        {"game": SONAR | {"mode": "charts"}},
        {"game": {}},
        {"protocol": True},
        {"type": "Open"},
    ],
    ids=lambda change: str(change)[:60],
)
def test_an_open_that_cannot_be(change):
    assert cause_of(OPEN | change) == "bad-message"


def test_a_name_is_cleaned():
    assert read_request(json.dumps(OPEN | {"name": " A\nd\u202ea\ud800"})).name == "A da"


ODD_VALUES = st.one_of(
    st.integers(-1, 2),
    st.text(max_size=6),
    st.from_regex(r"(ship |water )?[0-9-]{1,30},[0-9]", fullmatch=True),
    st.lists(st.text("0123,", max_size=3) | st.none(), max_size=3),
    st.sampled_from([None, True, 0.5, {}, "suppose", "end", "SL"]),
)


@given(st.sampled_from(["move", "place", "free"]), st.integers(-1, 1) | ODD_VALUES, ODD_VALUES)
def test_any_action_is_made_or_refused_in_words(kind, number, value):
    text = json.dumps({"type": kind, "at": number, "seat": number, "move": value, "ships": value})
    for table in (Table(), Table().place(), Table(SQUALL).race().move(0, "skip")):
        try:
            finish(table.room.act(0, read_request(text), table.moment))
        except MoveError as error:
            assert json.loads(json.dumps(refusal(error)))["message"]  # noqa: PT017


def test_a_refusal_is_in_english_whatever_the_server_speaks():
    try:
        languages.use("de")
        assert str(too_late()) != refusal(too_late())["message"] == "that move came too late"
    finally:
        languages.use("en")


def test_new_names_fit_their_patterns():
    assert ROOM.fullmatch(new_room())
    assert read_request(json.dumps(OPEN | {"token": new_token()}))


def test_the_protocol_loads_no_game():
    program = "import sys, game.rooms.protocol; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True).split()
    assert {"game.battleship", "game.squall", "game.rooms.room"}.isdisjoint(loaded)

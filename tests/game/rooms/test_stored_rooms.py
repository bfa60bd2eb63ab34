"""A `rooms.db` that the server of a8130ee wrote, with what it last told each seat."""

import json
import shutil

import pytest

from game.squall.puzzles import answer
from tests.game.rooms.playing import known_part, run_in
from tests.support.games import ROOT
from tests.support.server import FLEETS, server_on_a_thread

FIXTURES = ROOT / "tests/fixtures"
ROOMS = json.loads((FIXTURES / "rooms-1.json").read_text("utf-8"))


@pytest.fixture
def server(tmp_path):
    shutil.copy(FIXTURES / "rooms-1.db", tmp_path / "rooms.db")
    with server_on_a_thread(tmp_path) as running:
        yield running


def back_in(server, kind):
    players = [server.client(ROOMS[kind]["room"], seat["token"]) for seat in ROOMS[kind]["seats"]]
    for player in players:
        player.join("Whoever")
    for player in players:
        player.unread()
    return players


@pytest.mark.parametrize("kind", ROOMS)
def test_each_seat_is_told_what_it_was_told_then(server, kind):
    for player, seat in zip(back_in(server, kind), ROOMS[kind]["seats"], strict=True):
        now, then = known_part(player.state, seat["state"]), dict(seat["state"])
        assert now.pop("left_ms", 0) == pytest.approx(then.pop("left_ms", 0), abs=30_000)
        assert now == then


def test_the_duel_goes_on_to_its_end(server):
    ada, ben = back_in(server, "duel")
    ben.move("0,0")
    state = ada.move("6,7")
    assert (state["winner"], state["moves"]) == (0, ["7,7", "3,3", "4,4", "0,0", "6,7"])


def test_a_rematch_goes_on_from_being_asked_for_and_from_its_placing(server):
    assert back_in(server, "over")[1].act("rematch")["game"] == 2
    assert back_in(server, "rematch")[0].act("place", ships=FLEETS[0])["to_move"] == 1


def test_the_race_goes_on_to_its_end(server):
    ada, ben, _cleo = back_in(server, "race")
    for move in answer(run_in(ada.state).puzzle):
        ada.move(move)
    ben.act("resign")
    state = ada.act("resign")
    assert (state["winner"], [each["solved"] for each in state["players"]]) == (0, [2, 0, 0])

import json

import pytest

from game.battleship.seat_view import SeatView
from game.rooms.duel import MAX_SHOTS
from game.storage.records import parse_record
from tests.game.rooms.playing import SONAR, Table

WIN_FOR_THE_FIRST = ("3,3", "2,2", "2,3")


def test_the_phases_of_a_duel():
    table = Table(names=["Ada"]).shows(phase="waiting", setup=SONAR, game=1, seat=0)
    table.room.admit("another", "Ben")
    table.shows(1, phase="placing", hulls=[1, 1], fleet=None, to_move=None)
    assert table.send(1, "place", ships=["3,3", "2,3"]).each("ready") == [False, True]
    table.send(0, "place", ships=["0,0", "1,0"]).shows(phase="playing", to_move=0, record=None)
    table.fire(*WIN_FOR_THE_FIRST).shows(
        phase="over", winner=0, ended_by="sinking", to_move=None, at=3, pings=[None, 3, None]
    )
    record = parse_record(json.dumps(table.state(None)["record"]))
    assert record.history.moves == list(WIN_FOR_THE_FIRST)


def test_a_rematch_needs_both_and_swaps_the_start_but_not_the_seats():
    table = Table().place().fire(*WIN_FOR_THE_FIRST)
    table.send(1, "rematch").send(1, "rematch").shows(phase="over")
    assert table.each("rematch") == [False, True]
    table.send(0, "rematch").shows(phase="placing", game=2, first=1, winner=None, moves=[])
    assert table.refuses(0, "place", game=1, ships=["0,0", "1,0"]) == "stale"
    table.place().shows(to_move=1).fire("0,0").shows(scores=[0, 10])
    assert [grid[0] for grid in table.state()["grids"]] == ["X~~~", "~~~~"]
    view = SeatView.from_text(table.state(1)["view"])
    assert (view.names, view.seat) == (("Ben", "Ada"), 0)
    assert list(map(str, view.seas[0].in_sight)) == ["3,3", "2,3"]
    assert table.fire("1,1", "1,0").shows(winner=1).each("wins") == [1, 1]


def test_resigning_loses_at_any_turn_and_is_not_in_the_record():
    table = Table().place().fire("2,2").send(0, "resign")
    table.shows(phase="over", winner=1, ended_by="resignation")
    assert table.state()["record"]["moves"] == ["2,2"]
    assert table.refuses(1, "resign") == table.refuses(1, "move", at=1, move="0,0") == "stale"


def test_a_duel_is_drawn_at_the_limit_of_shots():
    table = Table().place()
    for at in range(MAX_SHOTS):
        table.send(at % 2, "move", at=at, move="2,2")
    assert table.restart().shows(ended_by="limit", winner=None, at=2000).each("wins") == [0, 0]


@pytest.mark.parametrize(
    ("seat", "kind", "fields", "cause"),
    [
        (0, "move", {"at": 1, "move": "1,1"}, "not-your-turn"),
        (0, "move", {"at": 0, "move": "2,2"}, "stale"),
        (1, "move", {"at": 1, "move": "1,1", "game": 2}, "stale"),
        (1, "move", {"at": 1, "move": "4,0"}, "illegal"),
        (1, "move", {"at": 1, "move": "{x}"}, "illegal"),
        (None, "move", {"at": 1, "move": "1,1"}, "illegal"),
        (None, "resign", {}, "illegal"),
        (1, "place", {"ships": ["0,0", "1,1"]}, "stale"),
        (0, "rematch", {}, "illegal"),
        (0, "start", {}, "illegal"),
    ],
)
def test_what_is_refused_in_play(seat, kind, fields, cause):
    assert Table().place().fire("2,2").refuses(seat, kind, **fields) == cause


@pytest.mark.parametrize(
    "ships", [[], ["0,0"], ["0,0", "1,1", "2,2"], ["0,0", "0,0"], ["0,0", "0,4"], ["0,0", ""]]
)
def test_a_fleet_that_cannot_be(ships):
    assert Table().refuses(0, "place", ships=ships) == "illegal"


def test_both_fleets_have_the_hulls_that_were_told():
    table = Table(SONAR | {"multiple_hits": True, "ships": 4})
    hulls = table.state(0)["hulls"]
    assert len(set(hulls)) > 1
    table.place(*[["0,0", "1,0", "2,0", "3,0"]] * 2)
    assert [[ship["hull"] for ship in table.state(seat)["fleet"]] for seat in (0, 1)] == [hulls] * 2


@pytest.mark.parametrize(
    ("name", "second"), [("ADA", "ADA 2"), ("Augusta Ada King", "Augusta Ada Ki 2")]
)
def test_players_of_one_name_are_told_apart(name, second):
    assert Table(names=[name.title(), name]).place().each("name")[1] == second


def test_only_the_host_frees_a_seat_and_only_before_play():
    table = Table().send(1, "place", ships=["0,0", "1,1"])
    for sender, seat in ((1, 0), (1, 1), (None, 1), (0, 0), (0, -1), (0, 2)):
        assert table.refuses(sender, "free", seat=seat) == "illegal"
    table.send(0, "free", seat=1).shows(phase="waiting").room.admit("a third", "Cy")
    assert table.shows(1, fleet=None).place().refuses(0, "free", seat=1) == "illegal"
    assert table.send(0, "resign").refuses(0, "free", seat=1) == "illegal"


@pytest.mark.parametrize(("present", "seat"), [({0, 1}, None), ({0}, 1)])
def test_a_freed_seat_is_not_for_its_holder_again_unless_they_were_away(present, seat):
    table = Table()
    table.present = present
    table.send(0, "free", seat=1).restart().room.admit("holder 1", "Ben")
    assert table.room.seat_of("holder 1") == seat


def test_a_maker_who_leaves_before_play_hands_the_room_on_without_their_fleet():
    table = Table().send(0, "place", ships=["0,0", "1,1"]).send(0, "leave").restart()
    assert table.shows(phase="waiting", fleet=None).each("name") == ["Ben"]
    table = Table().send(1, "place", ships=["0,0", "1,1"]).send(0, "leave").restart()
    assert table.state()["fleet"] == Table().place(["0,0", "1,1"]).state()["fleet"]


def test_leaving_in_play_loses_and_a_rematch_then_waits_for_someone_new():
    table = Table().place().send(0, "leave", game=7).restart()
    assert table.shows(1, winner=1, ended_by="resignation").each("left") == [True, False]
    assert table.refuses(0, "rematch") == "illegal"
    assert table.send(1, "rematch").shows(phase="waiting", game=2).each("name") == ["Ben"]

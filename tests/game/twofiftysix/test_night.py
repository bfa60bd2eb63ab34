"""The rules and the record of Night shift."""

import json
from itertools import pairwise
from statistics import median

import pytest

from game.errors import BadInputError
from game.state import Status
from game.storage.records import Record, parse_record
from game.twofiftysix import Side
from game.twofiftysix.night.game import Night, Shipped
from game.twofiftysix.night.hours import draws_for
from game.twofiftysix.night.spec import NIGHT
from game.work import finish
from tests.support.games import after, read_code
from tests.support.nights import TO_DAWN, played, rule_of_thumb, to_dawn

RECORD = {
    "format": 4, "game": "256", "mode": "night", "player": "Ada",
    "draws": [8, 2, 4, 8, 2, 4], "moves": ["SL", "SR"],
}  # fmt: skip


def summary(**fields):
    return NIGHT.narrator.summary(parse_record(json.dumps(RECORD | fields)).history)


def test_a_night_is_48_shuffled_bags_that_double_each_hour():
    draws = draws_for("k7m2")
    bags = [draws[first : first + 6] for first in range(0, len(draws), 6)]
    assert [sorted(bag) for bag in bags] == [
        [size << hour for size in (2, 2, 4, 4, 8, 8)] for hour in range(12) for _bag in range(4)
    ]
    assert len(set(bags[:4])) > 1
    assert finish(read_code("night-k7m2").deal()).draws == draws != draws_for("k7m3")


def test_a_record_gives_its_figures():
    assert summary() == {
        "status": "playing", "total": 4, "left": (8,), "right": (2,),
        "shipped": 0, "order": 32, "hour": 0,
    }  # fmt: skip


def test_a_merge_that_reaches_the_order_ships_scores_and_draws():
    night = after(Night.at_dusk(None, [8, 8, 8, 8, 2]), ["SL", "ML", "SL", "SL", "ML"])
    night, events = night.play("ML")
    assert events == (Shipped(Side.LEFT, 0, 16, 32, 2),)
    assert (night.shipped, night.total, night.left, night.status) == (1, 2, (), Status.PLAYING)


def test_the_hour_and_the_order_follow_the_latest_crate_drawn():
    for night in to_dawn().states[:-1]:
        hour = (night.drawn - 1) // 24
        assert (night.hour, night.setup.target) == (hour, 32 << hour)
        assert night.drawn + night.crates_left == 24 * (hour + 1)


def test_dawn_comes_with_the_move_that_would_draw_a_289th_crate():
    *_earlier, last_crate, dawn = to_dawn().states
    assert (last_crate.drawn, last_crate.status) == (288, Status.PLAYING)
    assert (dawn.status, dawn.hour, dawn.total, dawn.legal_moves()) == (Status.WON, 11, 0, ())


def test_what_is_called_dead_weight_never_leaves():
    states = to_dawn().states
    for before, night in pairwise(states):
        for side in Side:
            dead = before.dead_weight(side)
            assert night.buffer(side).tiles[:dead] == before.buffer(side).tiles[:dead]
    assert (states[-1].left, states[-1].dead_weight(Side.LEFT)) == ((256, 512, 2048, 4096), 3)


def test_a_view_holds_the_next_five_crates_and_no_more():
    night = after(Night.at_dusk("k7m2"), TO_DAWN[:30])
    view = night.view()
    assert view.upcoming == night.draws[night.drawn : night.drawn + 5] == view.draws[night.drawn :]
    assert not hasattr(view, "seed")


def test_the_rule_of_thumb_ships_about_twelve_and_never_sees_dawn():
    nights = [played(rule_of_thumb, f"s{number}").state for number in range(15)]
    assert median(night.shipped for night in nights) in range(11, 14)
    assert {(night.status, len(night.left), len(night.right)) for night in nights} == {
        (Status.LOST, 5, 5)
    }


def test_a_whole_night_is_the_same_after_being_written_and_read():
    history = to_dawn()
    assert parse_record(Record(history).to_json()).history.state == history.state


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"draws": [*draws_for("a"), 4096]}, "'draws': a night has at most 288 draws"),
        ({"draws": [8, 2, 16]}, "'draws': draw 3 is not in the set 2,4,8"),
        ({"draws": [2] * 25}, "'draws': draw 25 is not in the set 4,8,16"),
        ({"draws": [8, True]}, "'draws': entry 2 must be a whole number"),
        ({"draws": []}, "'draws': a night needs a first draw"),
        ({"draws": [8, 2]}, r"move 2 .*'draws' has no crate left"),
        ({"moves": ["SL", "ML"]}, "move 2 .*has no 2 on top"),
        ({"player": ""}, "'player'"),
        ({"puzzle": 3}, "'puzzle'"),
        ({"format": 3}, "'format' of 4"),
    ],
)
def test_a_record_that_makes_no_sense_is_refused_by_its_field(fields, refusal):
    with pytest.raises(BadInputError, match=refusal):
        summary(**fields)

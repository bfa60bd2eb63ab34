"""What a hint and the review say about a shot."""

import pytest

from game import History
from game.battleship import Seat
from game.battleship.aiming.hints import advise
from game.battleship.aiming.review import Judgement, shots_of
from game.work import finish
from tests.support.games import after, battle


def hint_after(moves, enemy, size=5):
    game = after(battle([(4, 4, 2)], [enemy], "sonar", size=size), moves)
    return finish(advise(game.view))


def last_shot(moves):
    history = History(battle([(4, 4, 2)], [(2, 0, 2)], "sonar"))
    for move in moves.split():
        history.play(move)
    return shots_of(history, Seat.FIRST)[-1]


@pytest.mark.parametrize(("size", "cell", "chance"), [(5, "2,2", "4%"), (7, "3,3", "2%")])
def test_the_first_hint_is_the_middle_of_the_sea(size, cell, chance):
    hint = hint_after("", (0, 0, 2), size)
    assert str(hint.move) == cell
    assert hint.reason == f"Fire at {cell}: every open cell has the same chance, {chance}."


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("0,0 3,3", "Fire at 1,0: 50% of the fleets that fit the pings have a ship there."),
        (
            "0,0 3,3 2,0 3,3",
            "Fire at 1,0: every fleet that fits the shots so far has a ship there.",
        ),
        ("1,0 3,3", "Fire at 1,0: that ship is damaged, so it is a sure hit."),
    ],
)
def test_a_hint_says_how_sure_it_is(moves, reason):
    assert hint_after(moves, (1, 0, 2)).reason == reason


def test_the_likeliest_cell_comes_before_the_most_central():
    game = after(battle([(4, 4, 1), (4, 3, 1)], [(1, 0, 1), (4, 4, 1)], "sonar"), "0,0 2,2")
    assert str(finish(advise(game.view)).move) == "1,0"


@pytest.mark.parametrize(
    ("moves", "judgement"),
    [
        ("2,0 3,3 2,0", (1.0, 1.0, True)),
        ("2,0 3,3 1,1", (0.0, 1.0, True)),
    ],
)
def test_once_every_ship_is_found_only_a_shot_at_a_damaged_one_can_hit(moves, judgement):
    assert finish(last_shot(moves).judge()) == judgement


def test_a_shot_is_compared_with_the_likeliest_cell():
    history = History(battle([(4, 4, 1), (4, 3, 1)], [(1, 0, 1), (4, 4, 1)], "sonar"))
    for move in ("0,0", "2,2", "3,3"):
        history.play(move)
    # 45 fleets have a ship on 1,0 or 0,1. Of those, 23 use 1,0 and 2 use 3,3.
    judgement = finish(shots_of(history, Seat.FIRST)[1].judge())
    assert judgement[:2] == pytest.approx((2 / 45, 23 / 45))


@pytest.mark.parametrize(
    ("judgement", "comment"),
    [
        (None, ""),
        (Judgement(0.0, 0.5), " That cell was ruled out; the best had 50%."),
        (Judgement(0.25, 0.5), " Its chance was 25%; the best had 50%."),
        (Judgement(0.25, 0.5, exact=False), " Its chance was about 25%; the best had about 50%."),
    ],
)
def test_a_caption_gives_the_shot_and_then_its_judgement(judgement, comment):
    caption = last_shot("0,0 3,3 1,1").caption(judgement)
    assert caption == f"Round 2: You missed 1,1 (ping 2).{comment}"

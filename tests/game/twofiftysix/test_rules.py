from collections import Counter

import pytest

from game import BadInputError, IllegalMoveError, Status, UnreadableMoveError
from game.twofiftysix import Merged, Move, Setup, Side, Split, new_game
from tests.support.games import after, tiles


def test_worked_example():
    game = after(tiles([8, 4, 2, 4]), "SL SL SR ML ML")
    assert (game.total, game.left, game.right, game.status) == (16, (), (2,), Status.PLAYING)


def test_a_split_parks_the_total_and_draws():
    start = tiles([8, 4])
    game, events = start.play(Move.SPLIT_RIGHT)
    assert (game.total, game.right, events) == (4, (8,), (Split(Side.RIGHT, 0, 8, 4),))
    assert (start.total, start.right) == (8, ())


def test_a_merge_takes_the_oldest_twin_from_anywhere_and_draws_nothing():
    before = after(tiles([4, 2, 4, 8, 4]), "SL SL SL SL")
    game, events = before.play("ML")
    assert (game.total, game.left, game.drawn) == (8, (2, 4, 8), before.drawn)
    assert events == (Merged(Side.LEFT, 0, 4, 8),)


@pytest.mark.parametrize(
    ("buffers", "moves", "reason"),
    [
        (2, "SL SL SL SL SL SL", "left buffer is full"),
        (2, "SR SR SR SR", "right buffer is full"),
        (2, "SL MR", "right buffer holds no 2"),
        (1, "SR", "no right buffer"),
        (1, "MR", "no right buffer"),
    ],
)
def test_refusals_say_why(buffers, moves, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(tiles([2] * 9, buffers=buffers), moves)


@pytest.mark.parametrize("text", ["SL", "sl", " Split Left ", "split_left", "s l", "ＳＬ"])
def test_spellings_of_a_move(text):
    assert Move.parse(text) is Move.SPLIT_LEFT


@pytest.mark.parametrize("text", ["", "S", "left", "SLL", "ſl", "1"])
def test_unreadable_moves(text):
    with pytest.raises(UnreadableMoveError, match="SL, SR, ML or MR"):
        Move.parse(text)


def test_the_chosen_target_wins_and_ends_the_game():
    game, events = after(tiles([27, 27], multiples=(3, 9, 27), target=40), "SL").play("ML")
    assert events[-1] is Status.WON
    assert game.outcome == "Ada has won the game, with the highest achieved score of 54"
    assert game.legal_moves() == ()
    with pytest.raises(IllegalMoveError, match="over"):
        game.play("SL")


def test_even_the_first_draw_can_win():
    assert tiles([64], multiples=(4, 16, 64), target=64).status is Status.WON


def test_a_win_is_checked_before_a_loss():
    game = after(tiles([4] * 5 + [64], multiples=(4, 16, 64), target=64, buffers=1), ["SL"] * 5)
    assert game.status is Status.WON


def test_loss_needs_every_buffer_full_and_no_twin():
    five = "SL SL SL SL SL"
    assert after(tiles([8, 8, 8, 8, 8, 8], buffers=1), five).status is Status.PLAYING
    assert after(tiles([8, 8, 8, 8, 8, 2, 2]), five).status is Status.PLAYING
    lost = after(tiles([8, 8, 4, 4, 4, 4, 2], buffers=1), f"SL ML {five}")
    assert lost.outcome == "Ada has lost the game, with the highest achieved score of 16"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada  ", "Ada"),
        ("A B", "A B"),
        ("李小龍", "李小龍"),
        ("e\u0301" * 10, "é" * 10),
        ("A\0d\u200ba", "Ada"),
    ],
)
def test_names_are_trimmed_and_normalised(typed, kept):
    assert Setup(typed).player == kept


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ({"player": "Al "}, "3 to 10"),
        ({"player": "x" * 11}, "3 to 10"),
        ({"player": "\u200d\u3164\u200d"}, "blank"),
        ({"target": 32}, "above 32"),
        ({"target": 44}, "multiple of 8"),
        ({"target": 1_000_008}, "1,000,000"),
        ({"multiples": (2, 4)}, "three numbers"),
        ({"multiples": (0, 4, 8)}, "start at 1"),
        ({"multiples": (2, 4, 1_000_001)}, "1,000,000"),
        ({"buffers": 3}, "1 or 2"),
        ({"mode": "stacks", "target": 512}, "64, 128 or 256"),
        ({"mode": "stacks", "buffers": 1}, "two buffers"),
    ],
)
def test_wrong_setups(setup, reason):
    with pytest.raises(BadInputError, match=reason):
        Setup(**setup)


def test_each_place_in_the_set_is_drawn_equally_often():
    game = new_game(Setup(multiples=(2, 2, 8)), "fair")
    assert Counter(map(game.draw_at, range(6000)))[8] == pytest.approx(2000, abs=120)

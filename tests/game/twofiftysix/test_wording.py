"""A game of 256 in words: its moves, its picture, its hints and its ending."""

import pytest

from game.twofiftysix import Setup, messages
from game.twofiftysix.hints import advise
from game.twofiftysix.spec import CLASSIC, STACKS
from game.work import finish
from tests.support.games import after, history_of, read_code, short_game, tiles


def stacks(draws, slots=(2, 2), target=64):
    return tiles(draws, mode="stacks", slots=slots, target=target, multiples=(2, 3, 4, 8))


def hint_after(game, moves):
    return finish(STACKS.narrator.hint(history_of(game, moves)))


def test_each_move_is_announced():
    game, lines = tiles([4, 2, 2, 8]), []
    for move in ("SL", "SR", "MR", "ML"):
        game, (event,) = game.play(move)
        lines.append(CLASSIC.narrator.announce(game.seen(event)))
    assert lines == [
        "Parked 4 on the left and drew 2.",
        "Parked 2 on the right and drew 2.",
        "Merged 2 from the right to make 4.",
        "Merged 4 from the left to make 8.",
    ]


@pytest.mark.parametrize(
    ("game", "moves", "situation"),
    [
        (tiles([2, 4]), "SL", "The 4 has no twin yet."),
        (tiles([2, 2]), "SL", "The 2 matches a tile on the left."),
        (tiles([2, 2]), "SR", "The 2 matches a tile on the right."),
        (tiles([2, 2, 2]), "SL SR", "The 2 has a twin on each side."),
        (short_game(), "SL ML", "54 reaches the target of 40."),
        (stacks([2, 2, 8]), "SR", "The 2 matches the top of the right barge."),
        (stacks([2, 4, 2, 8]), "SL SL", "The twin of 2 is buried."),
        (stacks([2, 4, 2, 8]), "SR SR", "The twin of 2 is buried."),
        (stacks([2, 4, 8, 8], (1, 1)), "SL SR", "No slot is free, and 8 has no twin in reach."),
        (stacks([2, 4], (1, 1)), "SL", "The deal has run out, and 4 has no twin in reach."),
    ],
)
def test_the_situation(game, moves, situation):
    assert messages.situation(after(game, moves)) == situation


def test_the_picture_of_stacks_speaks_of_a_twin_only_once_it_is_parked():
    assert "twin" not in messages.picture(stacks([2, 4, 2, 8]))
    assert messages.picture(after(stacks([2, 4, 2, 8]), "SL SL")).endswith("is buried.")


def test_the_picture_of_classic_shows_free_slots_and_no_draws():
    assert messages.picture(after(tiles([8, 4, 2, 4]), "SL SR")).splitlines() == [
        "Game total: 2   Target: 256   Highest: 8",
        "Left:  [8 _ _ _ _]",
        "Right: [4 _ _]",
        "The 2 has no twin yet.",
    ]


@pytest.mark.parametrize(("moves", "line"), [("", "Next:  4 8"), ("SL SR", "Next:  -")])
def test_the_picture_of_stacks_shows_the_rest_of_the_deal(moves, line):
    assert messages.picture(after(stacks([2, 4, 8]), moves)).splitlines()[3] == line


def test_a_long_deal_wraps_under_its_first_draw():
    lines = messages.picture(stacks([2] * 41)).splitlines()
    assert lines[3:5] == ["Next: " + " 2" * 36, "       2 2 2 2"]


def test_a_set_up_in_words():
    assert CLASSIC.dealer.label(Setup("Ada", (27, 3, 9), 40, 1)) == "3,9,27 to 40, 1 buffer"
    assert STACKS.dealer.label(Setup(target=64, mode="stacks")) == "Target 64"


def test_the_rules_say_which_tiles_can_merge():
    assert "any tile of that buffer" in CLASSIC.narrator.rules(tiles([2]))
    assert "that barge's top crate" in STACKS.narrator.rules(stacks([2, 2]))


def test_the_ending_is_the_line_of_the_outcome_file():
    won, lost = after(short_game(), "SL ML"), after(stacks([4, 2]), "SL")
    assert list(map(CLASSIC.narrator.ending, (won, lost))) == [
        "Ada has won the game, with the highest achieved score of 54",
        "Ada has lost the game, with the highest achieved score of 4",
    ]


@pytest.mark.parametrize(
    ("game", "moves", "move", "reason"),
    [
        (tiles([2, 2]), "SR", "MR", "Merge right: a merge always frees a slot. Odds: a sure win."),
        (tiles([2, 4]), "SR", "SL", "Split left: nothing matches. Odds: a sure win."),
        (short_game(), "SL ML", None, "The game is over."),
        (stacks([4, 4], target=8), "SL", "ML", "Merge left: that wins the game."),
        (stacks([4, 4], target=8), "SL ML", None, "The game is over."),
        (stacks([4, 4], target=16), "", None, "No win from here."),
        (
            stacks([4, 2, 2], target=8),
            "SL SL",
            "ML",
            "Merge left: it makes 4, and a win is 1 move on.",
        ),
        (
            stacks([4, 4], target=8),
            "",
            "SL",
            "Split left: this 4 will merge there 1 move from now.",
        ),
        (
            stacks([4, 2, 2], target=8),
            "",
            "SL",
            "Split left: this 4 will merge there with a twin 3 moves from now.",
        ),
        (
            stacks([4, 2, 2], (1, 1), target=8),
            "",
            "SL",
            "Split left: this 4 will merge there with a twin 3 moves from now.",
        ),
        (
            stacks([2, 4, 4], target=8),
            "",
            "SL",
            "Split left: the win does not need this 2, and there it is out of the way.",
        ),
    ],
)
def test_a_hint_says_what_its_move_is_for(game, moves, move, reason):
    assert finish(advise(after(game, moves)))[:2] == (move, reason)


@pytest.mark.parametrize(
    ("game", "twin"),
    [
        (stacks([4, 4], target=8), 0),
        (stacks([4, 2, 2], target=8), 1),
        (stacks([4, 3, 2, 4], target=8), 2),
        (stacks([2, 4, 4], target=8), None),
    ],
)
def test_a_hint_points_to_the_draw_that_makes_the_twin(game, twin):
    assert finish(advise(game)).twin == twin


def test_a_classic_hint_splits_right_once_the_left_is_full():
    assert finish(advise(after(tiles([2] * 5 + [4, 8]), ["SL"] * 5))).move == "SR"


@pytest.mark.parametrize(
    ("moves", "text"),
    [
        ("SL SR SR", "No win from here. Undo 1 move to have one."),
        ("SL SR SR SR", "No win from here. Undo 2 moves to have one."),
    ],
)
def test_a_hint_in_a_lost_position_says_how_far_to_undo(moves, text):
    assert hint_after(stacks([8, 4, 4, 3, 3], (1, 3), target=16), moves).text == text


def test_a_hint_offers_no_undo_in_a_deal_that_never_had_a_win():
    assert hint_after(stacks([4, 2, 8]), "SL").text == "No win from here."


def test_a_puzzles_blurb_gives_its_target_and_par():
    assert STACKS.ladder.blurb(1) == "Reach 16. Par is 6 moves."


@pytest.mark.parametrize("code", ["stacks-1", "stacks-64-a", "256-2.4.8-64-2-a"])
def test_a_game_from_a_code_is_played_under_the_players_name(code):
    assert finish(read_code(code).deal("Zoë")).setup.player == "Zoë"

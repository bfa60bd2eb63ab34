"""Set-ups at their limits, and what each mode refuses or keeps hidden."""

import pytest

from game import BadInputError, IllegalMoveError
from game.links.codes import code_of
from game.twofiftysix import Game, Setup, new_game, solve, win_chance
from game.twofiftysix.buffer import Buffer
from game.twofiftysix.hints import last_winnable
from game.twofiftysix.odds import fair_target, round_targets
from game.twofiftysix.solver import search
from game.work import finish
from tests.support.games import after, tiles

PUZZLE = Setup("Ada", (2, 4), 8, 2, "stacks", (1, 1))


def test_a_number_and_a_puzzles_target_may_be_as_large_or_small_as_the_limits():
    assert Setup(multiples=(1, 2, 1_000_000)).multiples == (1, 2, 1_000_000)
    for target in (1, 1_000_000):
        assert Setup(target=target, mode="stacks", slots=(1, 1)).target == target


def test_the_usual_slots_with_another_target_are_still_a_puzzle():
    assert Setup(target=32, mode="stacks", slots=(5, 3)).slots == (5, 3)


def test_tile_values_stop_below_the_target():
    assert Setup(multiples=(16, 3, 16), target=64).tile_values == [3, 6, 12, 16, 24, 32, 48]


def test_the_least_target_on_offer_is_40():
    assert round_targets(Setup(multiples=(5, 5, 5)))[:3] == [40, 80, 160]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (lambda: Game.start(Setup()), "needs a first draw"),
        (lambda: Game.start(PUZZLE, "seed"), "needs a first draw"),
        (lambda: new_game(PUZZLE, "seed"), "is not dealt"),
        (lambda: solve(tiles([2])), "only Stacks"),
        (lambda: win_chance(PUZZLE), "no odds"),
    ],
)
def test_what_a_mode_cannot_do_is_refused(action, reason):
    with pytest.raises(BadInputError, match=reason):
        action()


def test_a_buffer_never_overflows():
    with pytest.raises(IllegalMoveError, match="full"):
        Buffer(1, (2,)).with_tile(4)


def test_classic_shows_no_draw_to_come_and_one_buffer_has_no_right():
    game = after(tiles([2, 8, 4], buffers=1), "SL")
    assert (game.upcoming, game.right, game.highest) == ((), (), 8)


def test_a_seed_does_not_lengthen_a_deal():
    assert after(Game.start(PUZZLE, "seed", [2, 4]), "SL").status == "lost"


def test_the_first_position_may_be_the_last_with_a_win():
    start = tiles([2, 4, 4], mode="stacks", slots=(1, 1), target=8)
    lost = tiles([2, 4], mode="stacks", slots=(1, 1), target=8)
    assert finish(last_winnable([start, lost])) == 0


def test_no_way_back_is_given_past_a_search_that_reached_its_limit(monkeypatch):
    start = tiles([2, 4, 4], mode="stacks", slots=(1, 1), target=8)
    limits = iter((100, 1))
    monkeypatch.setattr("game.twofiftysix.hints.search", lambda game: search(game, next(limits)))
    assert finish(last_winnable([start] * 3)) is None


def test_odds_are_exactly_1_only_for_a_win_that_cannot_be_lost():
    assert win_chance(Setup(target=512)) == 1
    assert win_chance(Setup(target=64, buffers=1)) == 1


def test_a_record_whose_draws_are_its_seeds_has_a_code():
    dealt = new_game(Setup(), "a")
    draws = [dealt.draw_at(index) for index in range(4)]
    assert finish(code_of(Game.start(Setup(), "a", draws), None)) == "256-2.4.8-256-2-a"


def test_the_fair_target_may_be_the_first_below_even():
    assert finish(fair_target(Setup(multiples=(4, 16, 64), buffers=1)))[0] == 512


def test_the_order_of_a_set_does_not_change_its_odds():
    assert win_chance(Setup("Ada", (8, 2, 4), 128, 1)) == pytest.approx(0.571428623, abs=1e-9)


def test_odds_are_below_1_however_unlikely_the_loss():
    assert 1 - 1e-9 < win_chance(Setup("Ada", (2, 128, 128), 128, 1)) < 1

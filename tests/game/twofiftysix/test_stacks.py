from itertools import accumulate

import pytest

from game import RNG, BadInputError, History, IllegalMoveError, SearchLimitError, Status
from game.twofiftysix import Move, Setup, deal, new_game, solve
from game.twofiftysix.dealer import rule_of_thumb
from game.twofiftysix.hints import advise, last_winnable
from game.twofiftysix.messages import situation
from game.twofiftysix.solver import search
from game.work import finish
from tests.support.games import after, tiles, worst_moves


def stacks(draws):
    return tiles(draws, mode="stacks", target=64)


def can_be_won(game, seen):
    """Every line of play, through the engine itself."""
    if game in seen or game.status.over:
        return game.status is Status.WON
    seen.add(game)
    return any(can_be_won(game.play(move)[0], seen) for move in game.legal_moves())


def test_only_the_top_tile_merges():
    game = after(stacks([4, 2, 4, 4]), "SL SL")
    with pytest.raises(IllegalMoveError, match="no 4 on top"):
        game.play("ML")
    assert after(game, "SL ML").left == (4, 2)


def test_a_split_needs_a_draw_and_no_move_is_a_loss():
    game = after(stacks([4, 4]), "SL")
    assert (game.upcoming, game.legal_moves()) == ((), (Move.MERGE_LEFT,))
    assert after(game, "ML").status is Status.LOST


@pytest.mark.parametrize(
    ("draws", "moves", "expected"),
    [
        ([4, 4, 4], "SL SR", "ML"),
        ([8, 4, 2, 2], "SL SR", "SR"),
        ([2, 8, 2], "SL", "SR"),
        ([2, 4, 8, 2], "SL SR", "SR"),
        ([8, 8, 2, 2], "SL SR", "SL"),
        ([8, 2, 4, 2], "SR SL", "SR"),
    ],
)
def test_rule_of_thumb(draws, moves, expected):
    assert rule_of_thumb(after(stacks(draws), moves)) == expected


@pytest.mark.parametrize("target", [64, 128, 256])
@pytest.mark.parametrize("seed", "abcde")
def test_every_deal_is_winnable_and_the_larger_ones_beat_the_rule_of_thumb(target, seed):
    game = new_game(Setup(target=target, mode="stacks"), seed)
    assert sum(total >= target for total in accumulate(game.draws)) == 5
    assert after(game, solve(game)).status is Status.WON
    while not game.status.over:
        game, _ = game.play(rule_of_thumb(game))
    assert target == 64 or game.status is Status.LOST


@pytest.mark.parametrize(
    ("target", "seed", "expected"),
    [
        (128, "2026-12-25", "8428424248488242224444844282242482"),
        (256, "k7m2", "2448844888428422844822242484482244428888228282228242284224488"),
    ],
)
def test_a_seed_keeps_its_deal(target, seed, expected):
    """If this fails, players on different versions no longer share a daily puzzle."""
    assert "".join(map(str, deal(target, seed))) == expected


def test_the_solver_agrees_with_trying_everything():
    verdicts = []
    for seed in range(30):
        rng, game = RNG(str(seed)), new_game(Setup(target=64, mode="stacks"), str(seed))
        for _ in range(8):
            game = game.play(rng.pick(game.legal_moves()))[0] if game.legal_moves() else game
        verdicts.append(can_be_won(game, set()))
        assert (solve(game) is not None) == verdicts[-1]
    assert set(verdicts) == {True, False}


def test_following_the_hints_wins():
    game = new_game(Setup(target=128, mode="stacks"), "hints")
    while (hint := finish(advise(game))).move:
        assert hint.reason.startswith(hint.move.label)
        game, _ = game.play(hint.move)
    assert game.status is Status.WON


def test_the_losing_move_is_found():
    history = History(new_game(Setup(target=128, mode="stacks"), "k7m2"))
    for move in worst_moves(history.state):
        history.play(move)
    last = finish(last_winnable(history.states))
    assert solve(history.states[last])
    assert solve(history.states[last + 1]) is None
    assert finish(last_winnable([stacks([2, 4])])) is None


def test_a_deal_that_cannot_sum_to_its_target_is_answered_with_no_search():
    hopeless = tiles([2] * 127, target=256, mode="stacks")
    assert finish(search(hopeless, limit=1)).winnable is False


def test_a_search_that_reaches_its_limit_says_so(monkeypatch):
    game = tiles(deal(256, "k7m2"), target=256, mode="stacks")
    with pytest.raises(SearchLimitError, match="no win was found in 9 positions"):
        solve(game, limit=9)
    monkeypatch.setattr("game.twofiftysix.hints.search", lambda game: search(game, 9))
    hint = finish(advise(game))
    assert (hint.move, hint.winnable, "reached its limit" in hint.reason) == (None, None, True)
    assert finish(last_winnable([game])) is None


def test_no_advice_is_given_unasked():
    game = new_game(Setup(target=128, mode="stacks"), "qhdnfd")
    game = after(game, "SL ML SL ML SR SL SL ML MR SR ML SL SR SR SL SL")
    assert solve(game)
    assert solve(after(game, game.merges()[:1])) is None
    assert "merge" not in situation(game).lower()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"slots": (0, 1)}, "two numbers from 1 to 5"),
        ({"slots": (5, 6)}, "two numbers from 1 to 5"),
        ({"slots": (1, 1, 1)}, "two numbers from 1 to 5"),
        ({"multiples": (2,)}, "two to four"),
        ({"multiples": (1, 2, 3, 4, 5)}, "two to four"),
        ({"multiples": (0, 2)}, "start at 1"),
        ({"target": 0}, "from 1 to 1,000,000"),
        ({"mode": "classic"}, "only Stacks"),
        ({"buffers": 1}, "only Stacks"),
    ],
)
def test_a_puzzles_own_set_up_has_limits(changes, cause):
    with pytest.raises(BadInputError, match=cause):
        Setup(**{"mode": "stacks", "slots": (1, 5)} | changes)

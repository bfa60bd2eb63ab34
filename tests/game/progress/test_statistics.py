"""Totals and bests, from lists of results."""

import pytest

from game.catalog import Best
from game.progress.facts import Result
from game.progress.scoring import next_puzzle
from game.progress.statistics import MEASURES, summarise

SCORE, TIME, MISSES = (
    MEASURES[best] for best in (Best.HIGHEST_SCORE, Best.FASTEST_WIN, Best.FEWEST_MISSES)
)


def result(**fields):
    return Result("", "", "", "", "a", True, False, False, 1.0, 64, 10, None, 0)._replace(**fields)


@pytest.mark.parametrize("measure", [SCORE, TIME, MISSES], ids=["score", "time", "misses"])
def test_before_the_first_game_everything_is_nothing(measure):
    assert summarise([], measure) == (0, 0, 0, 0, None, {})


def test_a_loss_ends_the_streak_and_a_game_with_no_shots_has_no_accuracy():
    totals = summarise([result(), result(won=False, score=128)], SCORE)
    assert totals == (2, 1, 0, 1, None, {"a": 128})


def test_a_set_up_with_only_helped_games_has_no_best():
    assert summarise([result(helped=True)], SCORE).bests == {}


def test_a_loss_is_never_the_fastest_win():
    assert summarise([result(seconds=9.0), result(won=False)], TIME).bests == {"a": 9.0}


def test_a_battle_with_no_hit_adds_only_its_shots_to_the_accuracy():
    assert summarise([result(hits=5), result(won=False, hits=0)], MISSES).accuracy == 0.25


def test_the_set_up_played_last_is_listed_first():
    assert list(summarise([result(setup=name) for name in "abc"], SCORE).bests) == ["c", "b", "a"]


@pytest.mark.parametrize(
    ("new", "earlier", "news"),
    [
        (result(score=128), [result(), result(won=False, score=32)], True),
        (result(score=128), [result(won=False, score=32)], False),
        (result(score=128, won=False), [result()], False),
        (result(score=128, helped=True), [result()], False),
    ],
)
def test_a_higher_score_is_news_only_in_an_unhelped_win_after_another_win(new, earlier, news):
    assert SCORE.is_news(new, earlier) is news


def test_the_next_puzzle_starts_from_the_first_and_may_be_this_one():
    cases = [((), 0), ({1}, 2), ({2, 3}, 2), ({1, 3}, 2), ({1, 2, 3}, 3)]
    assert [next_puzzle(over, 3, after) for over, after in cases] == [1, 3, 1, 2, None]

"""The rank finds a player fast, follows them, and deals what they mostly solve."""

from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.progress.estimate import Estimate
from tests.support import sailors

results = st.tuples(st.integers(1, 20), st.booleans())


def after(played):
    estimate = Estimate()
    for difficulty, aced in played:
        estimate = estimate.after(difficulty, aced=aced)
    return estimate


def test_five_of_the_easiest_give_at_most_6_and_two_of_difficulty_18_at_least_12():
    assert Estimate().standing == (1, 0)
    assert after((difficulty, True) for difficulty in (1, 2, 2, 3, 3)).standing.rank <= 6
    assert after([(18, True)] * 2).standing.rank >= 12


@pytest.mark.parametrize("blur", sailors.BLURS)
def test_it_is_within_3_after_ten_puzzles_four_times_in_five(blur):
    assert min(sailors.found(strength, blur) for strength in sailors.STRENGTHS) >= 0.8


@pytest.mark.parametrize("strength", [2, 6, 10, 14, 17])
def test_the_open_sea_is_solved_at_the_first_try_about_seven_times_in_ten(strength):
    assert 0.65 <= sailors.first_tries(strength, 2) <= 0.77


@pytest.mark.parametrize(("before", "now"), [(5, 13), (13, 5)])
def test_recent_results_weigh_most(before, now):
    voyages = (sailors.voyage([before] * 300 + [now] * 50, 2, seed) for seed in range(20))
    assert abs(mean(log[-1][1] for log in voyages) - now) < 2


@given(st.lists(results, max_size=40), results)
def test_a_success_never_lowers_it_and_a_failure_never_raises_it(played, last):
    before, now = after(played).standing, after([*played, last]).standing
    assert (1, 0) <= now <= (20, 2)
    assert now >= before if last[1] else now <= before

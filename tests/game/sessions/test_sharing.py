"""What an ending says, beyond who won."""

from dataclasses import replace
from datetime import date

import pytest

from game.catalog import mode_at
from game.progress import overview
from game.sessions import opening, sharing
from game.sessions.daily import Daily
from game.work import finish
from tests.support.games import (
    ace,
    battle,
    begin,
    duel,
    play,
    read,
    read_code,
    resume,
    saved_games,
    worst_moves,
)


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr("game.clock.today", lambda: date(2026, 12, 25))


def started(store, code):
    return finish(opening.begin_or_resume(read_code(code), store))


def remarks(session):
    return sharing.remarks(session, finish(session.verdict()))


def test_todays_puzzle_opens_as_it_was_left_even_once_it_is_over(store):
    start = Daily(mode_at("battleship/charts"), "2026-12-25")
    ace(finish(opening.begin_or_resume(start, store)))
    assert finish(opening.begin_or_resume(start, store)).state.status == "won"


def test_a_free_deal_resumes_no_game_with_another_seed(store):
    play(started(store, "stacks-64-a"), "SL")
    assert started(store, "stacks-64-b").state.seed == "b"


@pytest.mark.parametrize(
    ("code", "hint", "line"),
    [
        ("charts-1", 0, "Try 1, with no hint."),
        ("charts-1", 1, "Try 1, with a hint."),
        ("stacks-1", 2, "Try 1, with a hint. 6 moves, par 6."),
    ],
)
def test_a_solved_puzzle_says_what_its_stars_came_of(store, code, hint, line):
    started(store, code).note_hint(hint)
    assert remarks(ace(resume(store)))[0] == line


def test_a_daily_ends_with_the_rank_and_the_streak(store):
    assert remarks(ace(started(store, "charts-d359")))[-1].endswith("! Streak: 1 day.")


def test_a_lost_puzzle_says_nothing_of_stars(store):
    session = started(store, "stacks-13")
    assert remarks(play(session, worst_moves(session.state))) == []


def test_help_is_not_held_against_a_loss_or_an_ending_that_does_not_count(store):
    session = begin(battle([(0, 0, 1)], [(1, 1, 1)]), store)
    session.note_hint()
    assert remarks(play(session, "2,2 0,0")) == []
    session.undo()
    assert remarks(play(session, "1,1")) == [
        "Only a game's first ending counts, and that was a loss."
    ]


def test_a_finished_game_that_is_opened_again_has_its_verdict_but_counts_no_more(store):
    first = play(begin(duel([(0, 0, 1)], [(1, 1, 1)]), store), "1,1")
    assert finish(first.verdict()).counted
    (listing,) = saved_games(store, "battleship/duel")
    again = resume(store, listing)
    assert remarks(again) == ["Games won: Ada (1) – Ben (0)"]
    assert not finish(again.verdict()).counted


def test_only_a_daily_has_a_streak_and_every_puzzle_has_stars(store):
    verdicts = [
        finish(ace(started(store, code)).verdict())
        for code in ("charts-d359", "charts-1", "charts-easy-a")
    ]
    assert [(v.prizes.streak, v.prizes.stars) for v in verdicts] == [
        (1, 3),
        (None, 3),
        (None, 3),
    ]
    assert read(store, overview.days_played, "battleship/charts").keys() == {"2026-12-25"}


def test_a_chart_and_a_battle_with_the_same_seed_are_no_repeat_of_each_other(store):
    play(started(store, "charts-easy-s"), ["water 0,0"])
    won = play(begin(battle([(0, 0, 1)], [(0, 0, 1)], seed="s"), store), "0,0")
    assert finish(won.verdict()).counted
    play(begin(battle([(0, 0, 1)], [(0, 0, 1)], seed="t"), store), "0,0")
    assert finish(ace(started(store, "charts-easy-t")).verdict()).counted


def test_a_game_for_two_has_no_word_on_bests_even_with_a_seed(store):
    start = replace(duel([(0, 0, 1)], [(1, 1, 1)]), seed="a")
    play(begin(start, store), "1,1")
    assert remarks(play(begin(start, store), "1,1")) == ["Games won: Ada (2) – Ben (0)"]

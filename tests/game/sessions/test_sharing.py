"""What an ending says, beyond who won."""

from dataclasses import replace
from datetime import date, datetime

import pytest

from game.catalog import mode_at
from game.sessions import opening, progress, sharing
from game.sessions.codes import read_code
from game.sessions.daily import Daily
from game.work import finish
from tests.support.games import (
    battle,
    begin,
    duel,
    play,
    read,
    resume,
    saved_games,
    worst_moves,
)
from tests.support.screens import solve


@pytest.fixture(autouse=True)
def evening(monkeypatch):
    class Evening(datetime):
        @classmethod
        def now(cls):
            return cls(2026, 12, 25, 18, 14, 30)

    monkeypatch.setattr("game.sessions.clock.datetime", Evening)
    monkeypatch.setattr("game.sessions.clock.today", lambda: date(2026, 12, 25))


def started(store, code):
    return finish(opening.begin_or_resume(read_code(code, "2026-12-25"), store))


def remarks(session):
    return sharing.remarks(session, finish(session.verdict()))


def test_a_daily_ends_with_the_streak_and_the_wait_for_the_next_pair(store):
    session = solve(started(store, "charts-day-2026-12-25"))
    assert remarks(session) == [
        f"Solved in {session.state.chart.ships} moves, 0:00.",
        "Streak: 1 day. The next pair comes in 5 h 45 min.",
    ]


def test_the_text_to_share_admits_help_and_an_unsolved_puzzle(store):
    session = started(store, "charts-day-2026-12-25")
    session.note_hint()
    prizes = finish(solve(session).verdict()).prizes
    text = sharing.day_card(prizes.pair, prizes.streak)
    assert text.splitlines()[1:4] == ["Stacks ☆☆☆", "Charts ★☆☆ 0:00", "Streak: 1 day."]


def test_todays_puzzle_opens_as_it_was_left_even_once_it_is_over(store):
    start = Daily(mode_at("battleship/charts"), "2026-12-25")
    solve(finish(opening.begin_or_resume(start, store)))
    assert finish(opening.begin_or_resume(start, store)).state.status == "won"


def test_a_free_deal_resumes_no_game_with_another_seed(store):
    play(started(store, "stacks-64-a"), "SL")
    assert started(store, "stacks-64-b").state.seed == "b"


@pytest.mark.parametrize(
    ("code", "before", "line"),
    [
        ("charts-1", lambda s: None, "No hints, and no wrong ship left standing. Perfect!"),
        ("charts-1", lambda s: s.note_hint(), "Try again with no hint, for more stars."),
        (
            "charts-1",
            lambda s: play(s, ["ship 3,3", "water 3,2", "clear 3,3"]),
            "A wrong ship cost the third star.",
        ),
        (
            "stacks-1",
            lambda s: play(s, "SL SR SR SR MR MR"),
            "7 moves, no hints. It can be done in 6.",
        ),
    ],
)
def test_a_solved_puzzle_says_what_the_next_star_takes(store, code, before, line):
    session = started(store, code)
    before(session)
    assert remarks(solve(session)) == [line]


def test_a_hint_from_an_earlier_sitting_is_remembered(store):
    started(store, "charts-1").note_hint()
    assert remarks(solve(resume(store))) == ["Try again with no hint, for more stars."]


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


def test_only_a_daily_has_a_streak_and_free_play_has_no_stars(store):
    verdicts = [
        finish(solve(started(store, code)).verdict())
        for code in ("charts-day-2026-12-25", "charts-1", "charts-easy-a")
    ]
    assert [(v.prizes.streak, v.prizes.stars) for v in verdicts] == [
        (1, 3),
        (None, 3),
        (None, None),
    ]
    assert read(store, progress.days_solved, "battleship/charts").keys() == {"2026-12-25"}


def test_a_chart_and_a_battle_with_the_same_seed_are_no_repeat_of_each_other(store):
    play(started(store, "charts-easy-s"), ["water 0,0"])
    won = play(begin(battle([(0, 0, 1)], [(0, 0, 1)], seed="s"), store), "0,0")
    assert finish(won.verdict()).counted
    play(begin(battle([(0, 0, 1)], [(0, 0, 1)], seed="t"), store), "0,0")
    assert finish(solve(started(store, "charts-easy-t")).verdict()).counted


def test_a_game_for_two_has_no_word_on_bests_even_with_a_seed(store):
    start = replace(duel([(0, 0, 1)], [(1, 1, 1)]), seed="a")
    play(begin(start, store), "1,1")
    assert remarks(play(begin(start, store), "1,1")) == ["Games won: Ada (2) – Ben (0)"]


def test_a_wrong_ship_costs_the_daily_chart_a_star_but_not_the_streak(store):
    session = started(store, "charts-day-2026-12-25")
    chart, fleet = session.state.chart, session.state.fleet
    wrong, other, *_ = chart.grid.cells_in(chart.grid.everywhere & ~(fleet | chart.buoys))
    play(session, [f"ship {wrong}", f"water {other}", f"clear {wrong}"])
    prizes = finish(solve(session).verdict()).prizes
    assert (prizes.stars, prizes.streak) == (2, 1)

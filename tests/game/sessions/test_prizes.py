"""Each prize has one rule: the streak, a daily's stars and time, and a best."""

import json
import time
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from game.battleship import computer_shot
from game.catalog import mode_at
from game.progress import overview, queries
from game.progress.statistics import MEASURES, summarise
from game.sessions import opening, sharing
from game.sessions.daily import Daily
from game.work import finish
from tests.support.databases import install, opened
from tests.support.games import (
    FIXTURES,
    ace,
    best_moves,
    empty_cells,
    lose,
    play,
    read,
    read_code,
    resume,
    saved_games,
)

TODAY = date(2026, 12, 25)
STACKS, CHARTS, SONAR = map(mode_at, ("256/stacks", "battleship/charts", "battleship/sonar"))
HUNT = "sonar-easy-8x4-s-zz"
either_daily = pytest.mark.parametrize("spec", [STACKS, CHARTS], ids=["stacks", "charts"])


@pytest.fixture(autouse=True)
def now(monkeypatch):
    now = SimpleNamespace(day=TODAY, seconds=0.0)
    monkeypatch.setattr("game.clock.today", lambda: now.day)
    clocks = SimpleNamespace(perf_counter=lambda: now.seconds, time_ns=time.time_ns)
    monkeypatch.setattr("game.clock.time", clocks)
    return now


def started(store, code):
    return finish(opening.begin_or_resume(read_code(code), store))


def started_anew(store, code):
    """As the terminal does."""
    return finish(opening.begin_anew(read_code(code), store))


def daily(store, spec, day=TODAY):
    return finish(opening.begin_or_resume(Daily(spec, str(day)), store))


def prizes(session):
    return finish(session.verdict()).prizes


def stars_and_streak(session):
    return prizes(session).stars, prizes(session).streak


def bests(store, spec):
    return summarise(read(store, queries.results, spec.key), MEASURES[spec.best]).bests


def card(session):
    return prizes(session).card.text()


def harmless_move(session):
    game = session.state
    return play(
        session,
        [f"water {empty_cells(game)[0]}" if session.spec is CHARTS else game.legal_moves()[0]],
    )


def think(session, now, seconds):
    session.start_clock()
    now.seconds += seconds
    return session


def fire(session, cell):
    session.play(cell)
    finish(session.play_reply())
    return session


def sink_all(session):
    for ship in session.state.computer.fleet:
        fire(session, ship.cell)
    assert session.state.status == "won"
    return session


def scout(session):
    fleet = {ship.cell for ship in session.state.computer.fleet}
    cell = computer_shot(session.state)
    assert cell not in fleet
    return fire(session, cell)


# The streak


@either_daily
def test_undo_in_a_daily_keeps_its_stars_and_the_streak(store, spec):
    session = harmless_move(daily(store, spec))
    session.undo()
    verdict = finish(ace(session).verdict())
    assert (verdict.prizes.stars, verdict.prizes.streak) == (3, 1)
    assert "help" not in " ".join(sharing.remarks(session, verdict))


@either_daily
def test_a_daily_that_was_solved_with_a_hint_keeps_the_streak(store, spec):
    session = daily(store, spec)
    session.note_hint()
    assert stars_and_streak(ace(session)) == (1, 1)


def test_a_daily_that_was_lost_keeps_the_streak_once_it_is_solved(store):
    session = daily(store, STACKS)
    assert prizes(lose(session)).streak == 0
    session.restart()
    assert stars_and_streak(ace(session)) == (2, 1)


@either_daily
@pytest.mark.parametrize("days_later", [1, 3])
def test_a_daily_that_was_begun_on_its_day_may_be_finished_after_a_relaunch(now, spec, days_later):
    with opened() as store:
        harmless_move(daily(store, spec)).undo()
    now.day += timedelta(days_later)
    with opened() as store:
        ace(resume(store))
        assert read(store, overview.streak_days) == {str(TODAY)}


@either_daily
def test_a_daily_that_was_only_looked_at_on_its_day_mends_no_streak(store, now, spec):
    daily(store, spec)
    now.day += timedelta(1)
    assert stars_and_streak(ace(daily(store, spec))) == (3, 0)


def test_finishing_yesterdays_daily_joins_the_days_on_both_sides(store, now):
    ace(daily(store, CHARTS))
    now.day += timedelta(1)
    yesterdays = harmless_move(daily(store, CHARTS, now.day))
    now.day += timedelta(1)
    assert prizes(ace(daily(store, STACKS, now.day))).streak == 1
    assert prizes(ace(yesterdays)).streak == 3


@either_daily
@pytest.mark.parametrize("by_code", [False, True])
def test_tomorrows_daily_begun_by_a_code_counts_when_solved_on_its_day(store, now, spec, by_code):
    tomorrow = TODAY + timedelta(1)
    code = Daily(spec, str(tomorrow)).code
    harmless_move(started(store, code)).undo()
    now.day = tomorrow
    session = started(store, code) if by_code else daily(store, spec, tomorrow)
    assert stars_and_streak(ace(session)) == (3, 1)


# A daily's stars and time


@either_daily
@pytest.mark.parametrize(("hint_first", "stars"), [(True, 1), (False, 3)])
def test_a_dailys_stars_and_time_are_fixed_at_its_first_solve(store, now, spec, hint_first, stars):
    session = think(daily(store, spec), now, 90)
    if hint_first:
        session.note_hint()
    shared = card(ace(session))
    assert (shared.count("★"), prizes(session).solve.seconds) == (stars, 90)
    session.restart()
    if not hint_first:
        session.note_hint()
    for again in (ace(think(session, now, 5)), ace(started_anew(store, session.activity.code))):
        assert (card(again), prizes(again).solve.seconds) == (shared, 90)


def test_a_dailys_time_adds_up_over_a_restart_a_loss_and_a_relaunch(now):
    with opened() as store:
        session = harmless_move(think(daily(store, STACKS), now, 10))
        session.restart()
        lose(think(session, now, 20))
        now.seconds += 1000  # spent on the ending
        session.restart()
        think(session, now, 40).stop_clock()
    now.seconds += 1000
    with opened() as store:
        assert prizes(ace(think(daily(store, STACKS), now, 80))).solve.seconds == 150


def test_a_daily_dealt_again_by_its_code_carries_the_time_and_the_hint(store, now):
    first = think(daily(store, CHARTS), now, 100)
    first.note_hint()
    first.stop_clock()
    earned = prizes(ace(think(started_anew(store, first.activity.code), now, 4)))
    assert (earned.stars, earned.solve.seconds) == (1, 104)


# A best


def test_a_new_game_played_once_sets_a_best(store):
    sink_all(started(store, HUNT))
    assert list(bests(store, SONAR).values()) == [0]


@pytest.mark.parametrize("scouted_first", [True, False])
@pytest.mark.parametrize("other", [HUNT, "sonar-hard-8x4-s-zz"])
def test_scouting_in_another_game_of_the_seed_bars_a_best(store, other, scouted_first):
    if scouted_first:
        scout(started_anew(store, other))
    session = started_anew(store, HUNT)
    if not scouted_first:
        scout(started_anew(store, other))
    sink_all(session)
    assert bests(store, SONAR) == {}


@pytest.mark.parametrize("look", [scout, lambda s: scout(s).undo(), lambda s: s.note_hint()])
def test_scouting_in_a_second_copy_of_one_save_bars_a_best(store, look):
    session = started(store, HUNT)
    store.flush()
    with opened() as copy:
        look(resume(copy))
    sink_all(session)
    assert bests(store, SONAR) == {}


def test_a_game_that_is_only_passed_between_copies_keeps_its_best(store):
    scout(started(store, HUNT))
    store.flush()
    with opened() as copy:
        sink_all(resume(copy))
    assert list(bests(store, SONAR).values()) == [1]


def test_a_chart_that_was_studied_in_another_game_sets_no_best(store):
    started(store, "charts-easy-q1")
    ace(started_anew(store, "charts-easy-q1"))
    assert bests(store, CHARTS) == {}


@pytest.mark.parametrize(("code", "spec"), [("stacks-64-a", STACKS), ("charts-easy-a", CHARTS)])
def test_in_a_puzzle_undo_costs_no_best_but_a_hint_does(store, code, spec):
    hinted = started(store, code + "2")
    hinted.note_hint()
    ace(hinted)
    assert bests(store, spec) == {}
    session = harmless_move(started(store, code))
    session.undo()
    ace(session)
    assert len(bests(store, spec)) == 1


def test_undo_costs_a_best_in_sonar_and_in_classic_256(store):
    session = scout(started(store, HUNT))
    session.undo()
    sink_all(session)
    classic = mode_at("256/classic")
    session = opening.begin(
        finish(
            classic.rules.dealer.deal(classic.rules.dealer.read_setup("2.4.8-64-2"), "a", "Ada")
        ),
        store,
    )
    harmless_move(session).undo()
    play(session, best_moves(session.state))
    assert (bests(store, SONAR), bests(store, classic)) == ({}, {})


def test_nothing_later_takes_a_best_away(store):
    session = sink_all(started(store, HUNT))
    earned = bests(store, SONAR)
    session.undo()
    session.note_hint()
    session.restart()
    scout(started_anew(store, HUNT))
    assert bests(store, SONAR) == earned != {}


# What older releases stored


@pytest.mark.parametrize("open_it", [started, started_anew])
@pytest.mark.parametrize(("seed", "sets_a_best"), [("hinted", False), ("fresh", True)])
def test_a_hint_at_move_0_under_the_first_release_still_bars_a_best(open_it, seed, sets_a_best):
    install("database-1-lost-daily.db")
    with opened() as store:
        sink_all(open_it(store, f"sonar-easy-4x1-s-{seed}"))
        assert bool(bests(store, SONAR)) is sets_a_best


def test_a_daily_that_was_lost_under_the_first_release_may_still_be_finished():
    install("database-1-lost-daily.db")
    with opened() as store:
        session = daily(store, STACKS, "2026-12-23")
        session.restart()
        assert prizes(ace(session)).streak == 2


@either_daily
def test_no_star_best_or_day_of_streak_is_lost_to_migration_or_to_playing_on(spec):
    told = json.loads((FIXTURES / "database-3-full.json").read_text("utf-8"))
    then = told["modes"][spec.key]
    install("database-3-full.db")
    with opened() as store:
        for listing in saved_games(store, spec.key):
            if listing.status == "won":
                session = resume(store, listing)
                session.restart()
                session.note_hint()
                ace(session)
        assert read(store, overview.stars, spec.key) == [*then["stars"], *[0] * (spec.puzzles - 48)]
        assert bests(store, spec) == then["totals"][-1]
        days = read(store, overview.streak_days)
        assert days >= set(told["streak_days"])
        streak = read(store, overview.streak)
        assert prizes(ace(daily(store, spec))).streak == streak + 1 > 3

"""The daily pair: its rank by weekday, its par, and the dailies of older releases."""

import json
from datetime import date
from pathlib import Path

import pytest

from game import twofiftysix
from game.battleship import charts
from game.catalog import mode_at
from game.sessions import opening, progress, sharing
from game.sessions.activities import Step
from game.sessions.codes import find_codes, read_code
from game.sessions.daily import Daily
from game.work import finish
from tests.support.databases import install, opened
from tests.support.games import FIXTURES, ace, play, read, slow_win

TODAY = "2026-12-25"
STACKS, CHARTS = mode_at("256/stacks"), mode_at("battleship/charts")


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr("game.sessions.clock.today", lambda: date.fromisoformat(TODAY))


def started(store, code):
    return finish(opening.begin_or_resume(read_code(code, TODAY), store))


def prizes(session):
    return finish(session.verdict()).prizes


@pytest.mark.parametrize("spec", [STACKS, CHARTS], ids=["stacks", "charts"])
def test_it_rises_from_monday_to_sunday(spec):
    week = [Daily(spec, f"2027-01-{day:02}") for day in range(4, 12)]
    assert [finish(daily.deal()).rank for daily in week] == [6, 8, 10, 12, 14, 16, 18, 6]
    assert week[0].code == f"{spec.code}-day-2027-01-04"


def test_a_win_over_par_has_two_stars_and_the_card_shows_by_how_much(store):
    sessions = (started(store, f"stacks-day-2026-{month:02}-01") for month in range(1, 13))
    session, moves = next((each, win) for each in sessions if (win := slow_win(each.state)))
    verdict, par = finish(play(session, moves).verdict()), session.state.par
    assert sharing.remarks(session, verdict)[0].endswith(f"Par is {par}.")
    card = sharing.day_card(verdict.prizes.pair, 0)
    assert f"Stacks ★★☆ {len(moves)} moves, par {par}\n" in card


def test_one_of_the_pair_leads_to_the_other_and_the_card_opens_both(store):
    first = ace(started(store, f"stacks-day-{TODAY}"))
    assert prizes(first).onward.code == f"charts-day-{TODAY}"
    second = ace(started(store, prizes(first).onward.code))
    assert second.activity.steps(second.state.status, prizes(second)) == [Step.SHARE]
    card = sharing.day_card(prizes(second).pair, 1)
    assert find_codes(card, TODAY) == [Daily(STACKS, TODAY), Daily(CHARTS, TODAY)]


def test_the_daily_stacks_still_writes_its_outcome_file(store):
    session = ace(started(store, f"stacks-day-{TODAY}"))
    assert Path("outcome.txt").read_text("utf-8") == f"{session.state.outcome}\n"


def test_an_old_daily_code_keeps_its_deal_as_free_play(store):
    stacks, chart = (started(store, f"{old}-{TODAY}") for old in ("stacks-128", "charts-normal"))
    assert stacks.state.draws == twofiftysix.deal(128, TODAY)
    assert chart.state == charts.new_game("normal", TODAY)
    assert (prizes(ace(chart)).stars, read(store, progress.streak_days)) == (None, set())
    assert started(store, f"stacks-day-{TODAY}").state.rank == 14


@pytest.mark.parametrize("code", [f"stacks-day-{TODAY}", f"stacks-128-{TODAY}"])
def test_a_daily_begun_under_release_1_1_keeps_its_deal_its_moves_and_its_code(code):
    install("database-3-full.db")
    with opened() as store:
        session = started(store, code)
        assert (session.state.draws, session.history.position) == (twofiftysix.deal(128, TODAY), 2)
        session.restart()
        earned = prizes(play(session, twofiftysix.solve(session.state)))
        assert (earned.stars, TODAY in read(store, progress.streak_days)) == (3, True)
        codes = sharing.day_card(earned.pair, earned.streak).splitlines()[-2:]
        assert codes == [f"stacks-128-{TODAY}", f"charts-day-{TODAY}"]


@pytest.mark.parametrize("fixture", sorted(path.name for path in FIXTURES.glob("database-*.db")))
def test_a_daily_solved_under_an_older_release_opens_as_it_was_won(fixture):
    install(fixture)
    with opened() as store:
        solved = read(store, progress.dailies_solved)
        assert any(solved.values())
        for spec, days in solved.items():
            for day, solve in days.items():
                session = started(store, f"{spec.code}-day-{day}")
                assert "rank" not in json.loads(session.record.to_json())
                assert (session.state.status, prizes(session).solve) == ("won", solve)

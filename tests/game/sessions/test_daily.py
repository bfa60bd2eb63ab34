"""The numbered daily: its week, its codes, its streak, and the dailies of older releases."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from game import BadInputError, twofiftysix
from game.battleship import charts
from game.catalog import mode_at, ranked_modes
from game.links.codes import read_link
from game.progress import days, overview
from game.progress.facts import Moved, Solved
from game.ranks import Rank
from game.sessions import opening, sharing
from game.sessions.activities import Step
from game.sessions.daily import Daily
from game.work import finish
from tests.support.databases import install, opened
from tests.support.games import FIXTURES, ace, play, read, read_code

TODAY = "2026-12-25"
STACKS, CHARTS = mode_at("256/stacks"), mode_at("battleship/charts")


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr("game.clock.today", lambda: date.fromisoformat(TODAY))


def started(store, what):
    return finish(opening.begin_or_resume(read_code(what) if type(what) is str else what, store))


def prizes(session):
    return finish(session.verdict()).prizes


@pytest.mark.parametrize(
    ("spec", "rules"),
    [
        (STACKS, "plain trim plain salvage ferry plain"),
        (CHARTS, "plain berth plain islands echoes plain"),
    ],
    ids=["stacks", "charts"],
)
def test_the_week(spec, rules):
    week = [days.rank_of(spec, f"2027-01-{day:02}") for day in range(4, 11)]
    assert [rank.number for rank in week] == [6, 8, 10, 12, 14, 16, 18]
    assert [rank.rule for rank in week[:6]] == rules.split()
    sundays = [days.rank_of(spec, f"2027-01-{day}").rule for day in (10, 17, 24, 31)]
    assert (sorted(sundays[:3]), sundays[3]) == (sorted(spec.twists), sundays[0])


@pytest.mark.parametrize(("number", "day"), [(1, "2026-01-01"), (359, TODAY), (360, "2026-12-26")])
def test_days_have_numbers_up_to_tomorrow(number, day):
    daily = read_code(f"charts-d{number}")
    assert (daily, daily.code) == (Daily(CHARTS, day), f"charts-d{number}")
    assert read_link(f"https://example.org/#day-{number}").page == day
    assert read_link(f"Day {number}").page == day
    assert ("Tomorrow" in daily.title) == (number == 360)
    assert read_code(f"charts-{daily.setup.code}-{day}") == daily


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("day-0", "there is no day 0"),
        ("stacks-d0", "there is no day 0"),
        ("day-361", "too far ahead: today is day 359"),
        ("charts-d361", "too far ahead"),
        ("stacks-plain-r6-2026-12-28", "too far ahead"),
        ("day-" + "9" * 5000, "too far ahead"),
        ("day-36x", "look like day-365"),
        ("a day-to-day matter", "a code begins with"),
    ],
    ids=lambda text: text[:30],
)
def test_a_day_that_does_not_exist_or_lies_too_far_ahead_is_refused(code, cause):
    with pytest.raises(BadInputError, match=cause):
        read_link(code)


def test_tomorrows_says_so_and_counts_on_its_day(store, monkeypatch):
    session = ace(started(store, "charts-d360"))
    assert sharing.remarks(session, finish(session.verdict()))[-1].endswith("It counts tomorrow.")
    assert (read(store, overview.streak), read(store, overview.longest_streak)) == (0, 0)
    monkeypatch.setattr("game.clock.today", lambda: date(2026, 12, 26))
    assert read(store, overview.streak) == 1


@pytest.mark.parametrize(
    ("until_today", "streak"),
    [
        ("xxx", 3),
        ("xxx.", 3),
        ("xxxxx.x", 1),
        ("xxxxxx.x", 7),
        ("xxxxxx..", 6),
        ("xxxxxx...", 0),
        ("xxxxxx..x", 1),
        ("xxxxxx.xxxxx.x", 1),
        ("xxxxxx.xxxxxx.x", 13),
        ("xx0x", 1),
    ],
)
def test_one_missed_day_is_forgiven_after_six_and_adds_nothing(store, until_today, streak):
    for back, sign in enumerate(reversed(until_today)):
        day = str(date.fromisoformat(TODAY) - timedelta(back))
        if sign != ".":
            stars = int(sign == "x")
            store.write(Moved(CHARTS.key, day), Solved(CHARTS.key, day, stars, daily=day))
    assert read(store, overview.streak) == streak


def test_after_its_solution_a_daily_earns_neither_stars_nor_the_streak(store):
    session = started(store, "stacks-d359")
    finish(session.show_solution())
    session.restart()
    for again in (ace(session), ace(started(store, "stacks-d359"))):
        assert (prizes(again).stars, prizes(again).streak) == (0, 0)


def test_one_of_the_pair_leads_to_the_other(store):
    first = ace(started(store, "stacks-d359"))
    assert prizes(first).onward.code == "charts-d359"
    assert first.activity.steps("won", prizes(first)) == [Step.NEXT_PUZZLE, Step.SHARE]
    second = ace(started(store, prizes(first).onward))
    assert second.activity.steps("won", prizes(second)) == [Step.SHARE]


def test_the_daily_stacks_still_writes_its_outcome_file(store):
    session = ace(started(store, "stacks-d359"))
    assert Path("outcome.txt").read_text("utf-8") == f"{session.state.outcome}\n"


def test_older_daily_codes_keep_their_deals_as_the_puzzles_that_they_are(store):
    codes = (f"{old}-{TODAY}" for old in ("stacks-128", "charts-normal", "stacks-day"))
    stacks, chart, ranked = (started(store, code) for code in codes)
    assert stacks.state.draws == twofiftysix.deal(128, TODAY)
    assert chart.state == charts.new_game("normal", TODAY)
    assert (ranked.activity.setup, ranked.activity.code) == (Rank(14), f"stacks-day-{TODAY}")
    assert (prizes(ace(ranked)).stars, read(store, overview.streak_days)) == (3, set())


@pytest.mark.parametrize("code", ["stacks-d359", f"stacks-128-{TODAY}"])
def test_a_daily_begun_under_release_1_1_keeps_its_deal_its_moves_and_its_code(code):
    install("database-3-full.db")
    with opened() as store:
        session = started(store, code)
        assert (session.state.draws, session.history.position) == (twofiftysix.deal(128, TODAY), 2)
        assert session.activity.code == f"stacks-128-{TODAY}"
        session.restart()
        earned = prizes(play(session, twofiftysix.solve(session.state)))
        assert (earned.solve.tries, TODAY in read(store, overview.streak_days)) == (2, True)


@pytest.mark.parametrize("fixture", sorted(path.name for path in FIXTURES.glob("database-*.db")))
def test_a_daily_solved_under_an_older_release_opens_as_it_was_won(fixture):
    install(fixture)
    with opened() as store:
        solved = {spec: read(store, overview.days_played, spec.key) for spec in ranked_modes()}
        assert any(solved.values())
        for spec, stars_by_day in solved.items():
            for day, stars in stars_by_day.items():
                session = started(store, Daily(spec, day))
                assert "rule" not in json.loads(session.record.to_json())
                assert (session.state.status, prizes(session).stars) == ("won", stars)

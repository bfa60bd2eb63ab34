"""The day's card tells truly how it went, and its link brings that to a friend."""

from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import BadInputError
from game.catalog import ranked_modes
from game.ideas import Stage
from game.links.codes import read_link
from game.sessions import opening, sharing
from game.sessions.cards import Score, comparison
from game.sessions.daily import day_report
from game.sessions.rivals import with_result
from game.work import finish
from tests.support.databases import opened
from tests.support.devices import send
from tests.support.games import ace, perfect_moves, play, read, read_code

DAY, LINK = "2026-01-05", with_result("day-5", "2034t2s95x304t1s221")
STACKS, CHARTS = ranked_modes()


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr("game.clock.today", lambda: date.fromisoformat(DAY))


def started(store, code):
    return finish(opening.begin_or_resume(read_code(code), store))


def report(store):
    return read(store, day_report, None, DAY)


def fail(session, quarters):
    moves = perfect_moves(session.state)
    play(session, moves[: -(-len(moves) * quarters // 4)]).restart()


def test_each_try_is_a_row_for_how_far_it_got(store):
    stacks = started(store, "stacks-d5")
    fail(stacks, 3)
    ace(stacks)
    chart = started(store, "charts-d5")
    chart.clock._banked = 221
    ace(chart)
    card = report(store).card
    *lines, link = card.text("https://example.org/#{}".format).splitlines()
    assert lines == [
        "Split & Sink #5", "Stacks ★★", "🟦🟦🟦💥", "🟦🟦🟦🟦🚢", "Charts ★★★ 3:41", "🟦🟦🟦🟦🚢",
    ]  # fmt: skip
    assert link.startswith("https://example.org/#day-5~")
    assert card.spoken == "Stacks: 2 stars, 2 tries. Charts: 3 stars, 1 try, 3:41."
    assert report(store).histogram == [1, 1, 0, 0]


def test_past_four_tries_the_middle_ones_are_left_out_and_a_hint_shows(store):
    session = started(store, "stacks-d5")
    for quarters in (1, 2, 1, 1, 3):
        fail(session, quarters)
    session.note_hint(Stage.LOOK)
    ace(session)
    lines = report(store).card.text().splitlines()[1:-1]
    assert lines == ["Stacks ★ 💡", "🟦💥", "🟦🟦💥 +2", "🟦🟦🟦💥", "🟦🟦🟦🟦🚢"]
    assert report(store).histogram == [0, 0, 0, 1]


def test_a_friend_is_told_of_the_result_and_after_solving_sees_both(store):
    session = started(store, "stacks-d5")
    fail(session, 2)
    ace(session)
    finish(started(store, "charts-d5").show_solution())
    card = report(store).card
    link = read_link(card.text())
    with opened(Path("friend")) as friend, opened(Path("phone")) as phone:
        friend.write(*link.facts)
        send(friend, phone)
        before = report(phone)
        assert (link.page, before.friend, before.comparison) == (DAY, card, [])
        assert before.challenge == "A friend's result to beat: Stacks ★★"
        theirs = ace(started(phone, "stacks-d5"))
        told = "\n".join(sharing.remarks(theirs, finish(theirs.verdict())))
        assert "You: ★★★. Your friend: ★★.\nStacks: 1 try to their 2." in told
        assert report(phone).challenge == ""
    store.write(*link.facts)
    assert report(store).friend is None  # it is their own


@pytest.mark.parametrize(
    ("own", "theirs", "how"),
    [
        ((3, 0, "4", 1, 243), (3, 0, "4", 1, 221), "they were 0:22 faster"),
        ((3, 0, "4", 1, 200), (3, 0, "4", 1, 221), "you were 0:21 faster"),
        ((3, 0, "4", 1, 200), (3, 0, "4", 1, 200), "a tie"),
        ((2, 1, "4", 1, 10), (3, 0, "4", 1, 200), "they took less help"),
        ((0, 3, "1", 1, 10), (2, 0, "14", 2, 200), "they solved it, and you did not"),
        ((1, 3, "4", 1, 10), (0, 3, "14", 2, 200), "you solved it, and they did not"),
    ],
)
def test_the_comparison(own, theirs, how):
    assert comparison(Score(CHARTS, True, *own), Score(CHARTS, True, *theirs)) == f"Charts: {how}."


ABSURD = ["3034t2s9x0", "304t0s9x0", "304t2s9x0", "301t1s9x0", "404t1s9x0", "0x0", "304t1s9"]


@pytest.mark.parametrize(
    "text",
    [
        *(LINK[:cut] for cut in range(len("day-5"), len(LINK))),
        *(with_result("day-5", absurd) for absurd in ABSURD),
        LINK.replace("s221", "s121"),
        "day-5" + with_result("day-4", "304t1s9x0")[5:],
        "day-5~" + "9" * 5000,
        "day-5~<b>",
    ],
    ids=lambda text: text[:40],
)
def test_a_mangled_or_absurd_result_is_dropped_and_the_day_still_opens(text):
    assert read_link(LINK).facts
    assert read_link(text)[2:] == (DAY, ())


@given(st.text("0123456789tsx~-d٣²", max_size=30))
def test_no_tail_crashes(tail):
    with suppress(BadInputError):
        assert read_link(with_result("day-5", tail)).page == DAY


@pytest.mark.parametrize("code", ["squall-k7m2", "night-k7m2", "squall-a-b-12"])
def test_a_score_travels_in_the_same_way(store, code):
    for text in (with_result(code, 12)[:-1], with_result(code, 10**6), with_result(code, "x")):
        assert (read_link(text).code, read_link(text).facts) == (code, ())
    link = read_link(with_result(code, 12))
    store.write(*link.facts)
    assert read(store, link.activity.challenge) == "A friend's result to beat: 12"


def test_a_runs_ending_has_both_scores(store):
    store.write(*read_link(with_result("squall-a", 12)).facts)
    run = started(store, "squall-a")
    run.play("skip")
    run.play("end")
    assert "You: 0. Your friend: 12." in sharing.remarks(run, finish(run.verdict()))

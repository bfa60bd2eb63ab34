"""Voyage, the daily pair and the new rules of Stacks, as the window shows them."""

from datetime import date

import pytest

from game.catalog import mode_at
from game.ranks import Rank
from game.sessions import progress
from game.sessions.voyage import Voyage
from game.twofiftysix import messages
from game.twofiftysix.ladder import puzzle
from tests.support.games import losing_moves, par_moves
from tests.support.screens import STACKS, ladder

SPEC = mode_at("256/stacks")


@pytest.fixture
def at_sea(window):
    window.app.router.start(Voyage(SPEC, Rank(4), "k7m2"))
    return window.wait(0.2)


def standing(window):
    return window.read(progress.course, SPEC)[-1]


def costs(window, *labels):
    return [window.button(label).cost for label in labels]


def spoken(window):
    return " ".join(node.name for node in window.nodes())


def test_it_is_open_from_the_start_and_a_win_leads_to_the_next_puzzle(window, monkeypatch):
    monkeypatch.setattr("game.sessions.voyage.new_seed", lambda: "k7m2")
    assert "Rank 1" in ladder(window).press("v").wait(0).text
    first = window.press("enter").wait(0.2).game
    assert "A point gained." in window.play(par_moves(first)).wait(2).text
    assert window.press("enter").wait(0.2).game.seed != first.seed
    assert "Voyage, rank 1" in window.press("esc", "m").wait().button("Stacks").detail


def test_each_cost_is_told_before_it_is_paid_and_not_after(at_sea):
    at_sea.press("left")
    assert costs(at_sea, "Undo", "Hint", "Restart") == ["no point", "−1 point", "−1 point"]
    assert costs(at_sea.press("u", "left"), "Undo", "Hint") == ["", "−1 point"]
    assert costs(at_sea.press("esc"), "Give up", "Restart") == ["−1 point"] * 2
    at_sea.press("t", "left").wait(0.2)
    assert costs(at_sea, "Undo", "Hint", "Restart") == ["", "1 star only", ""]
    assert standing(at_sea) == (3, 2)


def test_leaving_suspends_it_and_the_tile_leads_back(at_sea):
    game = at_sea.press("left").game
    assert at_sea.press("esc", "m").wait().press(STACKS).wait(0.2).game == game
    assert standing(at_sea) == (4, 0)


def test_giving_up_brings_the_next_and_leaves_unfinished_business(at_sea):
    missed = at_sea.game
    assert at_sea.press("esc", "n").wait(0.2).game.rank == 3
    assert "From rank 4 to rank 3; the highest was 4." in spoken(at_sea.press("esc", "v").wait())
    (row,) = (node for node in at_sea.nodes() if node.name.startswith("Stacks · Rank 4"))
    assert at_sea.tap(row.area).wait(0.2).game == missed
    assert "No unfinished business is left." in at_sea.play(par_moves(missed)).wait(2).text
    assert "From rank 4 to rank 3" in spoken(at_sea.press("esc").wait().press("esc", "s").wait())


def test_a_loss_is_paid_once_however_it_is_mended(at_sea):
    start = at_sea.game
    assert "Down to rank 3." in at_sea.play(losing_moves(start)).wait(2).text
    at_sea.press("t").wait(0.2).play(par_moves(start)).wait(2)
    assert ("A puzzle scores only once." in at_sea.text, standing(at_sea)) == (True, (3, 2))


@pytest.mark.parametrize("size", [(1280, 720), (390, 664), (664, 390)], ids=str)
@pytest.mark.parametrize("number", [50, 62, 74])
def test_a_rule_comes_with_its_sentence_until_it_has_been_met(window, number, size):
    (sentence,) = messages.twists(puzzle(number).setup).values()
    window.resize(*size).start(f"stacks-{number}")
    assert sentence in spoken(window)
    assert "solved" in window.play(par_moves(window.game)).wait(2).text
    window.start(f"stacks-{number + 1}")
    assert sentence.split(":")[1] not in spoken(window)


@pytest.mark.parametrize("number", [55, 67, 79])
def test_a_lost_puzzle_with_a_new_rule_can_be_reviewed_and_mended(window, number):
    window.start(f"stacks-{number}")
    window.play(losing_moves(window.game)).wait(2).press("v").wait().press("t").wait()
    assert "solved" in window.play(par_moves(window.game)).wait(2).text


def test_the_calendar_gives_the_days_rank_and_then_its_card(window, monkeypatch):
    monkeypatch.setattr("game.sessions.clock.today", lambda: date(2027, 1, 4))
    assert window.press("d").wait().button("Charts").detail == "Rank 6"
    assert window.button("Copy the result").refusal
    par = window.press("1").wait(0.2).game.par
    assert f"Par {par}" in window.text
    window.play(par_moves(window.game)).wait(2).press("esc").wait().press("s")
    assert window.host.clipboard.paste().splitlines()[:3] == [
        "Split & Sink · 2027-01-04",
        f"Stacks ★★★ {par} moves, par {par}",
        "Charts ☆☆☆",
    ]

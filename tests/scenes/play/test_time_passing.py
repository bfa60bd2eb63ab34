"""What a table does while it is left alone."""

from datetime import date, timedelta

import pytest

from game import twofiftysix
from tests.support.screens import squall


@pytest.fixture
def today(monkeypatch):
    day = [date(2026, 12, 21)]
    monkeypatch.setattr("game.clock.today", lambda: day[0])
    return day


def offers_todays_pair(window):
    assert window.scene.ending.main.label == "Today's Stacks"
    assert window.press("enter").wait().frame.session.activity.filed.daily == "2026-12-22"


@pytest.mark.parametrize("hidden", [False, True])
def test_a_daily_s_ending_that_is_left_overnight_offers_today_s(window, today, hidden):
    window.start("stacks-d355")
    assert window.play(twofiftysix.solve(window.game)).wait(4).scene.ending.main.label == "Charts"
    today[0] += timedelta(1)
    if hidden:
        window.post_shown(False)
        window.post_shown(True)
    offers_todays_pair(window.wait(1 if hidden else 61))


def test_a_daily_that_is_finished_past_midnight_offers_today_s(window, today):
    window.start("stacks-d355")
    first, *rest = twofiftysix.solve(window.game)
    window.play([first])
    today[0] += timedelta(1)
    offers_todays_pair(window.play(rest).wait(4))


@pytest.mark.parametrize("keys", [["esc"], ["f1"], ["esc", "o"]], ids=str)
def test_a_squall_ends_under_a_dialog_that_is_left_open(window, keys):
    squall(window, "-" * 15).press(*keys)
    assert window.wait(5).screen != "ending"
    assert window.wait(15).screen == "ending"


def test_a_squall_that_was_left_disturbs_no_other_screen(window):
    squall(window, "-" * 15).press("esc", "m", "o")
    assert (window.wait(20).screen, window.loop.next_turn) == ("options", None)


def test_a_hidden_clock_is_neither_shown_nor_redrawn(window):
    window.start("charts-20")
    assert "Time" in window.text
    window.press("esc").app.options.clock = False
    window.press("esc").wait(2)
    assert ("Time" in window.text, window.loop.next_turn) == (False, None)

"""The day's page, its card, and past days."""

from datetime import date

import pytest

from sprites.harbour import card_signs
from sprites.render.marks import Vector
from tests.support.driver import driving
from tests.support.screens_of_the_harbour import challenged, link_of_a_friend, play_the_day


@pytest.fixture(autouse=True)
def day(monkeypatch):
    today = [date(2026, 12, 25)]
    monkeypatch.setattr("game.clock.today", lambda: today[0])
    return today


def signs(window):
    """The card's, in the order in which they are drawn."""
    theme = window.app.new_canvas().theme
    names = {
        card_signs.sea_sign(theme, sailed=True): "🟦",
        card_signs.wreck_sign(theme): "💥",
        card_signs.arrival_sign(theme): "🚢",
    }
    vectors = (mark.shape for mark in window.wait().picture() if isinstance(mark.shape, Vector))
    return "".join(names.get(vector.body, "") for vector in vectors)


def test_the_drawn_card_is_the_one_that_is_shared(window):
    shared = play_the_day(window).press("d", "s").wait(0).host.clipboard.paste()
    assert shared.startswith("Split & Sink #359")
    assert shared.count("💥") == 2
    assert signs(window) == "".join(sign for sign in shared if sign in "🟦💥🚢")


def test_the_card_and_the_histogram_are_read_out(window):
    spoken = play_the_day(window).press("d").spoken
    assert "Stacks: 2 stars, 3 tries." in spoken
    assert "1 at try 1, 0 at try 2, 1 at try 3, 0 at try 4+" in spoken


def test_it_says_what_tomorrow_brings(window, day):
    day[0] = date(2026, 12, 24)
    assert "Tomorrow: Ferry and Echoes, in " in play_the_day(window).press("d").spoken


def test_a_friends_link_announces_the_result_and_then_compares(window):
    assert "A friend's result to beat: Stacks ★ · Charts ★★★ 3:41" in challenged(window).spoken
    assert window.button("Share").refusal
    assert window.press("enter").frame.session.activity.day == "2026-12-25"
    spoken = play_the_day(window.home()).press("d").spoken
    assert "Stacks: 3 tries to their 7." in spoken
    assert "Your friend: Stacks: 1 star, 7 tries, with a hint." in spoken


def test_a_result_comes_through_the_code_field_and_the_flag_too(tmp_path):
    with driving(tmp_path / "typed") as window:
        assert (
            "to beat"
            in window.press("c").type(link_of_a_friend().split()[-1]).press("enter").spoken
        )
    with driving(tmp_path / "flag", code=link_of_a_friend()) as window:
        assert "to beat" in window.spoken


def test_a_mangled_result_is_dropped_and_the_day_still_opens(window):
    window.app.router.open_code(link_of_a_friend()[:-5])
    assert (window.wait(0).screen, "friend" in window.spoken) == ("day", False)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("day-0", "there is no day 0"),
        ("day-361", "too far ahead"),
        ("day-360", "count on their day"),
    ],
)
def test_a_day_that_is_not_todays_says_so(window, code, words):
    window.app.router.open_code(code)
    assert words in window.wait(0.2).text


def test_past_days_lead_to_their_pages_and_to_no_day_to_come(window):
    calendar = window.press("s", "d", "p", "down", "right").scene
    assert calendar.day == date(2026, 12, 25)
    assert window.click(calendar.picker.places[date(2026, 12, 27).toordinal()]).scene is calendar
    assert "November 2026" in window.press("pageup", "left").text
    assert "24 November No. 328" in window.press("enter").text
    assert window.press("1").game.seed == "2026-11-24"
    assert "No. 328" in window.back().text

"""Numbers, dates and typed text, as the player reads them."""

from datetime import date

import pytest

from config import languages
from game import messages
from game.language import _, grouped


@pytest.fixture
def german():
    languages.use("de")
    yield
    languages.use("en")


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.009, "<1%"), (0.01, "1%"), (0.99, "99%"), (0.991, ">99%"), (1, "100%")],
)
def test_a_percentage_is_0_or_100_only_when_that_is_true(chance, text):
    assert messages.percent(chance) == text


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0.995, "almost a sure win"),
        (0.99, "about 99 in 100"),
        (0.1, "about 10 in 100"),
        (0.09, "about 1 in 11"),
        (1e-9, "about 1 in 1,000,000,000"),
        (9e-10, "less than one in a billion"),
    ],
)
def test_where_the_odds_change_their_words(chance, text):
    assert messages.chance_in_words(chance) == text


@pytest.mark.parametrize(("seconds", "text"), [(4.4, "0:04"), (59.6, "1:00"), (3725, "62:05")])
def test_a_duration(seconds, text):
    assert messages.duration(seconds) == text


def test_days_and_months():
    assert messages.day_name(date(2026, 1, 31)) == "31 January"
    assert messages.month_name(date(2026, 12, 1)) == "December 2026"


def test_small_counts_are_spelled():
    assert list(map(messages.spelled, (0, 9, 10))) == ["no", "nine", "10"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("a\x1b\nb", "'a??b'"), ("x" * 24, f"'{'x' * 24}'"), ("x" * 25, f"'{'x' * 24}...'")],
)
def test_what_was_typed_is_quoted_short_and_on_one_line(typed, shown):
    assert messages.quoted(typed) == shown


def test_a_refusal_becomes_a_sentence():
    assert messages.sentence("the left stack is full") == "The left stack is full."


def test_a_chinese_character_takes_two_columns():
    assert [messages.padded(text, 6) for text in ("左边", "Left")] == ["左边  ", "Left  "]


def test_numbers_are_written_as_the_language_writes_them(german):
    assert grouped(1234567) == "1.234.567"
    assert _("{n:,.1f} {name}", n=1234.5, name="a,b.c") == "1.234,5 a,b.c"


def test_english_numbers_come_back_with_english(german):
    languages.use("en")
    assert grouped(1234567) == "1,234,567"

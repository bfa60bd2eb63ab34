"""Names, seeds and numbers at the edges of what may be typed."""

import pytest

from game import RNG, BadInputError
from game.checks import checked_player, checked_seed, whole_number
from game.rng import given_or_new
from game.sessions.activities import FreePlay
from tests.support.games import read_code


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Wilhelmina", "Wilhelmina"),
        ("\u200b Ada \u200b", "Ada"),
        (" " * 600 + "Ada", "Ada"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
    ids=["longest", "invisible ends", "long margin", "joiner"],
)
def test_a_name_as_it_is_kept(typed, kept):
    assert checked_player(typed) == kept


@pytest.mark.parametrize("name", ["\u3164" * 3, "\u0301" * 3, "\u200d" * 3], ids=ascii)
def test_a_name_that_shows_nothing_is_blank(name):
    with pytest.raises(BadInputError, match="is not blank"):
        checked_player(name)


def test_the_longest_seed_has_a_code_that_opens():
    seed = checked_seed("\U0001f6a2" * 200)
    start = read_code("stacks-64-a")
    assert read_code(FreePlay(start.spec, start.setup, seed).code).seed == seed
    with pytest.raises(BadInputError, match="at most 200"):
        checked_seed("a" * 201)


def test_a_seed_in_a_code_is_not_guessed_at():
    with pytest.raises(BadInputError, match="mistyped"):
        read_code("stacks-64-!41")


@pytest.mark.parametrize("text", [" 64 ", "0" * 30 + "64", "６４"])
def test_spellings_of_a_number(text):
    assert whole_number(text) == 64


def test_what_is_no_number_is_quoted_without_its_margins():
    with pytest.raises(BadInputError, match=r"^'ten' is not"):
        whole_number(" ten ")


def test_a_new_seed_has_six_characters_and_a_given_one_is_kept_even_if_empty():
    assert (len(given_or_new(None)), given_or_new("")) == (6, "")


def test_the_generator_refuses_an_empty_range():
    with pytest.raises(ValueError, match="between 2 and 1"):
        RNG("a").between(2, 1)

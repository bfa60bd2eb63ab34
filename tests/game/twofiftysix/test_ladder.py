"""The ladder of Stacks puzzles is what it promises to be, and never changes."""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import pairwise
from math import gcd
from statistics import median

import pytest

from game import BadInputError, Status
from game.twofiftysix import Game, Setup, solve
from game.twofiftysix.ladder import PUZZLE_COUNT, par, puzzle
from tests.ladders import choose_stacks, measures
from tests.support.games import after

NUMBERS = range(1, 49)
CHAPTERS = [NUMBERS[start : start + 12] for start in range(0, 48, 12)]
SMALL = [number for number in NUMBERS if par(number) <= 12]


@cache
def careless_chance(number):
    return measures.careless_chance(puzzle(number))


@cache
def win_lengths(number):
    return list(measures.win_lengths(puzzle(number)))


@cache
def played_win_lengths(game):
    """Like `measures.win_lengths`, but through the engine itself."""
    if game.status.over:
        return {0} if game.status is Status.WON else set()
    following = [game.play(move)[0] for move in game.legal_moves()]
    return {length + 1 for each in following for length in played_win_lengths(each)}


@cache
def played_careless_chance(game):
    if game.status.over:
        return Fraction(game.status is Status.WON)
    moves = [move for move in game.legal_moves() if move.is_merge] or game.legal_moves()
    return sum(played_careless_chance(game.play(move)[0]) for move in moves) / len(moves)


def test_the_puzzles_never_change():
    """Stars and codes refer to a puzzle by its number alone."""
    facts = [
        (game.setup.capacities, game.setup.multiples, game.setup.target, game.draws, par(number))
        for number, game in zip(NUMBERS, map(puzzle, NUMBERS), strict=True)
    ]
    digest = sha256(repr(facts).encode()).hexdigest()
    assert digest == "a2a76b492b3adf8e8b1edb22f3558a35a777f460104d3a50cf2472fa1fbbef1c"


def test_a_puzzle_is_a_game_of_stacks_with_no_seed():
    setup = Setup("Ada", (2, 4, 8), 16, 2, "stacks", slots=(2, 2))
    assert puzzle(13, "Ada") == Game.start(setup, None, [2, 2, 8, 2, 4])


@pytest.mark.parametrize("look_up", [puzzle, par])
@pytest.mark.parametrize("number", [-1, 0, PUZZLE_COUNT + 1])
def test_a_number_off_the_ladder_is_refused(look_up, number):
    with pytest.raises(BadInputError, match="from 1 to 84"):
        look_up(number)


@pytest.mark.parametrize("number", NUMBERS)
def test_par_is_the_fewest_moves_of_any_win(number):
    assert win_lengths(number)[0] == par(number)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_hints_lead_to_a_win(number):
    assert after(puzzle(number), solve(puzzle(number))).status is Status.WON


@pytest.mark.parametrize("number", SMALL)
def test_plain_play_agrees_with_the_measures(number):
    assert sorted(played_win_lengths(puzzle(number))) == win_lengths(number)
    assert played_careless_chance(puzzle(number)) == careless_chance(number)


def test_par_keeps_to_its_limits():
    assert max(map(par, NUMBERS[:3])) <= 12
    assert max(map(par, CHAPTERS[0])) <= 20
    assert max(map(par, NUMBERS)) <= 45


@pytest.mark.parametrize("chapter", CHAPTERS, ids=str)
def test_a_chapter_gets_longer_and_harder(chapter):
    pars = list(map(par, chapter))
    assert pars == sorted(pars)
    # A puzzle that needs a refused merge has no careless chance at all, wherever it stands.
    chances = [chance for chance in map(careless_chance, chapter) if chance]
    assert chances == sorted(chances, reverse=True)


def test_the_median_careless_chance_falls_to_under_one_percent():
    medians = [median(map(careless_chance, chapter)) for chapter in CHAPTERS]
    assert all(earlier > later for earlier, later in pairwise(medians))
    assert medians[-1] < 0.01


def test_at_least_six_need_a_refused_merge():
    refusals = [number for number in NUMBERS if measures.needs_refused_merge(puzzle(number))]
    assert len(refusals) >= 6
    assert refusals[0] == CHAPTERS[1][0]


def test_in_at_least_half_a_win_can_be_slower_than_par():
    assert sum(len(win_lengths(number)) > 1 for number in NUMBERS) >= len(NUMBERS) / 2


def test_no_puzzle_is_another_with_its_numbers_scaled():
    numbers_by_shape = defaultdict(list)
    for number in NUMBERS:
        draws = puzzle(number).draws
        numbers_by_shape[tuple(draw // gcd(*draws) for draw in draws)].append(number)
    assert [numbers for numbers in numbers_by_shape.values() if len(numbers) > 1] == []


def test_a_tile_can_equal_every_target():
    for setup in (puzzle(number).setup for number in NUMBERS):
        assert setup.target / 2 in setup.tile_values


def test_the_second_chapter_has_few_slots():
    assert max(sum(puzzle(number).setup.capacities) for number in CHAPTERS[1]) <= 5


@pytest.mark.parametrize("number", CHAPTERS[2])
def test_the_third_chapter_has_tiles_that_never_meet(number):
    first, *others = puzzle(number).setup.multiples
    assert not all(choose_stacks.same_family(first, other) for other in others)


def test_the_first_puzzle_forgives_a_buried_tile_but_not_at_par():
    assert careless_chance(1) == 1
    assert after(puzzle(1), "SL SR SR ML MR MR").status is Status.WON
    for burying in ["SL SL", "SL SR SL"]:
        assert len(burying.split()) + measures.par(after(puzzle(1), burying)) > par(1)


@pytest.mark.parametrize("number", [1, 13, 25])
def test_the_script_still_chooses_the_same_puzzle(number):
    assert choose_stacks.choose(number).game == puzzle(number)

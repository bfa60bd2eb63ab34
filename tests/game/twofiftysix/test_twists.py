"""Ferry, Trim and Salvage: their rules, and all that has to know them."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from hashlib import sha256
from statistics import median

import pytest

from game import RNG, BadInputError, History, IllegalMoveError, Status
from game.storage.records import Record, parse_record
from game.twofiftysix import Game, Setup, messages, solve
from game.twofiftysix.hints import advise, last_winnable
from game.twofiftysix.ladder import par, puzzle
from game.work import finish
from tests.game.twofiftysix.test_ladder import played_careless_chance, played_win_lengths
from tests.ladders import measures
from tests.support.games import RECORD_256, RECORD_PUZZLE, after, without_twists

CHAPTERS = {"ferry": range(49, 61), "trim": range(61, 73), "salvage": range(73, 85)}
NUMBERS = range(49, 85)
every_chapter = pytest.mark.parametrize("chapter", CHAPTERS)


def twisted(draws, slots=(3, 3), target=64, **twists):
    return Game.start(Setup("Ada", (2, 4, 8), target, 2, "stacks", slots, **twists), None, draws)


def random_deal(seed):
    """Any mixture of the three rules."""
    rng = RNG(str(seed))

    def crates(count):
        return [rng.pick((2, 2, 4, 4, 8)) for _ in range(count)]

    return twisted(
        crates(rng.between(4, 8)),
        (rng.between(2, 3), rng.between(2, 3)),
        rng.pick((16, 16, 32)),
        ferry=rng.pick((True, False)),
        lean=rng.pick((None, 1, 2)),
        cargo=rng.pick((((), ()), (crates(1), ()), (crates(1), crates(2)))),
    )


def random_line(game, seed):
    line, rng = History(game), RNG(str(seed), "line")
    while not line.state.status.over:
        line.play(rng.pick(line.state.legal_moves()))
    return line


def by_the_book(game):
    """Each legal move and the barges after it, from the words of the rules alone."""
    left, right, total, moves = game.left, game.right, game.total, {}
    if game.upcoming:
        moves |= {"SL": ((*left, total), right), "SR": (left, (*right, total))}
    if left[-1:] == (total,):
        moves["ML"] = left[:-1], right
    if (right[:1] if game.setup.ferry else right[-1:]) == (total,):
        moves["MR"] = left, right[1:] if game.setup.ferry else right[:-1]
    (left_slots, right_slots), lean = game.setup.capacities, game.setup.lean or 9
    return {
        move: (a, b)
        for move, (a, b) in moves.items()
        if len(a) <= left_slots and len(b) <= right_slots and abs(len(a) - len(b)) <= lean
    }


def test_only_the_ferrys_oldest_crate_merges_and_the_left_barge_is_as_ever():
    game = twisted([2, 4, 4, 2], ferry=True)
    with pytest.raises(IllegalMoveError, match="ferry's lowest crate is not a 4"):
        after(game, "SR SR MR")
    assert after(game, "SR SR SL MR").right == (4,)
    assert after(game, "SL SL ML").left == (2,)
    assert "ferry's lowest" in messages.situation(after(game, "SR SR SL"))


@pytest.mark.parametrize(
    ("moves", "ahead"),
    [("SL SL", "left"), ("SR SR", "right"), ("SL SR SL MR", "left"), ("SR SL SR ML", "right")],
)
def test_neither_a_split_nor_a_merge_may_break_the_trim(moves, ahead):
    with pytest.raises(IllegalMoveError, match=f"the {ahead} barge would be too far ahead"):
        after(twisted([2, 4, 8, 4, 2], lean=1), moves)


def test_a_game_is_lost_when_only_the_trim_stands_in_the_way():
    game = after(twisted([2, 4, 8, 4], lean=1), "SL SR SL")
    assert (game.status, "out of trim" in messages.situation(game)) == (Status.LOST, True)


def test_cargo_is_on_board_oldest_first_and_may_be_any_number():
    game = twisted([4, 8], cargo=((32, 4), (7,)))
    assert (game.left, game.right, game.total) == ((32, 4), (7,), 4)
    assert after(game, "ML").left == (32,)


def test_random_play_keeps_to_the_written_rules_and_survives_a_record():
    for seed in range(120):
        line = random_line(random_deal(seed), seed)
        for game in line.states:
            expected = {} if game.status is Status.WON else by_the_book(game)
            results = {move: game.play(move)[0] for move in game.legal_moves()}
            assert {move: (g.left, g.right) for move, g in results.items()} == expected
            assert game.status.over == (not expected)
        assert parse_record(Record(line).to_json()).history.states == line.states


def test_the_solver_the_measures_and_the_review_agree_with_brute_force():
    winnable = 0
    for seed in range(120):
        game = random_deal(seed)
        lengths, solution = played_win_lengths(game), solve(game)
        assert measures.par(game) == min(lengths, default=None)
        assert measures.careless_chance(game) == played_careless_chance(game)
        assert (solution is not None and after(game, solution).status is Status.WON) == bool(
            lengths
        )
        line = random_line(game, seed).states
        with_a_win = [at for at, each in enumerate(line) if played_win_lengths(each)]
        assert finish(last_winnable(line)) == max(with_a_win, default=None)
        winnable += bool(lengths)
    assert 30 < winnable < 100


@pytest.mark.parametrize("number", NUMBERS[::2])
def test_a_hint_wins_and_says_truly_when_the_parked_crate_comes_back(number):
    game = puzzle(number)
    while (hint := finish(advise(game))).move:
        if not hint.move.is_merge:
            assert hint.twin == twin_of_the_parked_crate(game, hint.solution)
        game = game.play(hint.move)[0]
    assert game.status is Status.WON


def twin_of_the_parked_crate(game, moves):
    """Which of the draws to come is the last before that very crate merges."""
    start, (game, (parked, *_)) = game, game.play(moves[0])
    slot = parked.slot
    for move in moves[1:]:
        game, (event, *_) = game.play(move)
        if move.is_merge and event.side is parked.side:
            if event.slot == slot:
                return game.drawn - start.drawn - 1
            slot -= event.slot < slot
    return None


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"cargo": [[2] * 4, []]}, "'cargo'.*more crates than it has slots"),
        ({"cargo": [[], [2] * 3]}, "'cargo'.*more crates than it has slots"),
        ({"cargo": [[2]]}, "'cargo'.*two lists"),
        ({"cargo": [[], [], []]}, "'cargo'.*two lists"),
        ({"cargo": [2, 4]}, "'cargo': entry 1 must be a list"),
        ({"cargo": [[2.0], []]}, "'cargo'.*whole number"),
        ({"cargo": [[0], []]}, "'cargo'.*start at 1"),
        ({"cargo": [[], [10**7]]}, "'cargo'.*at most"),
        ({"cargo": [[2, 4], []], "lean": 1}, "'lean'.*cargo breaks it"),
        ({"lean": 0}, "'lean'.*from 1 to 5"),
        ({"lean": 6}, "'lean'.*from 1 to 5"),
        ({"lean": True}, "'lean' must be a whole number"),
        ({"ferry": 1}, "'ferry' must be true or false"),
        ({"ferry": True, "format": 2}, "'format' of 3"),
        ({"lean": 2, "format": 2}, "'format' of 3"),
        ({"cargo": [[2], []], "format": 2}, "'format' of 3"),
        ({"lean": 1, "moves": ["SL", "SL"]}, "move 2.*too far ahead"),
        ({"ferry": True, "moves": ["SR", "SR", "MR"]}, "move 3.*ferry"),
        (RECORD_256 | {"format": 3, "slots": None, "ferry": True}, "only Stacks has 'ferry'"),
        ({"rank": 21}, "'rank'.*from 1 to 20"),
        ({"rank": 3, "par": 0}, "'par'"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_rule_that_makes_no_sense_is_refused_by_its_field_or_move(changes, reason):
    with pytest.raises(BadInputError, match=reason):
        parse_record(json.dumps(RECORD_PUZZLE | {"format": 3} | changes))


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ({"ferry": True}, {"format": 3, "ferry": True}),
        ({"lean": 1}, {"format": 3, "lean": 1}),
        ({"cargo": [[32, 4], [16]]}, {"format": 3, "cargo": [[32, 4], [16]]}),
        ({"ferry": False, "lean": None, "cargo": [[], []]}, {"format": 2}),
    ],
)
def test_a_record_is_written_in_the_oldest_format_that_holds_its_rules(given, written):
    record = parse_record(json.dumps(RECORD_PUZZLE | {"format": 3} | given))
    assert json.loads(record.to_json()) == RECORD_PUZZLE | written


def test_a_record_cannot_pass_for_a_numbered_puzzle_without_its_rule():
    record = Record(History(puzzle(49)), puzzle=49).fields()
    with pytest.raises(BadInputError, match="not puzzle 49"):
        parse_record(json.dumps(record | {"ferry": False}))


# The three chapters


@cache
def careless_chance(number):
    return measures.careless_chance(puzzle(number))


def test_the_puzzles_never_change():
    facts = [(Record(History(puzzle(number))).fields(), par(number)) for number in NUMBERS]
    digest = sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()
    assert digest == "7e96956a87eaabc81471d3de76472c63d0d22ae0d5aaffab9c98a85f792698a7"


@every_chapter
def test_a_chapter_has_its_own_rule_and_no_other(chapter):
    assert {tuple(messages.twists(puzzle(n).setup)) for n in CHAPTERS[chapter]} == {(chapter,)}


@pytest.mark.parametrize("number", NUMBERS)
def test_par_is_true_and_the_rule_decides_the_play(number):
    game, plain = puzzle(number), without_twists(puzzle(number))
    assert measures.par(game) == par(number) <= 45
    eased = measures.careless_chance(plain)
    assert measures.par(plain) != par(number) or eased >= 2 * careless_chance(number) < 2 * eased


@every_chapter
def test_a_chapter_starts_gently_and_gets_longer_and_hard(chapter):
    pars, chances = (list(map(of, CHAPTERS[chapter])) for of in (par, careless_chance))
    assert pars == sorted(pars)
    assert chances[0] == max(chances) >= 0.3
    assert median(chances) < 0.1


@every_chapter
def test_no_chapter_rests_on_one_trick(chapter):
    games = [puzzle(number) for number in CHAPTERS[chapter]]
    assert 1 <= [careless_chance(number) for number in CHAPTERS[chapter]].count(0) <= 4
    assert max(Counter(game.setup.capacities for game in games).values()) <= 6
    assert max(Counter(replace(game.setup, cargo=((), ())) for game in games).values()) <= 2
    openings = Counter(tuple(solve(game)[:4]) for game in games)
    assert max(openings.values()) <= 4

"""The stricter dealer of Stacks, and the measure that it deals by."""

import json
from dataclasses import replace
from functools import cache
from itertools import pairwise
from statistics import mean

import pytest

from game import BadInputError, History
from game.links.codes import code_of
from game.ranks import STACKS_RULES
from game.storage.records import Record, parse_record
from game.twofiftysix import ladder, messages, solve
from game.twofiftysix.dealer import thumb_win
from game.twofiftysix.ideas.grading import Grader
from game.twofiftysix.spec import STACKS
from game.work import finish
from tests.ladders import measures
from tests.support.games import read_code, without_twists

DIFFICULTIES = (5, 11, 15)
every_rule = pytest.mark.parametrize("rule", STACKS_RULES)


def dealt(code):
    return finish(read_code(code).deal())


@cache
def deals(rule, difficulty):
    return [dealt(f"stacks-{rule}-r{difficulty}-{seed}") for seed in "abc"]


def deals_of(rule):
    return [game for difficulty in DIFFICULTIES for game in deals(rule, difficulty)]


def ideas_of_each_win(game):
    """By plain play: each win that takes every merge that it can."""
    if game.status.over:
        return {frozenset()}
    winning = [move for move in game.legal_moves() if solve(game.play(move)[0]) is not None]
    hint = finish(STACKS.coach.hint(History(game)))
    here = {hint.idea} if hint.idea and not hint.lead_in else set()
    moves = [move for move in winning if move.is_merge] or winning
    return {ideas | here for move in moves for ideas in ideas_of_each_win(game.play(move)[0])}


@every_rule
def test_a_deal_measures_as_its_code_says(rule):
    for game in deals_of(rule):
        assert (game.rule, game.rank) == (rule, finish(Grader(game).grade()).difficulty)
        assert game.par == measures.par(game)
        assert list(messages.twists(game.setup)) == [rule] * (rule != "plain")
        assert finish(thumb_win(game)) is None


@every_rule
def test_no_win_gets_by_on_one_idea_or_without_that_of_its_rule(rule):
    own = {"ferry": {"ferrys-order"}, "trim": {"keep-level"}}.get(rule, set())
    for difficulty, least in ((5, 2), (11, 3)):
        for game in deals(rule, difficulty):
            for ideas in ideas_of_each_win(game):
                assert len(ideas) >= least
                assert own <= {idea.name for idea in ideas}


def test_even_the_easiest_has_two_ideas_and_a_choice_past_its_opening():
    for game in deals("plain", 1):
        assert min(map(len, ideas_of_each_win(game))) >= 2
        assert finish(Grader(game).grade()).line[-1].drawn >= 3


def loses_only_by_its_rule(game):
    """Whether some move beside the solver's win loses, and would win without the rule."""
    for move in solve(game):
        for other in game.legal_moves():
            then = game.play(other)[0]
            buffers = tuple(replace(buffer, ferry=False) for buffer in then.buffers)
            plain = replace(
                then, setup=replace(then.setup, ferry=False, lean=None), buffers=buffers
            )
            if solve(then) is None and solve(plain) is not None:
                return True
        game = game.play(move)[0]
    return False


@pytest.mark.parametrize("rule", STACKS_RULES[1:])
def test_the_rule_decides_the_play(rule):
    for game in deals_of(rule):
        plain = without_twists(game)
        eased = measures.careless_chance(plain)
        assert (
            measures.par(plain) != game.par
            or 0 < eased >= 2 * measures.careless_chance(game)
            or loses_only_by_its_rule(game)
        )


def test_a_simulated_player_wins_less_as_the_difficulty_rises():
    groups = [deals("plain", 1)] + [
        [game for rule in STACKS_RULES for game in deals(rule, difficulty)]
        for difficulty in (5, 15)
    ]
    chances = [mean(map(measures.planners_chance, games)) for games in groups]
    assert all(easier > harder + 0.1 for easier, harder in pairwise(chances))


def test_what_is_kept_over_a_swap_changes_no_grade():
    for number in (21, 37, 55, 66, 78):
        grader = Grader(ladder.puzzle(number))
        for first in range(len(grader.game.draws) - 2):
            finish(grader.grade())
            draws = list(grader.game.draws)
            draws[first], draws[first + 2] = draws[first + 2], draws[first]
            swapped = grader.reordered(tuple(draws))
            assert finish(swapped.grade()) == finish(Grader(swapped.game).grade())


def test_the_numbered_puzzles_have_their_measured_difficulty():
    for number in range(1, ladder.PUZZLE_COUNT + 1):
        assert finish(Grader(ladder.puzzle(number)).grade()).difficulty == ladder.difficulty(number)


@every_rule
def test_a_record_says_which_dealer_made_it(rule):
    code = f"stacks-{rule}-r5-a"
    record = Record(History(dealt(code))).fields()
    assert (record["format"], record["rank"], record["rule"]) == (4, 5, rule)
    for changes, named in (({}, code), ({"rank": 6}, None), ({"format": 3}, None)):
        start = parse_record(json.dumps(record | changes)).history.state
        assert finish(code_of(start, None)) == named


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rule": "islands"}, "'rule': the rule is plain or .* or salvage, not 'islands'"),
        ({"rule": "tide"}, "'rule': the rule is plain or .* or salvage, not 'tide'"),
        ({"rule": 3}, "'rule'"),
        ({"rank": 4}, "'rule': that rule is dealt from difficulty 5"),
    ],
)
def test_a_record_with_a_wrong_rule_is_refused(changes, cause):
    record = Record(History(dealt("stacks-ferry-r5-a"))).fields()
    with pytest.raises(BadInputError, match=cause):
        parse_record(json.dumps(record | changes))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("stacks-ferry-r4-k7m2", "that rule is dealt from difficulty 5"),
        ("stacks-plain-r21-k7m2", "the difficulty runs from 1 to 20"),
        ("stacks-echoes-r9-k7m2", "the rule is plain or .* or salvage, not 'echoes'"),
        ("charts-trim-r9-k7m2", "the rule is plain or .* or echoes, not 'trim'"),
        ("stacks-ferry-k7m2", "it should look like ferry-r12"),
        ("stacks-ferry-r12", "the code ends before its seed"),
    ],
)
def test_a_wrong_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(BadInputError, match=cause):
        read_code(code)

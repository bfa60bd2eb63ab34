"""Stacks' hints: they speak of real choices, name an idea, and say only what is true."""

from collections import Counter
from functools import cache

import pytest

from game import RNG, History, Status
from game.ideas import Stage, Trouble
from game.twofiftysix import Setup, new_game, ranked, solve
from game.twofiftysix.ideas import telling
from game.twofiftysix.ideas.grading import Grader
from game.twofiftysix.ideas.plans import Part
from game.twofiftysix.ladder import PUZZLE_COUNT, puzzle
from game.twofiftysix.spec import STACKS
from game.work import finish
from tests.game.twofiftysix.claims import CLAIMS, checked_claim
from tests.support.games import after

COACH = STACKS.coach
LADDER = [puzzle(number) for number in range(1, PUZZLE_COUNT + 1)]
every_idea = pytest.mark.parametrize("idea", COACH.ideas, ids=lambda idea: idea.name)


def hint_at(game):
    return finish(COACH.hint(History(game)))


def hints_to_the_win(game):
    """Each hint, with the position at which it was asked for."""
    while not game.status.over:
        yield game, (hint := hint_at(game))
        game = after(game, hint.lead_in + hint.moves)
    assert game.status is Status.WON


def winning_moves(game):
    return [move for move in game.legal_moves() if solve(game.play(move)[0]) is not None]


def is_a_real_choice(game):
    winning = winning_moves(game)
    weighed = game.merges() if winning[0].is_merge else game.legal_moves()
    return any(move not in winning for move in weighed)


@cache
def ladder_hints():
    return [each for game in LADDER for each in hints_to_the_win(game)]


@cache
def all_hints():
    """Also those of seeded deals, from their start and from off the hints' own way."""
    rng, found = RNG("astray"), list(ladder_hints())
    deals = [finish(ranked.deal(9, "k7m2", rule)) for rule in ("plain", "ferry", "trim", "salvage")]
    deals += [finish(ranked.deal(11, seed)) for seed in "abcdefgh"]
    for game in [*deals, new_game(Setup(target=64, mode="stacks"), "k7m2"), *LADDER[48:72]]:
        found += hints_to_the_win(game)
        while not game.status.over:
            found.append((game, hint_at(game)))
            game = game.play(rng.pick(winning_moves(game)))[0]
    return found


def test_every_reason_is_true_of_the_solvers_win():
    checked = {
        checked_claim(after(game, hint.lead_in), hint.why[0])
        for game, hint in all_hints()
        if hint.idea
    }
    assert checked == set(CLAIMS)


def test_a_hint_passes_over_routine_moves_to_the_next_real_choice():
    for game, hint in all_hints():
        for move in hint.lead_in:
            assert not is_a_real_choice(game)
            game = game.play(move)[0]
        assert hint.moves[0] in winning_moves(game)
        assert is_a_real_choice(game) == hint.look.words.startswith("A real choice")


def test_a_way_that_is_called_open_has_no_real_choice():
    open_ways = [(g, hint) for g, hint in ladder_hints() if "needs no trick" in hint.look.words]
    assert open_ways
    for game, hint in open_ways:
        win = solve(game)
        assert hint.why[0].words.startswith(f"A win is {len(win)} move")
        assert not any(is_a_real_choice(after(game, win[:made])) for made in range(len(win)))


def test_nine_in_ten_real_choices_are_named_and_no_name_takes_half():
    real = [hint for _game, hint in ladder_hints() if hint.look.words.startswith("A real choice")]
    names = Counter(hint.idea for hint in real)
    assert set(names) == {*COACH.ideas, None}
    assert names[None] <= len(real) / 10
    assert max(names.values()) <= len(real) / 2


def test_a_stage_has_at_most_40_words_and_never_says_split():
    for _game, hint in all_hints():
        for stage in Stage:
            assert len(hint.told(stage).split()) <= 40, hint.told(stage)
            assert "split" not in hint.told(stage).lower()


def test_only_the_last_stage_points_at_the_move():
    for _game, hint in all_hints():
        shown = [slide.pointing.move for slide in (hint.look, *hint.why, hint.move)]
        assert shown == [None, None, hint.moves[0]]
        assert not {"left", "right", "park", "merge"} & set(hint.look.words.lower().split())


def test_the_stages_in_words():
    hint = hint_at(puzzle(17))
    assert [hint.told(stage) for stage in Stage] == [
        "After SL: A real choice for this 4. Look at the 8 on the left; crate 1 of the queue.",
        "After SL: Keep it clear: The 8 on the left has a twin coming, and can merge before "
        "this 4 is needed. Don't bury it.",
        "After SL: Park right (SR).",
    ]


@pytest.mark.parametrize(("moves", "back_to"), [("SL SL", 1), ("SL SL SR SR", 1), ("SR SR SL", 1)])
def test_a_position_with_no_win_comes_first_with_the_way_back(moves, back_to):
    history = History(puzzle(17))
    for move in moves.split():
        history.play(move)
    hint = finish(COACH.hint(history))
    assert (hint.trouble, hint.back_to, hint.moves) == (Trouble.NO_WIN, back_to, ())
    assert hint.look.words.startswith(f"No win from here. Undo {history.position - back_to} move")


def test_a_solved_puzzle_says_so():
    hint = hint_at(after(puzzle(1), solve(puzzle(1))))
    assert (hint.trouble, hint.idea, hint.moves) == (Trouble.FINISHED, None, ())


def test_a_choice_too_deep_to_settle_gets_no_reason(monkeypatch):
    monkeypatch.setattr("game.twofiftysix.ideas.choices._LIMIT", 3)
    hint = hint_at(puzzle(48))
    assert hint.idea is None
    assert "cannot see far enough" in hint.why[0].words
    assert hint.moves[0] in winning_moves(puzzle(48))


def test_every_numbered_puzzle_has_a_key_idea():
    keys = [finish(COACH.key_idea(game)) for game in LADDER]
    assert None not in keys
    assert [keys[number - 1].name for number in (1, 13, 49)] == [
        "staircase", "hold-back", "ferrys-order",
    ]  # fmt: skip


@every_idea
def test_a_lesson_is_three_tiny_positions_that_turn_on_its_idea(idea):
    lesson = idea.lesson()
    assert len({exercise.start for exercise in lesson}) == 3
    for start, _task, moves in lesson:
        hint = hint_at(start)
        assert (hint.idea, hint.lead_in, hint.moves) == (idea, (), moves)
        assert winning_moves(start) == list(moves)
        assert len(start.upcoming) <= 4
        assert COACH.followed(start, moves, start) is Status.PLAYING
        for move in start.legal_moves():
            verdict = Status.WON if move in moves else Status.LOST
            assert COACH.followed(start, moves, after(start, move)) is verdict


@every_idea
def test_practice_deals_a_puzzle_that_needs_the_idea(idea):
    rank, seed = finish(COACH.practice(idea, 6, "k7m2"))
    game = finish(STACKS.dealer.deal(rank, seed))
    assert finish(Grader(game).grade()).needs(idea)
    assert idea in [hint.idea for _game, hint in hints_to_the_win(game)]


def test_the_many_crates_of_a_long_deal_are_told_in_runs():
    coming = [*range(1, 15), 16, 17, 20, 21, 22]
    told = telling._where_to_look({Part(2, coming=place) for place in coming}, drawn=1)
    assert told == "Look at crates 1–14, 16, 17 and 20–22 of the queue."

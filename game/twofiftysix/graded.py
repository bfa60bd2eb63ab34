"""The stricter dealer: it reorders a random deal until its ideas come to the difficulty asked for.

A code names a puzzle by its rule, difficulty and seed, so nothing here may change which that is.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.ideas import Idea
from game.ranks import PLAIN, Rank
from game.rng import RNG
from game.twofiftysix import drafts, measures
from game.twofiftysix.dealer import thumb_win
from game.twofiftysix.game import Game
from game.twofiftysix.ideas.choices import fork_at
from game.twofiftysix.ideas.grading import EFFORTS, Grade, Grader
from game.twofiftysix.ideas.naming import FERRYS_ORDER, KEEP_LEVEL
from game.twofiftysix.solver import Solver, node_of, successors
from game.work import Work


class Recipe(NamedTuple):
    twist: drafts.Twist
    moves: int
    """About how many a win takes, before the difficulty adds to them."""
    slots: tuple[tuple[int, int], ...]
    """The sizes to pick from, either way round."""
    long_slots: tuple[tuple[int, int], ...] = ()
    """In their place for a long deal, in which they would leave too many ways to win."""
    idea: Idea | None = None
    """The rule's own, which every win must need."""
    fewest_sizes: int = 3

    def shape(self, difficulty: int) -> drafts.Shape:
        moves = self.moves + difficulty * 7 // 5
        sizes = self.long_slots if difficulty >= _LONG_FROM and self.long_slots else self.slots
        slots = [*sizes, *((right, left) for left, right in sizes)]
        return drafts.Shape(
            (moves, moves + 3),
            slots,
            odd_crates=True,
            last_extras=0,
            fewest_sizes=self.fewest_sizes,
        )


_RECIPES = {
    PLAIN: Recipe(drafts.PLAIN, 7, ((2, 2), (3, 1), (3, 2))),
    "ferry": Recipe(drafts.FERRY, 7, ((2, 2), (3, 2)), idea=FERRYS_ORDER),
    # With three sizes, crates merge too soon for the trim to come into it.
    "trim": Recipe(drafts.Twist(lean=2), 5, ((4, 2),), idea=KEEP_LEVEL, fewest_sizes=4),
    "salvage": Recipe(drafts.SALVAGE, 7, ((3, 3), (3, 2), (4, 2)), ((3, 2), (4, 2))),
}
_LONG_FROM = 9
_THOUGHT_FROM = 3
"""From this difficulty, the rule of thumb never wins."""
_THREE_IDEAS_FROM = 11
_A_FAULT = 3
"""It is as bad as missing the effort by so much."""
_FURTHEST_SWAP = 2
_LEAST_CARGO = 3


def deal(rank: Rank, seed: str) -> Work[Game]:
    recipe, rng = _RECIPES[rank.rule or PLAIN], RNG(seed, "stacks", rank.code)
    shape = recipe.shape(rank.number)
    while True:
        yield None
        first = drafts.draft(shape, recipe.twist, rng)
        if not (first and (yield from _is_promising(first, rank.number))):
            continue
        if game := (yield from _refined(Grader(first), rank.number, recipe, rng)):
            return replace(game, seed=seed, rank=rank.number, rule=rank.rule)


def _is_promising(game: Game, difficulty: int) -> Work[bool]:
    """Quick tests that spare most of the grading. Carelessness seldom wins a hard puzzle."""
    if 0 < len(game.left + game.right) < _LEAST_CARGO:
        return False
    chance, effort = (yield from measures.careless_chance(game)), EFFORTS[difficulty - 1]
    return chance * (1 + effort * effort / 25) <= 1


def _refined(grader: Grader, difficulty: int, recipe: Recipe, rng: RNG) -> Work[Game | None]:
    """Swaps two crates at a time, and keeps each swap that leaves the deal no further off."""
    best, least, stale = grader, inf, 0
    tried = {grader.game.draws}
    patience = max(12, 3 * difficulty - 15)
    while stale < patience:
        yield None
        miss = yield from _miss(grader, difficulty, recipe)
        if miss == 0 and (par := (yield from _par_if_worthy(grader.game, difficulty))):
            return replace(grader.game, par=par)
        if miss == least == inf:
            break
        miss = max(miss, 1)
        stale = 0 if miss < least else stale + 1
        if miss <= least:
            best, least = grader, miss
        if not (untried := [draws for draws in _swaps_of(best.game.draws) if draws not in tried]):
            break
        tried.add(draws := rng.pick(untried))
        grader = best.reordered(draws)
    return None


def _miss(grader: Grader, difficulty: int, recipe: Recipe) -> Work[float]:
    """How far a deal is from what is asked of it."""
    if drafts.is_dull(grader.game.draws) or not (grade := (yield from grader.grade())):
        return inf
    least, most = EFFORTS[difficulty - 1 : difficulty + 1]
    off = 0 if least <= grade.effort < most else abs(grade.effort - (least + most) / 2)
    return off + _A_FAULT * _faults(grader.game, grade, difficulty, recipe)


def _faults(game: Game, grade: Grade, difficulty: int, recipe: Recipe) -> int:
    least_ideas = 3 if difficulty >= _THREE_IDEAS_FROM else 2
    unexplained = any(None in ideas for ideas in grade.enough)
    lacks_its_idea = recipe.idea is not None and not grade.needs(recipe.idea)
    settled_early = all(2 * step.drawn < len(game.draws) - 2 for step in grade.line)
    too_far_ahead = any(step.reach > 4 + difficulty // 3 for step in grade.line)
    too_few_ideas = max(0, least_ideas - min(map(len, grade.enough)))
    return too_few_ideas + unexplained + lacks_its_idea + settled_early + too_far_ahead


def _par_if_worthy(game: Game, difficulty: int) -> Work[int | None]:
    """None if it can be won with no thought, or if its rule does not decide the play."""
    if difficulty >= _THOUGHT_FROM and (yield from thumb_win(game)):
        return None
    par = yield from measures.par(game)
    if par and game.setup.twisted and not (yield from _rule_makes_a_choice(game)):
        chance = yield from measures.careless_chance(game)
        return par if (yield from measures.twist_decides(game, par, chance)) else None
    return par


def _rule_makes_a_choice(game: Game) -> Work[bool]:
    """Whether, on the hints' way, a move loses that would win with no ferry and no trim."""
    if not (game.setup.ferry or game.setup.lean):
        return False
    solver, node = Solver(game), node_of(game)
    plain = Solver(replace(game, setup=replace(game.setup, ferry=False, lean=None)))
    while node[2] < game.setup.target:
        fork = yield from fork_at(solver, node)
        for move, after in successors(node, game.draws, game.setup):
            loses = fork.choice and move in fork.choice.losing
            if loses and (yield from plain.search(after)).winnable:
                return True
        node = fork.onward[1]
    return False


def _swaps_of(draws: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The deal itself is among them, if two near crates are alike."""
    for first in range(len(draws)):
        for second in range(first + 1, min(len(draws), first + 1 + _FURTHEST_SWAP)):
            swapped = list(draws)
            swapped[first], swapped[second] = draws[second], draws[first]
            yield tuple(swapped)

"""The stricter dealer: it reorders a random deal until its ideas come to the difficulty asked for.

A code names a puzzle by its rule, difficulty and seed, so nothing here may change which that is.
"""

from dataclasses import replace
from math import inf
from typing import NamedTuple

from game.ideas import Idea
from game.ranks import PLAIN, Rank
from game.rng import RNG
from game.twofiftysix import drafts, measures
from game.twofiftysix.dealer import thumb_win
from game.twofiftysix.game import Game
from game.twofiftysix.ideas.grading import EFFORTS, Grade, Grader
from game.twofiftysix.ideas.naming import FERRYS_ORDER, KEEP_LEVEL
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

    def shape(self, difficulty: int) -> drafts.Shape:
        moves = self.moves + difficulty * 7 // 5
        sizes = self.long_slots if difficulty >= _LONG_FROM and self.long_slots else self.slots
        slots = [*sizes, *((right, left) for left, right in sizes)]
        return drafts.Shape((moves, moves + 3), slots, odd_crates=True, last_extras=0)


_RECIPES = {
    PLAIN: Recipe(drafts.PLAIN, 7, ((2, 2), (3, 1), (3, 2))),
    "ferry": Recipe(drafts.FERRY, 6, ((2, 2), (3, 2)), idea=FERRYS_ORDER),
    "trim": Recipe(drafts.Twist(lean=2), 4, ((3, 3),), ((4, 2),), KEEP_LEVEL),
    "salvage": Recipe(drafts.SALVAGE, 7, ((3, 3), (3, 2), (4, 2)), ((3, 2), (4, 2))),
}
_LONG_FROM = 9
_THOUGHT_FROM = 3
"""From this difficulty, the rule of thumb never wins."""
_THREE_IDEAS_FROM = 11
_A_FAULT = 3
"""It is as bad as missing the effort by so much."""
_NEIGHBOURS = 3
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
    patience = max(8, 3 * difficulty - 15)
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
        grader = best.swapping(*_two_near_crates(best.game.draws, rng))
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
    if par and game.setup.twisted:
        chance = yield from measures.careless_chance(game)
        return par if (yield from measures.twist_decides(game, par, chance)) else None
    return par


def _two_near_crates(draws: tuple[int, ...], rng: RNG) -> tuple[int, int]:
    first = rng.between(0, len(draws) - 1)
    others = [place for place, crate in enumerate(draws) if crate != draws[first]]
    return first, rng.pick(sorted(others, key=lambda place: abs(place - first))[:_NEIGHBOURS])

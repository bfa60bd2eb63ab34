"""Stacks' stricter deals and its hints, by processor time. SEEDS=40 makes a short run."""

import os
from collections import Counter
from functools import cache
from itertools import cycle
from statistics import fmean

from game import History
from game.ideas import Stage
from game.ranks import PLAIN, RULES_FROM, STACKS_RULES, TOP_RANK, Rank
from game.twofiftysix import Setup, graded, ladder, new_game
from game.twofiftysix.spec import STACKS
from tests.ladders.measures import planners_chance
from tests.support.games import after
from tests.support.measuring import p99
from tests.support.slices import in_slices

SEEDS = int(os.environ.get("SEEDS", "500"))
"""For each rule, so many deals up to difficulty 10, and as many above it."""
GOALS = {range(1, 11): 200, range(11, TOP_RANK + 1): 1500}


@cache
def deals(rule, difficulties):
    numbers = cycle(number for number in difficulties if rule == PLAIN or number >= RULES_FROM)
    return [in_slices(graded.deal(Rank(next(numbers), rule), str(seed))) for seed in range(SEEDS)]


def games_of(rule):
    return [game for difficulties in GOALS for game, _slices in deals(rule, difficulties)]


def bench_deals(report):
    slices = []
    for difficulties, goal in GOALS.items():
        for rule in STACKS_RULES:
            times = [each for _game, each in deals(rule, difficulties)]
            what = f"Stacks deal, {rule}, difficulty up to {difficulties[-1]}, p99 of {SEEDS} seeds"
            report(what, p99(list(map(sum, times))), "ms", goal)
            slices += map(max, times)
    report(f"Stacks deal, its longest slice, p99 of {len(slices):,} deals", p99(slices), "ms", 8)


def bench_what_each_difficulty_asks(note):
    note(f"Difficulty, mean par, and simulated first tries won: all, {', '.join(STACKS_RULES)}")
    for number in range(1, TOP_RANK + 1):
        by_rule = [[g for g in games_of(rule) if g.rank == number] for rule in STACKS_RULES]
        chances = [list(map(planners_chance, games)) for games in by_rule if games]
        par = fmean(game.par for games in by_rule for game in games)
        means = list(map(fmean, chances))
        note(f"{number:3}{par:5.0f}" + "".join(f"{each:6.0%}" for each in (fmean(means), *means)))


def hints_of(game):
    while not game.status.over:
        hint, slices = in_slices(STACKS.coach.hint(History(game)))
        yield hint, slices
        game = after(game, hint.lead_in + hint.moves)


def bench_hints(report, note):
    free = Setup(target=256, mode="stacks")
    groups = {
        "the ladder": map(ladder.puzzle, range(1, ladder.PUZZLE_COUNT + 1)),
        "stricter deals": (game for rule in STACKS_RULES for game in games_of(rule)[::3]),
        "free play at 256": (new_game(free, str(seed)) for seed in range(max(1, SEEDS // 20))),
    }
    for name, games in groups.items():
        hints, times = zip(*(each for game in games for each in hints_of(game)), strict=True)
        report(f"Stacks hint, {name}, p99 of {len(hints):,}", p99(list(map(sum, times))), "ms", 500)
        report("  its longest slice, p99", p99(list(map(max, times))), "ms", 8)
        words = max(len(hint.told(stage).split()) for hint in hints for stage in Stage)
        report("  its longest stage", words, "words", 40)
        lights = [hint.look.pointing for hint in hints if hint.idea]
        report(
            "  crates lit, beside the hook's", fmean(len(p.aboard | p.coming) for p in lights), ""
        )
        real = [hint for hint in hints if hint.look.words.startswith("A real choice")]
        names = Counter(hint.idea and hint.idea.name for hint in real).most_common()
        note(f"  {len(real)} choices: " + ", ".join(f"{i} {n / len(real):.1%}" for i, n in names))

"""Stacks' stricter deals and its hints, by processor time. SEEDS=40 makes a short run."""

import gc
from collections import Counter
from statistics import fmean

from game import History
from game.ideas import Stage
from game.ranks import STACKS_RULES, TOP_RANK
from game.twofiftysix import Setup, graded, ladder, new_game
from game.twofiftysix.spec import STACKS
from tests.ladders.measures import planners_chance
from tests.support.games import after
from tests.support.measuring import p99
from tests.support.slices import in_slices
from tests.support.timed_deals import SEEDS, by_rule, games_of, report_times


def bench_deals(report):
    report_times(report, "Stacks", graded.deal, STACKS_RULES)


def bench_what_each_difficulty_asks(note):
    note(f"Difficulty, mean par, and simulated first tries won: all, {', '.join(STACKS_RULES)}")
    for number in range(1, TOP_RANK + 1):
        groups = by_rule(graded.deal, STACKS_RULES, number)
        par = fmean(game.par for games in groups for game in games)
        means = [fmean(map(planners_chance, games)) for games in groups]
        note(f"{number:3}{par:5.1f}" + "".join(f"{each:7.1%}" for each in (fmean(means), *means)))


def hints_of(game):
    while not game.status.over:
        hint, slices = in_slices(STACKS.coach.hint(History(game)))
        yield hint, slices
        game = after(game, hint.lead_in + hint.moves)


def bench_hints(report, note):
    free = Setup(target=256, mode="stacks")
    groups = {
        "the ladder": map(ladder.puzzle, range(1, ladder.PUZZLE_COUNT + 1)),
        "stricter deals": (g for rule in STACKS_RULES for g in games_of(graded.deal, rule)[::3]),
        "free play at 256": (new_game(free, str(seed)) for seed in range(max(1, SEEDS // 20))),
    }
    for name, games in groups.items():
        gc.freeze()  # as the game does, or the collector's pauses would scan all that is kept here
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

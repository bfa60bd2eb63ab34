"""Stars, streaks, ranks and what makes a game new, as pure functions of stored facts."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

from game.catalog import ModeSpec, modes_of
from game.ranks import TOP_RANK, Rank
from game.spec import Flaw
from game.storage.changes import Leg, Miss, Save, Solved
from game.storage.queries import OtherLine

POINTS_A_RANK = 3
_PUZZLES_A_RANK, _HIGHEST_START = 4, 13


def stars_of(solve: Solved | Leg) -> int:
    flaws = Flaw(solve.flaws)
    return 1 if Flaw.HINTED in flaws else 3 if solve.at_par and Flaw.SLIPPED not in flaws else 2


def ladder_stars(solves: Iterable[Solved], puzzles: int) -> list[int]:
    """For each numbered puzzle, in order, those of its best attempt."""
    best: dict[str, int] = {}
    for solve in solves:
        best[solve.puzzle] = max(best.get(solve.puzzle, 0), stars_of(solve))
    return [best.get(str(number), 0) for number in range(1, puzzles + 1)]


def next_puzzle(stars: list[int], after: int = 0) -> int | None:
    """The first unsolved puzzle after this number, going round to the start if need be."""
    numbers = [*range(after + 1, len(stars) + 1), *range(1, after + 1)]
    return next((number for number in numbers if not stars[number - 1]), None)


def first_solves(solves: Iterable[Solved]) -> dict[str, Solved]:
    """By day. A daily's stars and time are those of its first."""
    firsts: dict[str, Solved] = {}
    for solve in solves:
        if not solve.puzzle.isdigit():
            firsts.setdefault(solve.puzzle, solve)
    return firsts


def with_other_attempts(solve: Solved, others: Iterable[OtherLine]) -> Solved:
    """A daily's time adds up over its attempts, and a flaw in any of them counts."""
    seconds, flaws = {solve.identity: solve.seconds}, solve.flaws
    for other in others:
        seconds[other.identity] = max(seconds.get(other.identity, 0), other.seconds)
        flaws |= other.flaws
    return solve._replace(seconds=sum(seconds.values()), flaws=flaws)


def daily_streak(days: set[str], today: date) -> int:
    """Days in a row. Today's puzzles may still be waiting."""
    day = today if today.isoformat() in days else today - timedelta(days=1)
    streak = 0
    while day.isoformat() in days:
        streak += 1
        day -= timedelta(days=1)
    return streak


def undo_costs_the_point(mode: str) -> bool:
    """In Stacks, Undo would find any win by trial and error."""
    return mode == "stacks"


def points_for(leg: Leg) -> int:
    points = stars_of(leg) - 2 if leg.won else -1
    undone = Flaw.UNDONE & leg.flaws and undo_costs_the_point(leg.mode)
    return min(0, points) if undone else points


class Standing(NamedTuple):
    """A place on a Voyage."""

    rank: int
    points: int = 0
    """Those towards the next rank."""

    def after(self, gained: int) -> "Standing":
        total = (self.rank - 1) * POINTS_A_RANK + self.points + gained
        below, points = divmod(max(0, min(TOP_RANK * POINTS_A_RANK - 1, total)), POINTS_A_RANK)
        return Standing(below + 1, points)


def suggested_rank(stars: list[int]) -> int:
    return min(_HIGHEST_START, 1 + sum(map(bool, stars)) // _PUZZLES_A_RANK)


def course(first_rank: int, legs: list[Leg]) -> list[Standing]:
    """The start, and the standing after each leg."""
    return list(accumulate(map(points_for, legs), Standing.after, initial=Standing(first_rank)))


def still_missed(legs: list[Leg], misses: list[Miss], solves: list[Solved]) -> list[Miss]:
    """Those that have not been solved since with no hint, each once."""
    failed = [Miss(*leg[:4], leg.ended) for leg in legs if points_for(leg) < 0]
    mended = {solve.puzzle: solve.ended for solve in solves if stars_of(solve) > 1}
    latest = {
        solve_name(m.rank, m.seed): m for m in sorted([*failed, *misses], key=lambda m: m.ended)
    }
    return [miss for name, miss in latest.items() if mended.get(name, 0) <= miss.ended]


def solve_name(rank: int, seed: str) -> str:
    return f"{Rank(rank).code}-{seed}"


def met_before(spec: ModeSpec, save: Save, others: Iterable[OtherLine]) -> bool:
    """Whether another line of play with this seed, in any copy, has shown the player this game."""
    hiding = {each.name for each in modes_of(spec.game) if each.hides and spec.hides}

    def shows_it(other: OtherLine) -> bool:
        # What a seed hides is much the same in every set-up, and in Classic and Sonar.
        alike = other.mode in hiding or (other.mode, other.setup) == (save.mode, save.setup)
        # A puzzle hides nothing, so to have been dealt it is to have seen it.
        seen = other.moves or other.settled or other.flaws or (other.older and not spec.hides)
        return bool(alike and seen)

    return any(map(shows_it, others))

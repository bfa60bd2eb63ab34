"""Stars, streaks and what makes a game new, as pure functions of stored facts."""

from collections.abc import Iterable
from datetime import date, timedelta

from game.catalog import ModeSpec, modes_of
from game.spec import Flaw
from game.storage.changes import Save, Solved
from game.storage.queries import OtherLine


def stars_of(solve: Solved) -> int:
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

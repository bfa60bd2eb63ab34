"""Stars, streaks and what makes a game new, as pure functions of stored facts."""

from collections.abc import Iterable
from datetime import date, timedelta

from game.catalog import ModeSpec, modes_of
from game.spec import Flaw
from game.storage.changes import Save, Solved
from game.storage.queries import DailyResult, OtherLine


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


def days_kept(results: Iterable[DailyResult]) -> set[str]:
    """The days on which a puzzle of that day was won at the first try, without help."""
    return {
        each.day for each in results if each.won and not (each.helped or each.repeated or each.late)
    }


def daily_streak(days: set[str], today: date) -> int:
    """Days in a row. Today's puzzles may still be waiting."""
    day = today if today.isoformat() in days else today - timedelta(days=1)
    streak = 0
    while day.isoformat() in days:
        streak += 1
        day -= timedelta(days=1)
    return streak


def met_before(spec: ModeSpec, save: Save, others: Iterable[OtherLine]) -> bool:
    """Whether any of the other lines of play with this seed has shown the player this game."""
    hiding = {each.name for each in modes_of(spec.game) if each.hides and spec.hides}

    def shows_it(other: OtherLine) -> bool:
        # What a seed hides is much the same in every set-up, and in Classic and Sonar.
        alike = other.mode in hiding or (other.mode, other.setup) == (save.mode, save.setup)
        played = (other.moves and other.older) or other.settled or other.flaws
        return bool(alike and played and other.identity != save.identity)

    return any(map(shows_it, others))

"""Where the player stands: stored facts, read and scored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple, cast

from game import clock
from game.catalog import Best, ModeSpec
from game.progress import queries, scoring, streaks, tally
from game.progress.estimate import Estimate, Standing
from game.progress.facts import Cost, Met, Ranked, Rated, Solved
from game.progress.lines import Line
from game.progress.statistics import MEASURES
from game.state import Status

_BARS = 4
_LONGEST_COURSE = 100
_RESULTS_THAT_WEIGH = 200
"""Older ones have all but faded from the estimate, so a long history costs no more to read."""


def stars(db: Connection, spec: ModeSpec) -> list[int]:
    """For each numbered puzzle, in order."""
    best = queries.numbered_stars(db, spec)
    return [best.get(number, 0) for number in range(1, spec.puzzles + 1)]


def day_stars(db: Connection, spec: ModeSpec, day: str) -> int | None:
    """None while the puzzle is open, and 0 once its solution has been shown."""
    solve = tally.daily_end(db, spec.key, day)
    return solve.stars if solve else None


def days_played(db: Connection, spec: ModeSpec) -> dict[str, int]:
    """The stars of each daily that is over."""
    return {end.name: end.stars for end in tally.daily_ends(db, spec.key)}


def streak_days(db: Connection, since: date = date.min) -> set[str]:
    return streaks.days_from(db, since)


def streak(db: Connection) -> int:
    return streaks.current(db, clock.today())


def longest_streak(db: Connection) -> int:
    return streaks.longest(db, clock.today())


def _estimates(db: Connection, spec: ModeSpec) -> list[Estimate]:
    """Before the results that weigh, and after each of them."""
    rated = queries.latest_ratings(db, spec, _RESULTS_THAT_WEIGH)[::-1]
    since = rated[0][0] if len(rated) == _RESULTS_THAT_WEIGH else 0
    ranked = queries.first(db, Ranked, "mode = :mode AND serial >= :at", mode=spec.key, at=since)
    estimates = [Estimate(hardest=queries.hardest_aced(db, spec, before=since))]
    for serial, difficulty, aced in rated:
        if ranked and ranked.serial < serial:
            estimates.append(estimates[-1].near(ranked.rank))
            ranked = None
        estimates.append(estimates[-1].after(difficulty, aced=aced))
    if ranked:
        estimates.append(estimates[-1].near(ranked.rank))
    return estimates


def estimate(db: Connection, spec: ModeSpec) -> Estimate:
    return _estimates(db, spec)[-1]


def standing(db: Connection, spec: ModeSpec) -> Standing:
    return estimate(db, spec).standing


def course(db: Connection, spec: ModeSpec) -> list[Standing]:
    """The latest standings, oldest first. The last is the present one."""
    return [each.standing for each in _estimates(db, spec)[-_LONGEST_COURSE:]]


def rank_change(db: Connection, spec: ModeSpec, name: str) -> tuple[Standing, Standing] | None:
    """Before and after this puzzle, if it is the one that moved the rank last."""
    last = queries.first(db, Rated, "mode = :mode ORDER BY serial DESC, key DESC", mode=spec.key)
    if not last or last.name != name:
        return None
    before, after = _estimates(db, spec)[-2:]
    return before.standing, after.standing


def rules_met(db: Connection, spec: ModeSpec) -> list[str]:
    where = "mode = :mode AND rule = :rule"
    return [r for r in spec.twists if queries.first(db, Rated, where, mode=spec.key, rule=r)]


def histogram(solves: Iterable[Solved]) -> list[int]:
    """How many took one try, two, three, and more."""
    counts = Counter(min(_BARS, solve.tries) for solve in solves if solve.stars and solve.reaches)
    return [counts[tries] for tries in range(1, _BARS + 1)]


class Totals(NamedTuple):
    """Each puzzle counts once: with its best stars, and the tries and help of its first solve."""

    solved: int
    stars: int
    tries: list[int]
    hinted: int
    hardest: int
    """The greatest difficulty that earned three stars when first met."""


def totals(db: Connection, spec: ModeSpec) -> Totals:
    by_name: dict[str, list[Solved]] = defaultdict(list)
    for solve in [*queries.undated_solves(db, spec), *tally.daily_ends(db, spec.key)]:
        if solve.stars:
            by_name[solve.name].append(solve)
    firsts = [solves[0] for solves in by_name.values()]
    return Totals(
        len(by_name),
        sum(max(solve.stars for solve in solves) for solves in by_name.values()),
        histogram(firsts),
        sum(solve.hint > 0 for solve in firsts),
        queries.hardest_aced(db, spec),
    )


class IdeaRecord(NamedTuple):
    """In how many puzzles an idea was met, and in how many of them it cost something."""

    met: int
    costly: int
    tries: int
    hints: int


def ideas(db: Connection, spec: ModeSpec) -> dict[str, IdeaRecord]:
    puzzles: dict[str, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for met in queries.rows(db, Met, "mode = :mode", mode=spec.key):
        puzzles[met.idea][met.cost].add(met.name)

    def record(by_cost: dict[int, set[str]]) -> IdeaRecord:
        free, tries, hints = (by_cost[cost] for cost in Cost)
        return IdeaRecord(len(free | tries | hints), len(tries | hints), len(tries), len(hints))

    return {idea: record(by_cost) for idea, by_cost in puzzles.items()}


class Bests(NamedTuple):
    today: float | None
    ever: float | None


def bests(db: Connection, spec: ModeSpec) -> Bests:
    """Of a mode whose best is its highest score."""
    measure = MEASURES[cast(Best, spec.best)]
    midnight = int(datetime.combine(clock.today(), datetime.min.time()).timestamp() * 1e6)
    highest = islice(filter(measure.counts, queries.results_by_score(db, spec)), 1)
    return Bests(measure.best(queries.results_since(db, spec, midnight)), measure.best(highest))


class Place(NamedTuple):
    """Where the player was in a mode."""

    under_way: Line | None
    puzzle: int | None = None
    """The numbered one played last, until it is over; and then the next. None on the open sea."""


def place_in(db: Connection, spec: ModeSpec) -> Place:
    """On a voyage, neither the dailies nor a puzzle opened by its code move it."""
    if not spec.puzzles:
        last = queries.latest(db, spec)
        return Place(last if last and last.status == Status.PLAYING else None)
    last = queries.latest_on_the_voyage(db, spec)
    under_way = last if last and last.status == Status.PLAYING else None
    if last and (under_way or last.voyage):
        return Place(under_way, last.puzzle)
    return Place(None, next_puzzle(db, spec, last.puzzle - 1 if last and last.puzzle else 0))


def next_puzzle(db: Connection, spec: ModeSpec, after: int) -> int | None:
    """The first after this number that has been neither solved nor shown."""
    return scoring.next_puzzle(queries.numbered_stars(db, spec), spec.puzzles, after)


def is_newcomer(db: Connection, spec: ModeSpec) -> bool:
    """Whether the player has yet to play any of this mode's puzzles but the daily."""
    return not (queries.latest(db, spec) or queries.numbered_stars(db, spec))

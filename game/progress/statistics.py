"""Totals, streaks and bests, worked out from the stored results."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from game.catalog import Best
from game.language import grouped, later
from game.messages import duration
from game.progress.facts import Result


class Measure(NamedTuple):
    """What a personal best is."""

    title: str
    quantity: str
    of: Callable[[Result], float]
    text: Callable[[float], str]
    highest_wins: bool = False
    """A highest score counts even in a loss; a lowest time or miss count only in a win."""
    has_wins: bool = True
    """False where a game only ends, and is neither won nor lost."""

    def counts(self, result: Result) -> bool:
        return not (result.helped or result.repeated) and bool(result.won or self.highest_wins)

    def best(self, results: Iterable[Result]) -> float | None:
        values = map(self.of, filter(self.counts, results))
        return max(values, default=None) if self.highest_wins else min(values, default=None)

    def is_news(self, result: Result, earlier: Iterable[Result]) -> bool:
        """Whether a win beats every earlier result. A set-up's first win is no news."""
        if not ((result.won or not self.has_wins) and self.counts(result)):
            return False
        won_before = False
        for other in filter(self.counts, earlier):
            if self.best([result, other]) == self.of(other):
                return False
            won_before = won_before or bool(other.won) or not self.has_wins
        return won_before


MEASURES = {
    Best.HIGHEST_SCORE: Measure(
        later("Highest score"), later("Score"), lambda r: r.score, grouped, True
    ),
    Best.MOST_SOLVED: Measure(
        later("Most solved"), later("Solved"), lambda r: r.score, grouped, True, has_wins=False
    ),
    Best.MOST_SHIPPED: Measure(
        later("Most shipped"), later("Shipped"), lambda r: r.score, grouped, True, has_wins=False
    ),
    Best.FASTEST_WIN: Measure(later("Fastest win"), later("Time"), lambda r: r.seconds, duration),
    Best.FEWEST_MISSES: Measure(
        later("Fewest misses"), later("Misses"), lambda r: max(0, r.moves - (r.hits or 0)), grouped
    ),
}


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    longest_streak: int
    accuracy: float | None
    """The share of shots that hit, in games that have shots."""
    bests: dict[str, float]
    """By set-up, the most recently played first."""


def summarise(results: list[Result], measure: Measure) -> Statistics:
    runs = [(won, len(list(run))) for won, run in groupby(result.won for result in results)]
    streaks = [length for won, length in runs if won]
    shots = sum(result.moves for result in results if result.hits is not None)
    by_setup: dict[str, list[Result]] = {}
    for result in reversed(results):
        by_setup.setdefault(result.setup, []).append(result)
    bests = {setup: measure.best(each) for setup, each in by_setup.items()}
    return Statistics(
        played=len(results),
        won=sum(streaks),
        streak=streaks[-1] if results and results[-1].won else 0,
        longest_streak=max(streaks, default=0),
        accuracy=sum(result.hits or 0 for result in results) / shots if shots else None,
        bests={setup: best for setup, best in bests.items() if best is not None},
    )

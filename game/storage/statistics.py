"""Totals, streaks and bests, worked out from the stored results."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from game.messages import duration
from game.storage.store import Result


class Measure(NamedTuple):
    """What a personal best is in one mode."""

    title: str
    quantity: str
    of: Callable[[Result], float]
    text: Callable[[float], str]
    highest_wins: bool = False
    """A highest score counts even in a loss; a lowest time or miss count only in a win."""

    def best(self, results: Iterable[Result]) -> float | None:
        values = [self.of(r) for r in results if not r.helped and (r.won or self.highest_wins)]
        return max(values, default=None) if self.highest_wins else min(values, default=None)

    def beats(self, result: Result, earlier: Result) -> bool:
        return self.best([result, earlier]) != self.best([earlier])


_MISSES = Measure("Fewest misses", "Misses", lambda r: r.moves - (r.hits or 0), "{:,}".format)
MEASURES = {
    ("256", "classic"): Measure("Highest score", "Score", lambda r: r.score, "{:,}".format, True),
    ("256", "stacks"): Measure("Fastest win", "Time", lambda r: r.seconds, duration),
    ("battleship", "classic"): _MISSES,
    ("battleship", "sonar"): _MISSES,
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


def daily_streak(wins: set[str], today: date) -> int:
    """Days in a row with a win. Today's puzzle may still be waiting."""
    day = today if today.isoformat() in wins else today - timedelta(days=1)
    streak = 0
    while day.isoformat() in wins:
        streak += 1
        day -= timedelta(days=1)
    return streak

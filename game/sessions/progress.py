"""Where the player stands: stored facts, read and scored."""

from sqlite3 import Connection

from game.catalog import MODES, ModeSpec
from game.sessions import clock, scoring
from game.storage import queries


def stars(db: Connection, spec: ModeSpec) -> list[int]:
    return scoring.ladder_stars(queries.solves(db, spec), spec.puzzles)


def days_solved(db: Connection, spec: ModeSpec) -> set[str]:
    return {solve.puzzle for solve in queries.solves(db, spec) if not solve.puzzle.isdigit()}


def streak_days(db: Connection) -> set[str]:
    specs = (spec for spec in MODES if spec.daily)
    return scoring.days_kept(each for spec in specs for each in queries.daily_results(db, spec))


def streak(db: Connection) -> int:
    return scoring.daily_streak(streak_days(db), clock.today())


def puzzle_to_play(stars: list[int], latest: queries.Listing | None) -> int | None:
    """The one played last, until it is solved."""
    return scoring.next_puzzle(stars, latest.puzzle - 1 if latest and latest.puzzle else 0)

"""Where the player stands: stored facts, read and scored."""

from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import MODES, ModeSpec
from game.sessions import clock, scoring
from game.state import Status
from game.storage import queries
from game.storage.changes import Solved


def stars(db: Connection, spec: ModeSpec) -> list[int]:
    return scoring.ladder_stars(queries.solves(db, spec), spec.puzzles)


def days_solved(db: Connection, spec: ModeSpec) -> dict[str, Solved]:
    return scoring.first_solves(queries.solves(db, spec))


def dailies_solved(db: Connection) -> dict[ModeSpec, dict[str, Solved]]:
    return {spec: days_solved(db, spec) for spec in MODES if spec.daily}


def streak_days(db: Connection) -> set[str]:
    """Those with a daily that had a move on its own day, and has been solved."""
    solved = dailies_solved(db)
    return {day for spec in solved for day in queries.days_moved(db, spec) & solved[spec].keys()}


def streak(db: Connection) -> int:
    return scoring.daily_streak(streak_days(db), clock.today())


class Place(NamedTuple):
    """Where a mode's tile on the menu leads."""

    under_way: queries.Listing | None
    puzzle: int | None
    """The one played last, until it is solved; and then the next."""

    @property
    def current(self) -> int | None:
        return (self.under_way and self.under_way.puzzle) or self.puzzle


def place_in(db: Connection, spec: ModeSpec) -> Place:
    """The dailies have their own way in, so they never move it."""
    last, last_puzzle = queries.latest(db, spec), queries.latest(db, spec, numbered=True)
    after = last_puzzle.puzzle - 1 if last_puzzle and last_puzzle.puzzle else 0
    under_way = last if last and last.status == Status.PLAYING else None
    return Place(under_way, scoring.next_puzzle(stars(db, spec), after))

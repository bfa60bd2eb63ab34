"""Where the player stands: stored facts, read and scored."""

from datetime import datetime
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple, cast

from game.catalog import MODES, Best, ModeSpec
from game.sessions import clock, scoring
from game.sessions.statistics import MEASURES
from game.state import Status
from game.storage import queries
from game.storage.changes import Miss, Solved


def stars(db: Connection, spec: ModeSpec) -> list[int]:
    return scoring.ladder_stars(queries.solves(db, spec), spec.puzzles)


def days_solved(db: Connection, spec: ModeSpec) -> dict[str, Solved]:
    return scoring.first_solves(queries.solves(db, spec))


def dailies_solved(db: Connection) -> dict[ModeSpec, dict[str, Solved]]:
    return {spec: days_solved(db, spec) for spec in MODES if spec.ranked}


def streak_days(db: Connection) -> set[str]:
    """Those with a daily that had a move on its own day, and has been solved."""
    solved = dailies_solved(db)
    return {day for spec in solved for day in queries.days_moved(db, spec) & solved[spec].keys()}


def streak(db: Connection) -> int:
    return scoring.daily_streak(streak_days(db), clock.today())


def course(db: Connection, spec: ModeSpec) -> list[scoring.Standing]:
    """A Voyage's first puzzle fixes its start for good, as soon as it is opened."""
    if legs := queries.legs(db, spec):
        return scoring.course(legs[0].rank, legs)
    opened = queries.leg_in_play(db, spec)
    return scoring.course(opened[0] if opened else scoring.suggested_rank(stars(db, spec)), [])


def unfinished_business(db: Connection) -> list[Miss]:
    """Of both modes, the newest first."""
    missed = (
        scoring.still_missed(
            queries.legs(db, spec), queries.misses(db, spec), queries.solves(db, spec, ranked=True)
        )
        for spec in MODES
        if spec.ranked
    )
    return sorted(chain(*missed), key=lambda miss: -miss.ended)


class Bests(NamedTuple):
    today: float | None
    ever: float | None


def bests(db: Connection, spec: ModeSpec) -> Bests:
    measure = MEASURES[cast(Best, spec.best)]
    midnight = int(datetime.combine(clock.today(), datetime.min.time()).timestamp() * 1e9)
    return Bests(*(measure.best(queries.results_since(db, spec, at)) for at in (midnight, 0)))


class Place(NamedTuple):
    """Where a mode's tile on the menu leads."""

    under_way: queries.Listing | None
    puzzle: int | None
    """The one played last, until it is solved; and then the next."""
    voyage_rank: int | None = None
    """Set where it leads to the Voyage: that was played last, or the ladder is done."""

    @property
    def current(self) -> int | None:
        return (self.under_way and self.under_way.puzzle) or self.puzzle


def place_in(db: Connection, spec: ModeSpec) -> Place:
    """The dailies have their own way in, so they never move it."""
    last, last_puzzle = queries.latest(db, spec), queries.latest(db, spec, numbered=True)
    after = last_puzzle.puzzle - 1 if last_puzzle and last_puzzle.puzzle else 0
    under_way = last if last and last.status == Status.PLAYING else None
    puzzle, legs = scoring.next_puzzle(stars(db, spec), after), queries.legs(db, spec)
    if under_way:
        at_sea = under_way.voyage
    else:
        at_sea = not puzzle or bool(
            legs and legs[-1].ended > (last_puzzle.updated if last_puzzle else 0)
        )
    return Place(under_way, puzzle, course(db, spec)[-1].rank if spec.ranked and at_sea else None)

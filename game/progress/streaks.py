"""The streak. Its days are kept as unbroken runs, so a day that arrives touches at most two."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import chain
from sqlite3 import Connection
from typing import NamedTuple

from game.progress.columns import select, sound
from game.progress.facts import Day, Moved, Solved

_DAYS_THAT_EARN_A_PARDON = 6
_COUNTS = f"""SELECT 1 FROM {sound(Moved)} JOIN {sound(Solved)} USING (mode, daily)
    WHERE daily = ? AND stars"""


class Streak(NamedTuple):
    """Days in a row, each with a solved daily that had a move no later than on that day."""

    since: Day
    until: Day

    @property
    def days(self) -> range:
        """As ordinals."""
        return range(_ordinal(self.since), _ordinal(self.until) + 1)


def note_day(db: Connection, day: str) -> None:
    """Join it to its neighbours if it counts. A day that has counted always will."""
    if not db.execute(_COUNTS, (day,)).fetchone():
        return
    since = until = day
    eve = date.fromisoformat(day) - timedelta(1)
    query = f"{select(Streak)} WHERE until >= ? ORDER BY until LIMIT 2"
    for run in map(Streak._make, db.execute(query, (str(eve),)).fetchall()):
        if run.days.start <= _ordinal(day) + 1:
            since, until = min(since, run.since), max(until, run.until)
            db.execute("DELETE FROM Streak WHERE until = ?", (run.until,))
    db.execute("INSERT INTO Streak VALUES (?, ?)", (since, until))


def days_from(db: Connection, first: date) -> set[str]:
    runs = map(Streak._make, db.execute(f"{select(Streak)} WHERE until >= ?", (str(first),)))
    days = (range(max(run.days.start, first.toordinal()), run.days.stop) for run in runs)
    return {str(date.fromordinal(day)) for day in chain(*days)}


def current(db: Connection, today: date) -> int:
    """Today's puzzles may still be waiting."""
    length, after = 0, today.toordinal()
    for run in _runs_back_from(db, today):
        if not _goes_on(run, after):
            break
        length, after = length + len(run), run.start
    return length


def longest(db: Connection, today: date) -> int:
    most = length = after = 0
    for run in _runs_back_from(db, today):
        length, after = len(run) + length * _goes_on(run, after), run.start
        most = max(most, length)
    return most


def _runs_back_from(db: Connection, today: date) -> Iterator[range]:
    query = f"{select(Streak)} WHERE +since <= ? ORDER BY until DESC"
    for run in map(Streak._make, db.execute(query, (str(today),))):
        yield range(run.days.start, min(run.days.stop, today.toordinal() + 1))


def _goes_on(run: range, day: int) -> bool:
    """Whether its streak reaches that day. One missed day is forgiven after six solved ones."""
    return day - run.stop <= (len(run) >= _DAYS_THAT_EARN_A_PARDON)


def _ordinal(day: str) -> int:
    return date.fromisoformat(day).toordinal()

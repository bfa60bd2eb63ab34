"""The set of facts in a database. `add` is the only way in: for a move, a tab or a backup alike.

Each kind has a table. A row's `arrival` counts up across them all, and is the cursor of `since`.
"""

import heapq
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import itemgetter
from sqlite3 import Connection

from game import clock
from game.progress import lines, streaks
from game.progress.columns import definitions, select, sound
from game.progress.facts import (
    LAST_MOMENT,
    Fact,
    Moved,
    Opening,
    Result,
    Save,
    Solved,
    Withdrawal,
)
from game.progress.spelling import KINDS, compact, spelled

_WORKED_OUT = (lines.Line, streaks.Streak)
TABLES = {*KINDS, *(row.__name__ for row in _WORKED_OUT), "ledger", "set_aside"}
_INDEXES = (
    "Save (identity)",
    "Withdrawal (identity)",
    "Result (identity)",
    "Result (mode, serial)",
    "Result (mode, setup)",
    "Result (mode, score)",
    "Result (mode, ended)",
    "Solved (mode, puzzle, stars) WHERE puzzle IS NOT NULL",
    "Solved (mode, name)",
    "Solved (daily) WHERE daily IS NOT NULL",
    "Moved (daily)",
    "Try (mode, name)",
    "Hinted (mode, name)",
    "Rated (mode, serial)",
    "Rated (mode, rule)",
    "Rated (mode, difficulty, serial) WHERE aced",
    "Miss (mode, serial)",
    "Line (identity)",
    "Line (seed) WHERE seed IS NOT NULL",
    "Line (mode, status, serial)",
    "Line (mode, status, serial) WHERE daily IS NULL",
    "Line (mode, status, serial) WHERE puzzle IS NOT NULL",
    "Line (mode, status, serial) WHERE voyage",
    "Streak (until)",
)
_GAMES_AT_ONCE = 100
_LAST_ARRIVAL = "SELECT max({})".format(
    ", ".join(f"(SELECT coalesce(max(arrival), 0) FROM {name})" for name in (*KINDS, "set_aside"))
)

_INSERT = {
    kind: f"INSERT OR IGNORE INTO {name} VALUES (?, ?{', ?' * len(kind._fields)})"
    for name, kind in KINDS.items()
}


def create(db: Connection) -> None:
    for name, kind in KINDS.items():
        columns = f"arrival INTEGER PRIMARY KEY, key TEXT UNIQUE, {definitions(kind)}"
        db.execute(f"CREATE TABLE {name} ({columns})")
    for row in _WORKED_OUT:
        db.execute(f"CREATE TABLE {row.__name__} ({definitions(row)})")
    for number, index in enumerate(_INDEXES):
        db.execute(f"CREATE INDEX index_{number} ON {index}")
    db.execute("CREATE TABLE set_aside (arrival INTEGER, json TEXT)")
    db.execute("CREATE TABLE ledger AS SELECT 0 AS serial")


def key_of(kind: type, key: object) -> str:
    """A fact's name, which is the same on every device."""
    return compact([kind.__name__, key])


def outranks(fact: Fact, rival: Fact) -> bool:
    """The one rule for two facts with one key. It is a total order, so every copy agrees."""
    if fact.precedence != rival.precedence:
        return fact.precedence > rival.precedence
    return fact != rival and spelled(fact) > spelled(rival)


def cursor(db: Connection) -> int:
    return int(db.execute(_LAST_ARRIVAL).fetchone()[0])


def stamped(db: Connection, facts: Iterable[Fact]) -> list[Fact]:
    """Those that are new come after all that is known here, whatever the clock says."""
    first = max(clock.moment(), _latest_serial(db) + 1)
    return [
        fact if fact.serial else fact._replace(serial=serial)
        for serial, fact in enumerate(facts, first)
    ]


def add(db: Connection, facts: Iterable[Fact]) -> int:
    """Join these to the set, within the caller's transaction. Returns how many were news."""
    before = arrivals = cursor(db)
    latest = _latest_serial(db)
    games: set[str] = set()
    days: set[str] = set()
    for fact in facts:
        kind = type(fact)
        key = key_of(kind, fact.key)
        row, changed = (arrivals + 1, key, *fact), [fact]
        if not db.execute(_INSERT[kind], row).rowcount:
            found = db.execute(f"{select(kind)} WHERE key = ?", (key,))
            held: list[Fact] = [kind._make(each) for each in found]
            if held and not outranks(fact, held[0]):
                continue
            db.execute(f"DELETE FROM {kind.__name__} WHERE key = ?", (key,))
            db.execute(_INSERT[kind], row)
            changed += held
        arrivals, latest = arrivals + 1, max(latest, fact.serial)
        for each in changed:
            if isinstance(each, (Save, Withdrawal, Result)):
                games.add(each.identity)
            elif isinstance(each, (Solved, Moved)) and each.daily:
                days.add(each.daily)
    if arrivals > before:
        db.execute("UPDATE ledger SET serial = ?", (latest,))
    unlisted = iter(games)
    while some := list(islice(unlisted, _GAMES_AT_ONCE)):
        lines.list_anew(db, some)
    for day in days:
        streaks.note_day(db, day)
    return arrivals - before


def since(db: Connection, arrival: int = 0) -> Iterator[Fact]:
    """The facts that stand, and came after this cursor, in the order in which they came."""
    return map(itemgetter(1), arrivals_since(db, arrival))


def arrivals_since(db: Connection, arrival: int) -> Iterator[tuple[int, Fact]]:
    """As `since`, with each one's own cursor."""

    def of_kind(kind: type[Fact]) -> Iterator[tuple[int, Fact]]:
        query = f"""SELECT arrival, {", ".join(kind._fields)} FROM {sound(kind)}
            WHERE arrival > ? ORDER BY arrival"""
        return ((row[0], kind._make(row[1:])) for row in db.execute(query, (arrival,)))

    return heapq.merge(*map(of_kind, KINDS.values()), key=itemgetter(0))


def set_aside(db: Connection, save: Save, opening: Opening) -> None:
    """A save that will not open leaves the set, so that a sound copy can take its place."""
    db.execute("INSERT INTO set_aside VALUES (?, ?)", (cursor(db), spelled(save)))
    db.execute("DELETE FROM Save WHERE key = ?", (key_of(Save, save.key),))
    if not lines.list_anew(db, [save.identity]):
        db.execute("INSERT INTO set_aside VALUES (?, ?)", (cursor(db), spelled(opening)))
        db.execute("DELETE FROM Opening WHERE key = ?", (key_of(Opening, opening.key),))


def has_set_aside(db: Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM set_aside").fetchone())


def _latest_serial(db: Connection) -> int:
    """One that leaves no room after it is not to be believed."""
    query = "SELECT total(serial) FROM ledger WHERE serial BETWEEN 0 AND ?"
    return int(db.execute(query, (LAST_MOMENT - 10**12,)).fetchone()[0])

"""Saved games, results and options, as queries on the database."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.codec import Heading
from game.storage.database import Database


class Slot(NamedTuple):
    """Where a game is saved, and when this copy of the program last saw it there."""

    id: int
    updated: int


class Save(NamedTuple):
    """A game as it is stored. `opening` and `progress` together are its record."""

    heading: Heading
    status: str
    moves: int
    seconds: float
    settled: bool
    """Whether an ending no longer counts: there was one already, or the game was imported."""
    opening: str
    progress: str


class Listing(NamedTuple):
    """A saved game's line in a list."""

    id: int
    game: str
    mode: str
    setup: str
    daily: str | None
    status: str
    moves: int
    updated: int
    """Nanoseconds since the epoch."""


class Result(NamedTuple):
    """A game's first ending."""

    setup: str
    won: bool
    helped: bool
    seconds: float
    score: int
    moves: int
    hits: int | None


_LISTING = f"SELECT {', '.join(Listing._fields)} FROM games"
_RESULT = f"SELECT {', '.join(Result._fields)} FROM results"


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._database = Database(folder)

    def close(self) -> None:
        self._database.close()

    def take_notices(self) -> list[str]:
        """The problems that the player has not been told about yet."""
        notices, self._database.notices = self._database.notices, []
        return notices

    def save(self, slot: Slot | None, save: Save, result: Result | None = None) -> Slot | None:
        """Store a game, with its result if it has just ended. None means that it failed."""

        def write(db: sqlite3.Connection) -> Slot:
            saved = (slot and _update(db, slot, save)) or _insert(db, save)
            if result:
                db.execute(
                    "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (*saved, *save.heading, *result[1:]),
                )
            return saved

        return self._database.run(write)

    def load(self, game_id: int) -> tuple[Slot, Save] | None:
        rows = self._rows(
            """SELECT game, mode, setup, daily, updated, status, moves, seconds, settled,
                coalesce(openings.json, ''), coalesce(progress.json, '')
            FROM games LEFT JOIN openings USING (id) LEFT JOIN progress USING (id) WHERE id = ?""",
            game_id,
        )
        return next(((Slot(game_id, r[4]), Save(Heading(*r[:4]), *r[5:])) for r in rows), None)

    def set_aside(self, game_id: int) -> None:
        """Keep a damaged save, but out of every list."""
        self._rows("UPDATE games SET status = 'damaged' WHERE id = ?", game_id)

    def latest_unfinished(self, game: str | None = None) -> Listing | None:
        where = "status = 'playing' AND +game = coalesce(?, game) ORDER BY updated DESC LIMIT 1"
        return next(iter(self._listings(where, game)), None)

    def daily(self, day: str) -> Listing | None:
        where = "daily = ? AND status != 'damaged' ORDER BY id LIMIT 1"
        return next(iter(self._listings(where, day)), None)

    def listings(self, game: str, mode: str, offset: int, count: int) -> list[Listing]:
        """A page of one mode's games: the unfinished first, and then the newest first."""
        where = """game = ? AND mode = ? AND status != 'damaged'
            ORDER BY status != 'playing', updated DESC LIMIT ? OFFSET ?"""
        return self._listings(where, game, mode, count, offset)

    def count(self, game: str, mode: str) -> int:
        where = "game = ? AND mode = ? AND status != 'damaged'"
        return sum(
            n for (n,) in self._rows(f"SELECT count(*) FROM games WHERE {where}", game, mode)
        )

    def last_played(self) -> tuple[str, str] | None:
        """The game and mode of the newest save."""
        return next(((s.game, s.mode) for s in self._listings("1 ORDER BY id DESC LIMIT 1")), None)

    def results(self, game: str, mode: str) -> list[Result]:
        """Oldest first."""
        rows = self._rows(f"{_RESULT} WHERE game = ? AND mode = ? ORDER BY id", game, mode)
        return list(map(Result._make, rows))

    def all_results(self, heading: Heading, test: Callable[[Result], bool]) -> bool:
        """Whether every result of one set-up passes. Reading stops at the first that does not."""

        def read(db: sqlite3.Connection) -> bool:
            query = f"{_RESULT} WHERE game = ? AND mode = ? AND setup = ?"
            with closing(db.execute(query, heading[:3])) as rows:
                return all(test(Result._make(row)) for row in rows)

        return bool(self._database.run(read))

    def daily_wins(self) -> set[str]:
        """The days whose puzzle was won at the first ending, without help."""
        first = "SELECT min(id) FROM results WHERE daily IS NOT NULL GROUP BY daily"
        rows = self._rows(f"SELECT daily FROM results WHERE id IN ({first}) AND won AND NOT helped")
        return {day for (day,) in rows}

    def options(self) -> dict[str, str]:
        return dict(self._rows("SELECT name, value FROM options"))

    def set_option(self, name: str, value: str) -> None:
        self._rows("INSERT OR REPLACE INTO options VALUES (?, ?)", name, value)

    def _listings(self, where: str, *values: object) -> list[Listing]:
        return list(map(Listing._make, self._rows(f"{_LISTING} WHERE {where}", *values)))

    def _rows(self, sql: str, *values: object) -> list[Any]:
        return self._database.run(lambda db: db.execute(sql, values).fetchall()) or []


def _update(db: sqlite3.Connection, slot: Slot, save: Save) -> Slot | None:
    """None where play must go on in a new row, so that both lines stay.

    That is when another copy has played this game since, or when the row holds its first ending.
    """
    now = max(time.time_ns(), slot.updated + 1)
    changed = db.execute(
        """UPDATE games SET status = ?, moves = ?, seconds = ?, settled = ?, updated = ?
        WHERE id = ? AND updated = ?
        AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id)""",
        (save.status, save.moves, save.seconds, save.settled, now, *slot),
    )
    if not changed.rowcount:
        return None
    db.execute("UPDATE progress SET json = ? WHERE id = ?", (save.progress, slot.id))
    return Slot(slot.id, now)


def _insert(db: sqlite3.Connection, save: Save) -> Slot:
    now = time.time_ns()
    db.execute(
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*save.heading, save.status, save.moves, save.seconds, save.settled, now),
    )
    (game_id,) = db.execute("SELECT last_insert_rowid()").fetchone()
    db.execute("INSERT INTO openings VALUES (?, ?)", (game_id, save.opening))
    db.execute("INSERT INTO progress VALUES (?, ?)", (game_id, save.progress))
    return Slot(game_id, now)

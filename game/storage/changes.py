"""Everything that is written to the database. A change is plain data, so that it can wait."""

import sqlite3
from typing import NamedTuple, TypeAlias

from game.spec import Flaw


class Save(NamedTuple):
    """A game as it stands. `opening` and `progress` together are its record."""

    identity: str
    """The game itself. Its help and its one result hold in every copy and line of play."""
    writer: str
    revision: int
    """This sitting, and how many saves it has made."""
    origin_writer: str | None
    origin_revision: int
    """The same of the save that it was resumed from."""
    game: str
    mode: str
    setup: str
    seed: str | None
    daily: str | None
    puzzle: int | None
    status: str
    moves: int
    seconds: float
    settled: bool
    """Whether an ending no longer counts: there was one already, or the game was imported."""
    imported: bool
    updated: int
    flaws: int
    opening: str
    progress: str
    voyage: bool = False

    @property
    def key(self) -> tuple[str, str]:
        # A save with a new flaw must wait behind the stars that were won without it.
        return "save", f"{self.writer} {self.flaws}"

    def apply(self, db: sqlite3.Connection) -> None:
        values = self._asdict() | {"id": self.own_row(db)}
        if values["id"] is None:
            values["id"] = db.execute(_NEW_LINE, values).lastrowid
            db.execute("INSERT OR REPLACE INTO openings VALUES (:id, :opening)", values)
        if db.execute(_UPDATE_LINE, values).rowcount:
            db.execute("INSERT OR REPLACE INTO progress VALUES (:id, :progress)", values)
        if self.flaws:
            db.execute(_ADD_FLAWS, values)

    def own_row(self, db: sqlite3.Connection) -> int | None:
        """None where play must go on in a new row, so that both lines stay.

        That is when another copy has played this game since, or the row holds its first ending.
        """
        query = """SELECT id FROM games WHERE writer = :writer OR (
            writer = :origin_writer AND revision = :origin_revision
            AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id))"""
        return next((row_id for (row_id,) in db.execute(query, self._asdict())), None)


# A line is named after the sitting that began it, which may have to begin a second.
_NEW_LINE = """INSERT INTO games (identity, line, game, mode, setup, seed, daily, puzzle, status,
    moves, seconds, settled, imported, updated, voyage) VALUES (:identity,
    coalesce((SELECT :writer || '-' || :revision FROM games WHERE line = :writer), :writer),
    :game, :mode, :setup, :seed, :daily, :puzzle, :status, :moves, :seconds, :settled, :imported,
    :updated, :voyage)"""
_UPDATE_LINE = """UPDATE games SET writer = :writer, revision = :revision, status = :status,
    daily = :daily,
    moves = :moves, seconds = :seconds, settled = :settled, updated = :updated,
    serial = 1 + coalesce((SELECT max(serial) FROM games WHERE serial < 1e15
        AND typeof(serial) = 'integer' AND serial > 0), 0)
    WHERE id = :id AND (writer IS NOT :writer OR revision < :revision)"""
_ADD_FLAWS = """INSERT INTO flaws VALUES (:identity, :flaws)
    ON CONFLICT (identity) DO UPDATE SET flaws = flaws | excluded.flaws"""


class SpendTime(NamedTuple):
    """More time on a save's clock. With no move made, there is no new line to keep."""

    writer: str
    seconds: float

    @property
    def key(self) -> tuple[str, str]:
        return "time", self.writer

    def apply(self, db: sqlite3.Connection) -> None:
        query = "UPDATE games SET seconds = max(seconds, :seconds) WHERE writer = :writer"
        db.execute(query, self._asdict())


class Ending(NamedTuple):
    """The result of the save that `writer` made last. A game's first one alone is kept."""

    writer: str
    won: bool
    score: int
    hits: int | None
    late: bool
    """Whether it is a daily puzzle that ended on another day."""
    repeated: bool = False
    """Whether the player had met this game before."""

    @property
    def key(self) -> tuple[str, str]:
        return "ending", self.writer

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            """INSERT OR IGNORE INTO results (game_id, identity, ended, game, mode, setup, daily,
                won, seconds, score, moves, hits, late, helped, repeated)
            SELECT id, identity, updated, game, mode, setup, daily,
                :won, seconds, :score, moves, :hits, :late,
                EXISTS (SELECT 1 FROM flaws WHERE identity = this.identity AND flaws & :helped),
                :repeated
            FROM games AS this WHERE writer = :writer""",
            self._asdict() | {"helped": int(Flaw.HELPED)},
        )


class Solved(NamedTuple):
    """A win of a puzzle that gives stars, with what they are worked out from."""

    identity: str
    game: str
    mode: str
    puzzle: str
    """A ladder's number, a day's date, or a rank and a seed as in a code."""
    at_par: bool
    flaws: int = 0
    moves: int = 0
    seconds: float = 0.0
    ended: int = 0
    par: int | None = None

    @property
    def key(self) -> tuple[str, str]:
        return "solved", f"{self.identity} {self.at_par} {self.flaws} {self.ended}"

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute(
            """INSERT OR IGNORE INTO solves VALUES (:identity, :game, :mode, :puzzle, :at_par,
                :flaws | coalesce((SELECT flaws FROM flaws WHERE identity = :identity), 0),
                :moves, :seconds, :ended, :par)""",
            self._asdict(),
        )


class Leg(NamedTuple):
    """How a puzzle of a Voyage came out. Each copy and device may add one; the earliest counts."""

    game: str
    mode: str
    rank: int
    seed: str
    won: bool
    at_par: bool
    flaws: int
    ended: int

    @property
    def key(self) -> tuple[str, str]:
        return "leg", f"{self.seed} {self.ended}"

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("INSERT OR IGNORE INTO legs VALUES (?, ?, ?, ?, ?, ?, ?, ?)", self)


class Miss(NamedTuple):
    """A puzzle that was missed in a Squall."""

    game: str
    mode: str
    rank: int
    seed: str
    ended: int

    @property
    def key(self) -> tuple[str, str]:
        return "miss", f"{self.seed} {self.ended}"

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("INSERT OR IGNORE INTO misses VALUES (?, ?, ?, ?, ?)", self)


class MovedOnTheDay(NamedTuple):
    """A daily puzzle has had a move on its own day."""

    game: str
    mode: str
    day: str

    @property
    def key(self) -> tuple[str, str]:
        return "moved", " ".join(self)

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("INSERT OR IGNORE INTO moved_days VALUES (?, ?, ?)", self)


class Shelve(NamedTuple):
    """Keeps a save, but out of every list."""

    line: str
    status: str

    @property
    def key(self) -> tuple[str, str]:
        return "shelve", self.line

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("UPDATE games SET status = :status WHERE line = :line", self._asdict())


class Withdraw(NamedTuple):
    """Shelves a sitting's unfinished save, unless another copy has played on from it."""

    writer: str
    revision: int

    @property
    def key(self) -> tuple[str, str]:
        return "withdraw", self.writer

    def apply(self, db: sqlite3.Connection) -> None:
        query = "UPDATE games SET status = 'withdrawn' WHERE writer = ? AND revision <= ?"
        db.execute(query, self)


TICKET = "room."
"""Begins the name of an option that holds a seat's token."""


class SetOption(NamedTuple):
    name: str
    value: str

    @property
    def key(self) -> tuple[str, str]:
        return "option", self.name

    def apply(self, db: sqlite3.Connection) -> None:
        db.execute("INSERT OR REPLACE INTO options VALUES (:name, :value)", self._asdict())


Change: TypeAlias = (
    Save | SpendTime | Ending | Solved | Leg | Miss | MovedOnTheDay | Shelve | Withdraw | SetOption
)
"""One that is still waiting is replaced by a later one with the same `key`."""

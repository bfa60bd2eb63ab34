"""The rooms on disk, a row for each."""

import json
import sqlite3
from collections.abc import Iterable
from concurrent.futures import Future
from time import time

from scenes.server.database_file import FileKind
from scenes.server.disk import Disk
from scenes.server.log import log

_MIGRATIONS = (
    """
    CREATE TABLE rooms (
        name TEXT PRIMARY KEY,
        maker TEXT NOT NULL,
        expires REAL NOT NULL,
        finished INTEGER NOT NULL,
        saved TEXT NOT NULL
    );
    CREATE INDEX rooms_by_maker ON rooms (maker);
    CREATE TABLE clock (ms INTEGER NOT NULL);
    INSERT INTO clock VALUES (0);
    """,
    # `clock_ms` is the race clock at a room's last change, or null unless its race is running.
    """
    ALTER TABLE rooms ADD COLUMN changed REAL NOT NULL DEFAULT 0;
    ALTER TABLE rooms ADD COLUMN clock_ms INTEGER;
    UPDATE rooms
    SET clock_ms = coalesce((SELECT ms FROM clock), json_extract(saved, '$.starts_at_ms'))
    WHERE NOT finished AND json_valid(saved) AND json_array_length(saved, '$.runs');
    """,
)

# A maker's unfinished rooms take the first places, and the latest of each kind comes first.
_LEAST_NEEDED = """
SELECT name FROM (
    SELECT name, expires, finished,
        row_number() OVER (PARTITION BY maker ORDER BY finished, expires DESC) AS place
    FROM rooms
)
WHERE (finished OR place > ?) AND name NOT IN (SELECT value FROM json_each(?))
ORDER BY place DESC, expires LIMIT ?
"""


def _wind_clock(file: sqlite3.Connection) -> None:
    """A race may have changed since the clock was last saved."""
    (latest,) = file.execute("SELECT coalesce(max(clock_ms), 0) FROM rooms").fetchone()
    if not file.execute("SELECT ms FROM clock").fetchall():
        log.warning("the race clock was missing, and has been set by the races' last moves")
        file.execute("INSERT INTO clock VALUES (0)")
    file.execute("UPDATE clock SET ms = ? WHERE ms < ?", (latest, latest))


FILE = FileKind("rooms.db", _MIGRATIONS, checked=True, at_start=_wind_clock)


class RoomDatabase:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    async def load(self, name: str) -> str | None:
        query = "SELECT saved FROM rooms WHERE name = ? AND expires > ?"
        rows = await self._disk.read(query, name, time())
        return rows[0][0] if rows else None

    async def add(self, name: str, maker: str, saved: str, life_seconds: float) -> None:
        """It replaces a room of that name which has expired."""
        statement = "REPLACE INTO rooms VALUES (?, ?, ?, FALSE, ?, ?, NULL)"
        await self._disk.write(statement, name, maker, time() + life_seconds, saved, time())

    def store(
        self, name: str, saved: str, life_seconds: float, *, finished: bool, clock_ms: int | None
    ) -> Future[None]:
        """`clock_ms` is the time of this change, in a room that is being timed."""
        return self._disk.start_writing(
            "UPDATE rooms SET saved = ?, changed = ?, expires = ?, finished = ?, clock_ms = ? "
            "WHERE name = ?",
            *(saved, time(), time() + life_seconds, finished, clock_ms, name),
        )

    async def running_races(self) -> list[str]:
        rows = await self._disk.read("SELECT name FROM rooms WHERE clock_ms IS NOT NULL")
        return [name for (name,) in rows]

    async def count(self) -> int:
        return int((await self._disk.read("SELECT count(*) FROM rooms"))[0][0])

    async def count_unfinished(self, maker: str, changed_within_seconds: float) -> int:
        rows = await self._disk.read(
            "SELECT count(*) FROM rooms "
            "WHERE maker = ? AND NOT finished AND expires > ? AND changed > ?",
            *(maker, time(), time() - changed_within_seconds),
        )
        return int(rows[0][0])

    async def least_needed(
        self, most: int, kept_per_maker: int, but_not: Iterable[str]
    ) -> list[str]:
        """Finished rooms, and those past what a maker may keep. The busiest makers' come first."""
        rows = await self._disk.read(_LEAST_NEEDED, kept_per_maker, json.dumps([*but_not]), most)
        return [name for (name,) in rows]

    async def remove(self, name: str) -> None:
        await self._disk.write("DELETE FROM rooms WHERE name = ?", name)

    async def remove_expired(self, but_not: Iterable[str]) -> None:
        await self._disk.write(
            "DELETE FROM rooms WHERE expires <= ? AND name NOT IN (SELECT value FROM json_each(?))",
            *(time(), json.dumps([*but_not])),
        )

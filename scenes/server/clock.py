"""The clock that races are timed by. It runs only while a server does."""

import time

from scenes.server.database import RoomDatabase


class RaceClock:
    def __init__(self, database: RoomDatabase) -> None:
        self._database = database
        self._zero = time.monotonic() - database.read_clock() / 1000

    @property
    def now_ms(self) -> int:
        return int(1000 * (time.monotonic() - self._zero))

    def save(self) -> None:
        """The next server goes on from here."""
        self._database.write_clock(self.now_ms)

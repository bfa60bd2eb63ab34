"""The clock that races are timed by. It runs only while the server can take a racer's move."""

from time import monotonic

from scenes.server.disk import Disk


class RaceClock:
    def __init__(self, disk: Disk, now_ms: int) -> None:
        """It stands until `start`, and whenever the disk refuses."""
        self._disk, self._ms = disk, now_ms
        self._started = False
        self._running_since: float | None = None
        self.stops = 0
        """How many times it has stopped."""
        disk.on_trouble = self._follow_the_disk

    @classmethod
    async def as_saved(cls, disk: Disk) -> "RaceClock":
        return cls(disk, (await disk.read("SELECT ms FROM clock"))[0][0])

    @property
    def runs(self) -> bool:
        return self._running_since is not None

    @property
    def now_ms(self) -> int:
        if self._running_since is None:
            return self._ms
        return self._ms + int(1000 * (monotonic() - self._running_since))

    def start(self) -> None:
        self._started = True
        self._follow_the_disk(bool(self._disk.trouble))

    async def save(self) -> None:
        """The next server goes on from here. It always writes, so it also tries the disk."""
        await self._disk.write("REPLACE INTO clock (rowid, ms) VALUES (1, ?)", self.now_ms)

    def _follow_the_disk(self, failing: bool) -> None:
        if failing and self.runs:
            self._ms, self._running_since = self.now_ms, None
            self.stops += 1
        elif self._started and not failing and not self.runs:
            self._running_since = monotonic()

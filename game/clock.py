"""The time spent on a game, and the date."""

import time
from datetime import date, datetime, timedelta


def today() -> date:
    return date.today()


def seconds_to_midnight() -> float:
    now = datetime.now()
    midnight = datetime.combine(now.date() + timedelta(days=1), datetime.min.time())
    return midnight.timestamp() - now.timestamp()


class Clock:
    def __init__(self, seconds: float = 0.0) -> None:
        self._banked = seconds
        self._started: float | None = None

    @property
    def running(self) -> bool:
        return self._started is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._started is None else max(0, self._now() - self._started))

    def start(self) -> None:
        self._banked, self._started = self.seconds, self._now()

    def stop(self) -> None:
        self._banked, self._started = self.seconds, None

    def _now(self) -> float:
        return time.perf_counter()


class WallClock(Clock):
    """It runs on while the device sleeps, or the program is closed."""

    def __init__(self, seconds: float = 0.0, since: int | None = None) -> None:
        super().__init__(seconds)
        self._started = None if since is None else since / 1e6

    def _now(self) -> float:
        return moment() / 1e6


def moment() -> int:
    """Microseconds since 1970."""
    return time.time_ns() // 1000

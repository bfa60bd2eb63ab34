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
        return self._banked + (0 if self._started is None else time.perf_counter() - self._started)

    def start(self) -> None:
        self._banked, self._started = self.seconds, time.perf_counter()

    def stop(self) -> None:
        self._banked, self._started = self.seconds, None

"""The time spent on a game, and the date."""

import time
from datetime import date


def today() -> date:
    return date.today()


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

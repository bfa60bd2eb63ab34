"""A sitting whose moves carry their time. Its clock starts at the first move, and never waits."""

from game.sessions.clock import WallClock
from game.sessions.session import Session
from game.state import StateT
from game.storage.queries import Stored


class TimedSession(Session[StateT]):
    def _begin_attempt(self, stored: Stored | None) -> None:
        super()._begin_attempt(stored)
        running = stored and self.history.position and not self.state.status.over
        seconds = max(self.clock.seconds, self._last_ms / 1000)
        self.clock = WallClock(seconds, stored.updated if stored and running else None)

    @property
    def _last_ms(self) -> int:
        position = self.history.position
        return int(self.history.moves[position - 1].split()[0]) if position else 0

    def play(self, move: object) -> tuple[object, ...]:
        # The device's clock may have been set back.
        events = super().play(f"{max(self._last_ms, int(1000 * self.clock.seconds))} {move}")
        if not self.state.status.over:
            self.clock.start()
        return events

    def start_clock(self) -> None:
        return

    def stop_clock(self) -> None:
        return

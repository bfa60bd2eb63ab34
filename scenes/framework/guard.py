"""Keeps a player who is still drumming on the keys from sweeping a new screen away."""


class PressGuard:
    """A wait for `seconds` in which nothing is pressed."""

    def __init__(self, now: float, seconds: float) -> None:
        self._seconds = seconds
        self._until = now + seconds

    def swallows_press(self, now: float) -> bool:
        """A press that comes too soon also begins the wait again."""
        if too_soon := now < self._until:
            self._until = now + self._seconds
        return too_soon

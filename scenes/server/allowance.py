"""How often something may be done: a token bucket, and one of those for each address."""

from time import monotonic


class Allowance:
    def __init__(self, per_second: float, burst: int) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted_at = float(burst), monotonic()

    @property
    def left(self) -> float:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left

    def take(self) -> bool:
        """Whether there was one to take."""
        if self.left < 1:
            return False
        self._left -= 1
        return True

    def charge(self, amount: int) -> None:
        """For what has been used already, so it may leave a debt."""
        self._left = self.left - amount


class AllowanceByAddress:
    def __init__(self, per_minute: int) -> None:
        self.per_minute = per_minute
        self._in_use: dict[str, Allowance] = {}

    def is_spent(self, address: str) -> bool:
        return address in self._in_use and self._in_use[address].left < 1

    def take(self, address: str) -> bool:
        return self._of(address).take()

    def charge(self, address: str, amount: int) -> None:
        self._of(address).charge(amount)

    def _of(self, address: str) -> Allowance:
        if address not in self._in_use:
            self._in_use[address] = Allowance(self.per_minute / 60, self.per_minute)
        return self._in_use[address]

    def forget_the_rested(self) -> None:
        in_use = self._in_use.items()
        self._in_use = {address: each for address, each in in_use if each.left < self.per_minute}

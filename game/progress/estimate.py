"""The rank: the difficulty at which a player earns three stars seven times in ten.

What is believed of it is a bell curve, and each puzzle's result moves and narrows it, by Bayes'
rule. It widens a little before each result, so that recent ones weigh most. A success never lowers
it, and a failure never raises it.
"""

import math
from typing import NamedTuple

from game.ranks import TOP_RANK

PIPS = 3
_BLUR = 3.2
"""Over how many steps of difficulty a player goes from mostly succeeding to mostly failing."""
_SLIPS = 0.05
"""Anyone fails this share of the easiest puzzles."""
_AT_ONES_RANK = 0.63
"""The standard score at which, with those slips, the chance is seven in ten."""
_DRIFT = 0.45
_LEAD = 3
"""The rank is never further than this above the hardest puzzle that earned three stars."""
_HIGHEST = TOP_RANK + 0.99
_LEEWAY = 2
_SPREAD_AT_FIRST, _SPREAD_IN_DOUBT = 7.5, 3.0
_ROOT_OF_2, _ROOT_OF_TAU = math.sqrt(2), math.sqrt(math.tau)


class Standing(NamedTuple):
    rank: int
    pips: int = 0
    """The thirds of the way to the next rank."""


class Estimate(NamedTuple):
    mean: float = 12.0
    spread: float = _SPREAD_AT_FIRST
    hardest: int = 0

    @property
    def standing(self) -> Standing:
        proven = self.hardest + _LEAD if self.hardest else 1
        return Standing(*divmod(int(min(self.mean, proven) * PIPS), PIPS))

    def near(self, rank: int) -> "Estimate":
        """Held to within a little of a rank that was found in another way."""
        low, high = max(1, rank - _LEEWAY), min(TOP_RANK, rank + _LEEWAY)
        if low <= self.standing.rank <= high:
            return self
        mean, spread = max(low, min(high, self.mean)), max(self.spread, _SPREAD_IN_DOUBT)
        return Estimate(mean, spread, max(1, self.hardest, low - _LEAD))

    def after(self, difficulty: int, *, aced: bool) -> "Estimate":
        variance = self.spread**2 + _DRIFT**2
        scale = math.sqrt(variance + _BLUR**2)
        score = (self.mean - difficulty + _AT_ONES_RANK * _BLUR) / scale
        success = (1 - _SLIPS) * math.erfc(-score / _ROOT_OF_2) / 2
        slope = (1 - _SLIPS) * math.exp(-(score**2) / 2) / _ROOT_OF_TAU
        pull = slope / success if aced else -slope / (1 - success)
        mean = self.mean + variance / scale * pull
        variance *= 1 - variance / scale**2 * pull * (pull + score)
        return Estimate(
            max(1, min(_HIGHEST, mean)),
            min(_SPREAD_AT_FIRST, math.sqrt(variance)),
            max(self.hardest, difficulty * aced),
        )

"""The one scale of difficulty, which the daily, Voyage and Squall all deal from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeAlias

from game.checks import whole_number
from game.errors import BadInputError, located
from game.fields import Fields
from game.language import _
from game.state import StateT
from game.work import Work

TOP_RANK = 20
_KEPT = 256
"""Enough for the races that one server runs at once."""


@dataclass(frozen=True, slots=True)
class Rank:
    """The whole set-up of a ranked deal."""

    number: int

    def __post_init__(self) -> None:
        if not 1 <= self.number <= TOP_RANK:
            raise BadInputError(_("the ranks run from 1 to {last}", last=TOP_RANK))

    @property
    def code(self) -> str:
        return f"r{self.number}"

    @property
    def label(self) -> str:
        return _("Rank {rank}", rank=self.number)

    @classmethod
    def named(cls, code: str) -> "Rank | None":
        """None if `code` is not of a rank's form."""
        return cls(whole_number(code[1:])) if code[:1] == "r" and code[1:].isdecimal() else None


class RankedDeal(NamedTuple):
    """All that names one."""

    game: str
    mode: str
    rank: int
    seed: str


def rank_in(fields: Fields) -> int | None:
    if "rank" not in fields:
        return None
    number = fields.get("rank", int)
    with located("'rank'"):
        return Rank(number).number


Deal: TypeAlias = Callable[[int, str], Work[StateT]]


class RecentDeals(Generic[StateT]):
    """Keeps a dealer's last few puzzles, so that one dealt ahead of time is there at once."""

    def __init__(self, deal: Deal[StateT]) -> None:
        self._deal = deal
        self._dealt: dict[tuple[int, str], StateT] = {}

    def __call__(self, rank: int, seed: str) -> Work[StateT]:
        key = Rank(rank).number, seed
        game = self._dealt.pop(key, None) or (yield from self._deal(rank, seed))
        self._dealt = dict([*self._dealt.items(), (key, game)][-_KEPT:])
        return game

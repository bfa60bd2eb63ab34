"""The one scale of difficulty, which the daily, the open sea and Squall all deal from."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias

from game.checks import not_among, whole_number
from game.errors import BadInputError, located
from game.fields import Fields
from game.language import _, later
from game.spec import Answers, Dealer
from game.state import StateT
from game.work import Work

TOP_RANK = 20
PLAIN = "plain"
STACKS_RULES = (PLAIN, "ferry", "trim", "salvage")
CHARTS_RULES = (PLAIN, "berth", "islands", "echoes")
RULE_NAMES = {
    PLAIN: later("Plain"),
    "ferry": later("Ferry"),
    "trim": later("Trim"),
    "salvage": later("Salvage"),
    "berth": later("Wide berth"),
    "islands": later("Islands"),
    "echoes": later("Echoes"),
}
RULES_FROM = 5
"""The least difficulty of any rule but the plain one."""
RULE_FORMAT = 4
"""The first format of a record that names its `rule`."""
_KEPT = 256
"""Enough for the races that one server runs at once."""


@dataclass(frozen=True, slots=True)
class Rank:
    """The whole set-up of a ranked deal. The player reads its number as the difficulty."""

    number: int
    rule: str | None = None
    """Naming one asks for the stricter dealer. None is the dealer of codes that name no rule."""

    def __post_init__(self) -> None:
        if not 1 <= self.number <= TOP_RANK:
            raise BadInputError(_("the difficulty runs from 1 to {last}", last=TOP_RANK))
        _require_among(RULE_NAMES, self.rule)
        if self.rule not in (None, PLAIN) and self.number < RULES_FROM:
            raise BadInputError(_("that rule is dealt from difficulty {least}", least=RULES_FROM))

    @property
    def code(self) -> str:
        return f"{self.rule}-r{self.number}" if self.rule else f"r{self.number}"

    @property
    def label(self) -> str:
        difficulty = _("Difficulty {number}", number=self.number)
        if self.rule is None or self.rule == PLAIN:
            return difficulty
        return f"{_(RULE_NAMES[self.rule])} · {difficulty}"

    @classmethod
    def named(cls, code: str) -> "Rank | None":
        """None if `code` begins with no rule, and is not of a rank's form."""
        first, _dash, rest = code.partition("-")
        rule, number = (first, rest) if first in RULE_NAMES else (None, code)
        if number[:1] == "r" and number[1:].isdecimal():
            return cls(whole_number(number[1:]), rule)
        if rule:
            raise BadInputError(_("it should look like {example}", example=f"{rule}-r12"))
        return None


class RankedDeal(NamedTuple):
    """All that names one."""

    mode: str
    """Its key in the catalog."""
    rank: int
    seed: str
    rule: str | None = None


def rank_in(fields: Fields) -> int | None:
    if "rank" not in fields:
        return None
    number = fields.get("rank", int)
    with located("'rank'"):
        return Rank(number).number


def rule_in(fields: Fields, rules: Sequence[str]) -> str | None:
    """The rule that a record's dealer was asked for, which is one of its game's `rules`."""
    if fields.get("format", int) < RULE_FORMAT or "rule" not in fields:
        return None
    rule, number = fields.get("rule", str), fields.get("rank", int)
    with located("'rule'"):
        _require_among(rules, rule)
        return Rank(number, rule).rule


def _require_among(rules: Collection[str], rule: str | None) -> None:
    if rule is not None and rule not in rules:
        raise not_among("rule", rules, rule)


class WithRanks(Dealer[Any, Any]):
    """A dealer that also takes a `Rank` as its set-up. Its states have a `rank` and a `rule`."""

    def __init__(
        self,
        free: Dealer[Any, Any],
        ranked: Callable[[Rank, str, str | None], Work[Any]],
        rules: Sequence[str],
    ) -> None:
        """`ranked` is given the rank, the seed and the player's name."""
        self._free, self._ranked, self._rules = free, ranked, rules

    def setup_from(self, answers: Answers) -> Any:
        return self._free.setup_from(answers)

    def deal(self, setup: Any, seed: str, player: str | None = None) -> Work[Any]:
        if isinstance(setup, Rank):
            _require_among(self._rules, setup.rule)
            return self._ranked(setup, seed, player)
        return self._free.deal(setup, seed, player)

    def setup_of(self, start: Any) -> Any:
        return Rank(start.rank, start.rule) if start.rank else self._free.setup_of(start)

    def setup_code(self, setup: Any) -> str:
        return setup.code if isinstance(setup, Rank) else self._free.setup_code(setup)

    def read_setup(self, code: str) -> Any:
        if not (rank := Rank.named(code)):
            return self._free.read_setup(code)
        _require_among(self._rules, rank.rule)
        return rank

    def label(self, setup: Any) -> str:
        return setup.label if isinstance(setup, Rank) else self._free.label(setup)

    def same_game(self, start: Any, dealt: Any) -> bool:
        return self._free.same_game(start, dealt)


Deal: TypeAlias = Callable[[Rank, str], Work[StateT]]


class RecentDeals(Generic[StateT]):
    """Keeps a dealer's last few puzzles, so that one dealt ahead of time is there at once."""

    def __init__(self, deal: Deal[StateT]) -> None:
        self._deal = deal
        self._dealt: dict[tuple[Rank, str], StateT] = {}

    def __call__(self, number: int, seed: str, rule: str | None = None) -> Work[StateT]:
        key = Rank(number, rule), seed
        game = self._dealt.pop(key, None) or (yield from self._deal(*key))
        self._dealt = dict([*self._dealt.items(), (key, game)][-_KEPT:])
        return game

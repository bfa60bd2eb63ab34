"""The list of modes. Flags, menu, records, statistics, terminal and commands derive from it."""

from enum import Enum, auto
from pkgutil import resolve_name
from typing import NamedTuple, cast

from game.errors import BadInputError
from game.language import _, later
from game.ranks import CHARTS_RULES, PLAIN, STACKS_RULES
from game.spec import Chapter, Ladder, Rules

_PLAIN_CHAPTERS, _PUZZLES_A_CHAPTER = 4, 12


class Best(Enum):
    HIGHEST_SCORE = auto()
    FASTEST_WIN = auto()
    FEWEST_MISSES = auto()
    MOST_SOLVED = auto()
    MOST_SHIPPED = auto()


class ModeSpec(NamedTuple):
    """One mode. `game`, `name` and `code` are stored and shared, so they never change."""

    game: str
    name: str
    title: str
    tagline: str
    rules_at: str
    """As `module:name`. The games import this list, and the menu appears before they load."""
    best: Best | None
    """None for a mode that stays out of the statistics."""
    code: str | None = None
    """The first word of its codes."""
    outcome_file: str | None = None
    hides: bool = False
    """Whether its record shows what the player may not see."""
    flag: str | None = None
    """The flag that chooses it, in place of a name. Its records borrow another mode's name."""
    format: int = 1
    """The first format of record that can hold it."""
    puzzles: int = 0
    ranked: bool = False
    """Whether it deals by rank, and so has a daily puzzle and an open sea."""
    twists: tuple[str, ...] = ()
    """The rules that its last chapters add, in their order."""
    weekdays: tuple[tuple[int, str], ...] = ()
    """The days from Monday, which is 0, to Saturday on which its daily has one of them."""
    timed: bool = False
    """Whether a daily's card gives its time."""
    chases_a_score: bool = False
    """Whether its links carry one, for a friend to beat."""

    @property
    def key(self) -> str:
        return f"{self.game}/{self.name}"

    @property
    def full_title(self) -> str:
        """With its game's, where another game has a mode of the same name."""
        shared = sum(spec.name == self.name for spec in MODES) > 1
        return f"{_(GAMES[self.game])} · {_(self.title)}" if shared else _(self.title)

    @property
    def is_classic(self) -> bool:
        """It keeps the words of its original rules on screen, and shows its files."""
        return self.name == "classic"

    @property
    def rules(self) -> Rules:
        rules: Rules = resolve_name(self.rules_at)
        return rules

    @property
    def ladder(self) -> Ladder:
        self.require_puzzles()
        return cast(Ladder, self.rules.ladder)

    @property
    def is_puzzle(self) -> bool:
        """With nothing hidden from it, a record can be dealt to be solved, and tried again."""
        return not self.hides

    def require_puzzles(self) -> None:
        if not self.puzzles:
            raise BadInputError(_("{mode} has no numbered puzzles", mode=_(self.title)))

    def require_puzzle(self, number: int) -> None:
        self.require_puzzles()
        if not 1 <= number <= self.puzzles:
            raise BadInputError(_("the puzzles run from 1 to {last}", last=self.puzzles))

    def chapter_of(self, number: int) -> tuple[Chapter, str]:
        """A puzzle's chapter, and its lesson if this is the chapter's first."""
        chapters = self.ladder.chapters
        index, place = divmod(number - 1, self.puzzles // len(chapters))
        return chapters[index], "" if place else _(chapters[index].lesson)

    def rule_of(self, number: int) -> str:
        """Of a numbered puzzle."""
        chapters = (PLAIN,) * _PLAIN_CHAPTERS + self.twists
        return chapters[(number - 1) // _PUZZLES_A_CHAPTER]

    def setup_label(self, setup_key: str) -> str:
        """A stored set-up in words."""
        dealer = self.rules.dealer
        try:
            return dealer.label(dealer.read_setup(setup_key))
        except BadInputError:
            return _("From a record")


OUTCOME_LINES = {
    "outcome.txt": rb".+ has (won|lost) the game, with the highest achieved score of \d+\s*",
    "gameoutcome.txt": rb"\w+ wins\. Final Score Player \(\d+\) and Computer \(\d+\)\s*",
}
"""What each outcome file holds. A file of that name which holds anything else is someone's own."""

GAMES = {"256": "256", "battleship": later("Battleship")}
"""Their titles. Squall is made of both, and is not among them."""

MODES = [
    ModeSpec(
        "256", "stacks", later("Stacks"), later("Plan every crate"),
        "game.twofiftysix.spec:STACKS", Best.FASTEST_WIN,
        code="stacks", outcome_file="outcome.txt", puzzles=84, ranked=True,
        twists=STACKS_RULES[1:], weekdays=((1, "trim"), (3, "salvage"), (4, "ferry")),
    ),
    ModeSpec(
        "256", "classic", later("Classic"), later("The original merging game"),
        "game.twofiftysix.spec:CLASSIC", Best.HIGHEST_SCORE,
        code="256", outcome_file="outcome.txt", hides=True,
    ),
    ModeSpec(
        "battleship", "sonar", later("Sonar"), later("Hunt by deduction"),
        "game.battleship.spec:SONAR", Best.FEWEST_MISSES,
        code="sonar", outcome_file="gameoutcome.txt", hides=True,
    ),
    ModeSpec(
        "battleship", "charts", later("Charts"), later("A logic puzzle"),
        "game.battleship.charts.spec:CHARTS", Best.FASTEST_WIN,
        code="charts", format=2, puzzles=84, ranked=True, timed=True,
        twists=CHARTS_RULES[1:], weekdays=((1, "berth"), (3, "islands"), (4, "echoes")),
    ),
    ModeSpec(
        "battleship", "classic", later("Classic"), later("The original duel at sea"),
        "game.battleship.spec:CLASSIC", Best.FEWEST_MISSES,
        code="battle", outcome_file="gameoutcome.txt", hides=True,
    ),
    ModeSpec(
        "squall", "squall", later("Squall"), later("Three minutes"),
        "game.squall.spec:SQUALL", Best.MOST_SOLVED,
        code="squall", hides=True, format=3, chases_a_score=True,
    ),
    ModeSpec(
        "256", "night", later("Night shift"), later("From dusk to dawn"),
        "game.twofiftysix.night.spec:NIGHT", Best.MOST_SHIPPED,
        code="night", hides=True, format=4, chases_a_score=True,
    ),
    ModeSpec(
        "battleship", "duel", later("Two players"), later("Two players, on this screen"),
        "game.battleship.spec:DUEL", None,
        hides=True, flag="--two-players", format=2,
    ),
]  # fmt: skip


def mode_at(key: str) -> ModeSpec:
    return next(spec for spec in MODES if spec.key == key)


def ranked_modes() -> list[ModeSpec]:
    return [spec for spec in MODES if spec.ranked]


def modes_of(game: str | None) -> list[ModeSpec]:
    """One game's modes, or with None every game's."""
    return [spec for spec in MODES if game in (None, spec.game)]


def mode_names(game: str | None = None) -> list[str]:
    """What `--mode` and a record's `mode` may say, with Classic first."""
    names = dict.fromkeys(
        spec.name for spec in modes_of(game) if not spec.flag and (game or spec.game in GAMES)
    )
    return sorted(names, key=lambda name: name != "classic")

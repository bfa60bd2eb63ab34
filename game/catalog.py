"""The list of modes. Flags, menu, records, statistics, terminal and commands derive from it."""

from enum import Enum, auto
from pkgutil import resolve_name
from typing import NamedTuple, cast

from game.errors import BadInputError
from game.language import _, later
from game.spec import Chapter, Ladder, Rules


class Best(Enum):
    HIGHEST_SCORE = auto()
    FASTEST_WIN = auto()
    FEWEST_MISSES = auto()
    MOST_SOLVED = auto()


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
    two_players: bool = False
    """Such a mode is chosen by its flag or a record's `players`, and borrows the others' names."""
    format: int = 1
    """The first format of record that can hold it."""
    puzzles: int = 0
    ranked: bool = False
    """Whether it deals by rank, and so has a daily puzzle and a Voyage."""
    timed: bool = False
    """Whether its moves carry their time. It then has no terminal play."""

    @property
    def gives_help(self) -> bool:
        """Undo, restart and hints."""
        return not (self.two_players or self.timed)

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

    def setup_label(self, setup_key: str) -> str:
        """A stored set-up in words."""
        dealer = self.rules.dealer
        try:
            return dealer.label(dealer.read_setup(setup_key))
        except BadInputError:
            return _("From a record")


GAMES = {"256": "256", "battleship": later("Battleship")}
"""Their titles. Squall is made of both, and is not among them."""

MODES = [
    ModeSpec(
        "256", "stacks", later("Stacks"), later("Plan every crate"),
        "game.twofiftysix.spec:STACKS", Best.FASTEST_WIN,
        code="stacks", outcome_file="outcome.txt", puzzles=84, ranked=True,
    ),
    ModeSpec(
        "256", "classic", later("Classic"), later("Merge by luck of the draw"),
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
        code="charts", format=2, puzzles=48, ranked=True,
    ),
    ModeSpec(
        "battleship", "classic", later("Classic"), later("Fire blind, and hope"),
        "game.battleship.spec:CLASSIC", Best.FEWEST_MISSES,
        code="battle", outcome_file="gameoutcome.txt", hides=True,
    ),
    ModeSpec(
        "squall", "squall", later("Squall"), later("Three minutes"),
        "game.squall.spec:SQUALL", Best.MOST_SOLVED,
        code="squall", hides=True, format=3, timed=True,
    ),
    ModeSpec(
        "battleship", "duel", later("Two players"), later("Two players, on this screen"),
        "game.battleship.spec:DUEL", None,
        hides=True, two_players=True, format=2,
    ),
]  # fmt: skip


def mode_at(key: str) -> ModeSpec:
    return next(spec for spec in MODES if spec.key == key)


def modes_of(game: str | None) -> list[ModeSpec]:
    """One game's modes, or with None every game's."""
    return [spec for spec in MODES if game in (None, spec.game)]


def mode_names(game: str | None = None) -> list[str]:
    """What `--mode` and a record's `mode` may say, with Classic first."""
    names = dict.fromkeys(
        spec.name
        for spec in modes_of(game)
        if not spec.two_players and (game or spec.game in GAMES)
    )
    return sorted(names, key=lambda name: name != "classic")

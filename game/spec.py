"""What a mode supplies, so that nothing shared has to ask which game it has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from game.fields import Fields
from game.history import History
from game.ideas import Coach
from game.state import SeenState, StateT, ViewT
from game.work import Work

SetupT = TypeVar("SetupT")


Player: TypeAlias = Callable[[Any], Work[object]]
"""Fills a seat from away from the screen: it is given that seat's view, and answers with a move."""


class Answers(NamedTuple):
    """The set-up flags as they were typed; None where one was not given."""

    name: str | None = None
    mode: str | None = None
    set: str | None = None
    target: str | None = None
    buffers: int | None = None
    level: str | None = None


class Report(NamedTuple):
    """The same answer for scripts and for people."""

    data: dict[str, object]
    text: str


class Figures(NamedTuple):
    """What is kept of a game for the statistics."""

    score: int
    moves: int
    hits: int | None = None


class Dealer(ABC, Generic[StateT, SetupT]):
    """How a mode starts: from a set-up and a seed, which together are its code."""

    code_parts = 1
    """How many of a code's parts, between hyphens, are the set-up."""

    @abstractmethod
    def setup_from(self, answers: Answers) -> SetupT:
        """The usual set-up, as the flags change it. A refusal names the flag."""

    @abstractmethod
    def deal(self, setup: SetupT, seed: str, player: str | None = None) -> Work[StateT]: ...

    @abstractmethod
    def setup_of(self, start: StateT) -> SetupT | None:
        """None for a game that this dealer could not have dealt."""

    @abstractmethod
    def setup_code(self, setup: SetupT) -> str: ...

    @abstractmethod
    def read_setup(self, code: str) -> SetupT: ...

    @abstractmethod
    def label(self, setup: SetupT) -> str: ...

    def setup_key(self, setup: SetupT) -> str:
        """The stored key that bests are kept under. `read_setup` must be able to read it."""
        return self.setup_code(setup)

    def same_game(self, start: StateT, dealt: StateT) -> bool:
        """Whether a game from a record is the one that was dealt, whoever plays it."""
        return start == dealt


class Codec(ABC, Generic[StateT]):
    """How a mode is written into a record, and read from one."""

    def claims(self, fields: Fields) -> bool:
        """Whether a record is this mode's, though it bears the name of another."""
        return False

    @abstractmethod
    def read(self, fields: Fields, seed: str | None, moves: list[str]) -> Work[StateT]:
        """The first position; `moves` includes the undone ones."""

    @abstractmethod
    def opening(self, start: StateT) -> dict[str, object]:
        """The fields that no move changes, with `format` if the mode's least will not do."""

    def prepare(self, state: StateT) -> Work[None]:
        """Do in slices whatever long work the next move may need."""
        yield from ()

    def random_results(self, history: History[StateT]) -> dict[str, object]:
        """The fields for random results that the moves do not show."""
        return {}

    def least_format(self, history: History[StateT]) -> int:
        """The first format that holds what is in this game, its undone moves included."""
        return 1


class Narrator(ABC, Generic[StateT, ViewT]):
    """A mode in words: for the terminal, and for `replay` and `hint`."""

    takes_typed_moves = True
    """Whether the mode can be played in the terminal."""

    @abstractmethod
    def picture(self, view: ViewT) -> str: ...

    def prompt(self, view: ViewT) -> str:
        """This and `rules` are for a mode that can be played in the terminal."""
        return ""

    def rules(self, view: ViewT) -> str:
        return ""

    @abstractmethod
    def summary(self, history: History[StateT]) -> dict[str, object]:
        """The JSON of `replay`."""

    @abstractmethod
    def hint(self, history: History[StateT]) -> Work[Report]: ...

    @abstractmethod
    def ending(self, view: ViewT) -> str: ...

    def twists(self, view: ViewT) -> dict[str, str]:
        """The sentence for each rule that this one game adds to its mode's, by the rule's name."""
        return {}

    def announce(self, view: ViewT) -> str:
        """What the last move did, if the picture does not show it well enough."""
        return ""


class Chapter(NamedTuple):
    name: str
    idea: str
    lesson: str
    """Shown on the table of its first puzzle."""


class Ladder(NamedTuple):
    """A mode's numbered puzzles, from 1."""

    chapters: Sequence[Chapter]
    puzzle: Callable[[int, str | None], Any]
    """The start of a puzzle, given its number and the player's name."""
    blurb: Callable[[int], str]
    difficulty: Callable[[int], int]
    """Measured, on the scale of the ranks."""
    par: Callable[[int], int] | None = None


class Puzzle(NamedTuple):
    """What tries, stars and the rank need to know of a mode whose games are puzzles."""

    held: Callable[[Any, int], int]
    """What a state, after so many moves, is committed to, as bits. To lose one is to go back."""
    goal: Callable[[Any], int]
    """Given the start, about how many bits a solve holds."""
    solution: Callable[[Any], Work[Sequence[str]]]
    """The moves from the start to a win."""
    difficulty: Callable[[Any], int]
    """Of a set-up that is not a `Rank`."""


class Rules(NamedTuple):
    """The part of a mode's description that needs its engine."""

    dealer: Dealer[Any, Any]
    codec: Codec[Any]
    narrator: Narrator[Any, Any]
    view: Callable[[History[Any], int, int | None], SeenState]
    """Given a position in the history, and a seat; or None, for what every seat may know."""
    figures: Callable[[History[Any]], Figures]
    shows_secrets: Callable[[History[Any]], bool] = lambda history: False
    """Whether the game is set up to show what is hidden, which is help."""
    computer: Callable[[Any], Player] | None = None
    """Given the start, in a mode where the computer fills the second seat."""
    ladder: Ladder | None = None
    par: Callable[[Any], int | None] = lambda start: None
    """Of a ranked deal."""
    gives_help: bool = True
    """Undo, restart and hints."""
    session: Callable[..., Any] | None = None
    """Its own kind of `Session`, if it has one."""
    free_play: Callable[..., Any] | None = None
    """The same of `FreePlay`."""
    puzzle: Puzzle | None = None
    coach: Coach[Any] | None = None
    """In a mode whose hints teach ideas, in stages."""

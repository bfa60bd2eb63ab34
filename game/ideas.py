"""What an idea and a hint are, so that the panel, the lessons and the terminal serve every game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, IntEnum, auto
from typing import Any, Generic, NamedTuple

from game.history import History
from game.language import _, plural
from game.state import StateT, Status
from game.work import Work


class Exercise(NamedTuple):
    """A tiny position in which an idea makes one step. The coach's hint for it is that step."""

    start: Any
    task: str
    """What to do here, with no coordinate."""
    moves: tuple[str, ...]


class Idea(NamedTuple):
    """`name` is stored and given to scripts, so it never changes. The rest is yet to translate."""

    name: str
    title: str
    sentence: str
    lesson: Callable[[], Sequence[Exercise]]
    """Three exercises, the easiest first, in the player's language."""


class Stage(IntEnum):
    LOOK = 1
    IDEA = 2
    MOVE = 3


class Trouble(Enum):
    """What a hint must say before any step."""

    FINISHED = auto()
    NO_WIN = auto()
    WRONG_MARK = auto()


class Slide(NamedTuple):
    """What a hint says and shows at one time."""

    words: str
    """For the screen, with no coordinate."""
    spoken: str
    """For the terminal and a screen reader, which need them."""
    pointing: Any = None
    """What to light. Only the game's own table reads it."""


class Hint(NamedTuple):
    idea: Idea | None
    look: Slide
    why: tuple[Slide, ...]
    """The second stage: one slide, or one for each link of a what-if."""
    move: Slide
    moves: tuple[str, ...] = ()
    """What the last stage plays. For a wrong mark, they take it away."""
    trouble: Trouble | None = None
    back_to: int | None = None
    """With no win from here, the last position of the history that had one."""
    lead_in: tuple[str, ...] = ()
    """Routine moves that come first. All the rest is about the position after them."""

    @property
    def is_help(self) -> bool:
        """One that knows nothing costs nothing."""
        return bool(self.moves or self.trouble)

    def slides(self, stage: Stage) -> tuple[Slide, ...]:
        return {Stage.LOOK: (self.look,), Stage.IDEA: self.why, Stage.MOVE: (self.move,)}[stage]

    def told(self, stage: Stage) -> str:
        """A whole stage as text, for someone who stands before any lead-in."""
        text = " ".join(slide.spoken for slide in self.slides(stage))
        if self.idea and stage is Stage.IDEA:
            text = _("{idea}: {why}", idea=_(self.idea.title), why=text)
        if self.lead_in:
            text = _("After {moves}: {hint}", moves=", ".join(self.lead_in), hint=text)
        return text


class Practice(NamedTuple):
    """What the mode's dealer needs for a puzzle that turns on an idea."""

    setup: Any
    seed: str


class Coach(ABC, Generic[StateT]):
    """What a mode of puzzles can teach."""

    ideas: Sequence[Idea]
    """The easiest first."""

    def idea_named(self, name: str) -> Idea | None:
        return next((idea for idea in self.ideas if idea.name == name), None)

    @abstractmethod
    def hint(self, history: History[StateT]) -> Work[Hint]:
        """For the position that the history stands at."""

    def hint_to_pay_for(self, history: History[StateT]) -> Work[Hint]:
        """At the table, where it may pass over steps that a lesson or a review would explain."""
        return self.hint(history)

    def lead_in_words(self, moves: Sequence[str]) -> str:
        return plural(
            "The next real choice comes after {n} routine move.",
            "The next real choice comes after {n} routine moves.",
            len(moves),
        )

    @abstractmethod
    def key_idea(self, start: StateT) -> Work[Idea | None]:
        """The one that the whole puzzle turns on."""

    @abstractmethod
    def practice(self, idea: Idea, difficulty: int, seed: str) -> Work[Practice]:
        """A ranked deal near this difficulty that needs the idea. The search begins at `seed`."""

    @abstractmethod
    def followed(self, start: StateT, moves: Sequence[str], now: StateT) -> Status:
        """Whether the player has made the step `moves` by hand, is on the way, or has left it."""

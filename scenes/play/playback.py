"""What a table is given of a game: the view on screen, and a way to make moves."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from game.clock import Clock
from game.language import _
from game.state import ViewT
from game.work import Work
from scenes.framework.scheduler import Job, Timer
from scenes.framework.screen import Screen
from scenes.play.message import MessageLine

T = TypeVar("T")

BEAT_SECONDS = 0.35
"""Before a reply is shown, so that the two moves read as two."""


class Playback(ABC, Generic[ViewT]):
    """As it stands here, it gives no help and shows each move as it is made."""

    def __init__(self, scene: Screen, view: ViewT) -> None:
        self.scene, self.app = scene, scene.app
        self.scheduler = scene.scheduler
        self.motion = scene.motion
        self.give_focus = scene.give_focus
        self.message = MessageLine(scene.motion, scene.app.sounds)
        self.view = view
        self.shown = 0
        """The position on screen. It trails the game's during a beat, and roams in a review."""
        self.par: int | None = None
        self.counts = False
        """Whether the game's ending is kept as a result, with its time."""
        self._study = Job()
        self._repeat = Timer()

    @abstractmethod
    def move(self, *moves: object) -> None:
        """Make one move, or a chain that is shown link by link."""

    @property
    def clock(self) -> Clock:
        return Clock()

    @property
    def over(self) -> bool:
        """Whether the game's ending is on screen."""
        return self.view.status.over

    @property
    def untouched(self) -> bool:
        """Whether it is the player's own game, and nothing has been learned in it yet."""
        return False

    @property
    def why_no_move(self) -> str:
        """What keeps this player from moving just now, if anything does. It is a refusal."""
        return ""

    @property
    def stars_at_stake(self) -> bool:
        return False

    @property
    def is_the_solution(self) -> bool:
        """Whether the moves were played out for the player, so that there is no win to cheer."""
        return False

    def rearrange(self) -> None:
        """Let the player change the start of a game that is `untouched`."""
        return

    def view_at(self, position: int | None = None) -> ViewT:
        """By default of the game as it stands, which the picture may still be catching up with."""
        return self.view

    def look_at(self, view: ViewT) -> None:
        self.view = view
        self._study.cancel()

    def finish_showing(self) -> None:
        """Bring the picture up to date, because the player has moved on."""
        self._repeat.cancel()
        self.motion.finish()

    def repeat(self, seconds: float, action: Callable[[], object]) -> None:
        """Go on playing for the player, unless they do something first."""
        self._repeat = self.scheduler.after(seconds, action)

    def study(self, work: Work[T], then: Callable[[T], object]) -> None:
        """Work something out about the position on screen. The next position cancels it."""
        self._study.cancel()
        self._study = self.scheduler.run(work, then)

    def advise(self, then: Callable[[Any], object]) -> None:
        """Ask for the mode's hint, which counts against the game."""
        self.message.refuse(_("this game has no undo and no hints"))

    def go_back_to(self, position: int) -> None:
        self.message.refuse(_("this game has no undo and no hints"))

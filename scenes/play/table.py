"""What a mode supplies to the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from game.catalog import ModeSpec
from game.rng import new_seed
from game.starts import Start
from game.state import StateT
from game.work import Work
from scenes.framework.app import App
from scenes.framework.page import Figure
from scenes.framework.scene import Scene
from scenes.play.analysis import Analysis
from scenes.play.play import Play
from scenes.screens.rules import Lesson
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget


class Table(ABC, Generic[StateT]):
    """One game's part of the screen. The frame that holds it does the rest."""

    def __init__(self, play: Play[StateT]) -> None:
        self.play = play
        self.widgets: list[Widget] = []
        """What it shows even in a review."""
        self.controls: list[Widget] = []
        """What it shows only while the game can be played."""
        self.reviewing = False
        self.studying = False
        """Whether the player has asked to see the finished game."""
        self.focus: Widget | None = None
        self.subtitle = ""
        self.figures: Sequence[Figure] = ()
        self.final_figures: Sequence[Figure] = ()
        self.tip = ""
        self.tip_area = Area()
        self.coaching = False
        self.horizon: float | None = None
        """Where the water begins, if not just under the title."""

    @abstractmethod
    def show(self, event: object) -> None:
        """Another position is on screen: after a move with this event, or with None a jump."""

    @abstractmethod
    def layout(self, canvas: Canvas, area: Area) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def refresh(self, focus: Widget | None) -> None:
        """Copy into the widgets whatever may change between moves."""
        return

    def draw_over(self, canvas: Canvas) -> None:
        return

    def on_key(self, key: Key) -> bool:
        return False

    def hint(self) -> None:
        narrator, play = self.play.session.rules.narrator, self.play
        play.study(narrator.hint(play.history), lambda report: play.message.say(report.text))

    def analyses(self) -> list[Analysis]:
        """For the review, if the mode has one."""
        return []

    def again(self) -> None:
        """Start another game like this one."""
        session, router = self.play.session, self.play.app.router
        if (setup := session.rules.dealer.setup_of(session.history.states[0])) is None:
            router.set_up(session.spec)
        else:
            router.start(Start(session.spec, setup, new_seed()))


class Screens(NamedTuple):
    table: Callable[[Play[Any]], Table[Any]]
    lesson: Callable[[Any], Lesson]
    """Given the state."""
    set_up: Callable[[App, ModeSpec], Work[Scene]]
    usual: Callable[[App, ModeSpec], Start | None] = lambda app, spec: None
    """The game that one press on the menu starts, in place of the set-up screen."""
    invites: str | None = None
    """The key of the mode that its ending suggests."""

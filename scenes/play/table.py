"""What a mode supplies to the window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from config.flags import Flags
from game.catalog import ModeSpec, mode_at
from game.history import History
from game.language import _
from game.rng import new_seed
from game.sessions.activities import Activity, FreePlay
from game.sessions.session import Session
from game.state import State, ViewT
from game.work import Work
from scenes.framework.app import App
from scenes.framework.page import Figure
from scenes.framework.scene import Scene
from scenes.play.analysis import Analysis
from scenes.play.playback import Playback
from scenes.screens.rules import Lesson
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Key, Press
from sprites.widgets.widget import Widget


class Table(ABC, Generic[ViewT]):
    """One game's part of the screen. It sees one seat's view, and its frame does the rest."""

    def __init__(self, playback: Playback[ViewT]) -> None:
        self.playback = playback
        self.widgets: list[Widget] = []
        """What it shows even in a review."""
        self.controls: list[Widget] = []
        """What it shows only while the game can be played."""
        self.tools: list[Button] = []
        """What it adds to the frame's row of tools."""
        self.ending_buttons: list[Button] = []
        """What it offers beside the ending. It places them while it is docked."""
        self.playing = True
        self.docked = False
        """Whether an ending or a review has taken the place of its controls."""
        self.stars_at_stake = False
        self.timed = False
        """Whether the frame shows the clock."""
        self.side_height = 0.0
        """What it wants of the column beside the board, on a phone held sideways."""
        self.focus: Widget | None = None
        self.rearrange: Callable[[], object] = lambda: None
        """The frame's, for a mode whose `Screens` can do that."""
        self.subtitle = ""
        self.figures: Sequence[Figure] = ()
        self.tip = ""
        self.tip_area = Area()
        """Where its layout has room for a card. With none, tips go in the message line."""
        self.coaching = False
        self.horizon: float | None = None
        """Where the water begins, if not just under the title."""

    @property
    def view(self) -> ViewT:
        return self.playback.view

    @abstractmethod
    def show(self, event: object) -> None:
        """Another position is on screen: after a move with this event, or with None a jump."""

    @abstractmethod
    def layout(self, canvas: Canvas, area: Area) -> None:
        """Place everything for a desktop, and choose the `controls` that there is room for."""

    @abstractmethod
    def layout_tall(self, canvas: Canvas, area: Area) -> None: ...

    @abstractmethod
    def tall_height(self, canvas: Canvas, width: float) -> float:
        """The most that it can use. What is left goes to the message line."""

    @abstractmethod
    def layout_low(self, canvas: Canvas, board: Area, side: Area) -> None:
        """`side` is empty while it is docked."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def refresh(self, focus: Widget | None) -> None:
        """Copy into the widgets whatever may change between moves."""
        return

    def draw_over(self, canvas: Canvas) -> None:
        return

    def on_key(self, key: Key) -> bool:
        return False

    def holds_back(self, event: Key | Press) -> bool:
        """Whether it was meant for what was on the table a moment ago."""
        return False

    def hint(self) -> None:
        return

    def analyses(self, history: History[Any]) -> list[Analysis]:
        """For the review of a game that is over, when nothing is secret any more."""
        return []


def deal_another(app: App, spec: ModeSpec, start: State) -> None:
    if (setup := spec.rules.dealer.setup_of(start)) is None:
        app.router.set_up(spec)
    else:
        app.router.deal(FreePlay(spec, setup, new_seed()))


def no_offers(app: App, spec: ModeSpec, end: object) -> Work[list[Button]]:
    yield None
    return []


def invitation(app: App, key: str) -> Button:
    skill = mode_at(key)
    return Button(_("Try {mode}", mode=_(skill.title)), "i", partial(app.router.enter, skill))


class Screens(NamedTuple):
    table: Callable[[Playback[Any]], Table[Any]]
    lesson: Callable[[Any], Lesson]
    """Given the view."""
    set_up: Callable[[App, ModeSpec, Flags], Work[Scene]] | None = None
    """None for a mode with nothing to choose, which needs a `usual`."""
    adviser: Callable[[Any], Work[Any]] | None = None
    """The hint that its table shows, given the whole state."""
    usual: Callable[[App, ModeSpec, Flags], Activity | None] = lambda app, spec, flags: None
    """The game that one press on the menu starts, in place of the set-up screen."""
    again: Callable[[App, ModeSpec, Any], None] = deal_another
    """Starts another game like the one that began at this state."""
    rearrange: Callable[[App, Session[Any]], None] | None = None
    """Lets the player change the start of a game that is untouched."""
    offers: Callable[[App, ModeSpec, Any], Work[list[Button]]] = no_offers
    """What its ending suggests, given the last view. One that is primary leads."""

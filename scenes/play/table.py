"""One game's part of the screen, and the values that pass between it and the scene around it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from game.catalog import mode_at
from game.history import History
from game.state import ViewT
from scenes.play.analysis import Analysis
from scenes.play.idea_analysis import IdeaAnalysis
from scenes.play.playback import Playback
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button
from sprites.widgets.figures import Figure
from sprites.widgets.inputs import Key, Press
from sprites.widgets.widget import Widget


class Frame(NamedTuple):
    """What a table wants shown around it."""

    subtitle: str = ""
    figures: Sequence[Figure] = ()
    shows_clock: bool = False
    tools: Sequence[Button] = ()
    tip: str = ""
    """For a player who is still coached."""


class Bounds(NamedTuple):
    """What a table may fill."""

    area: Area
    side: Area = Area()
    """On a phone held sideways, its share of the column beside the board."""
    docked: bool = False
    """Whether an ending or a review has taken the place of its controls."""
    reviewing: bool = False
    coaching: bool = False


class Layout(NamedTuple):
    """What a table has made of its bounds."""

    widgets: Sequence[Widget] = ()
    """Shown even in a review."""
    controls: Sequence[Widget] = ()
    """Shown only while the game can be played."""
    card: Area = Area()
    """For a tip. With none, tips go in the message line."""
    horizon: float | None = None
    """Where the water begins, if not just under the title."""
    sky: Callable[[Canvas, float], None] | None = None
    """Draws the scenery, given the horizon, in place of the usual harbour."""


class Table(ABC, Generic[ViewT]):
    """It sees one seat's view. Each frame calls `refresh`, `frame`, `layout` and then `draw`."""

    closing_seconds = 0.6
    """How long its last move is left in view before the ending."""

    def __init__(self, playback: Playback[ViewT]) -> None:
        self.playback = playback

    @property
    def view(self) -> ViewT:
        return self.playback.view

    @property
    def ending_buttons(self) -> list[Button]:
        """What it offers beside the ending. It places them while it is docked."""
        return []

    def novelties(self) -> dict[str, str]:
        """What only some puzzles have, beside a rule: a sentence for each, by its name."""
        return {}

    @abstractmethod
    def show(self, event: object) -> None:
        """Another position is on screen: after a move with this event, or with None a jump."""

    def refresh(self, focus: Widget | None) -> None:
        """Copy into the widgets whatever may change between moves."""
        return

    @abstractmethod
    def frame(self) -> Frame: ...

    @abstractmethod
    def wanted_height(self, canvas: Canvas, width: float) -> float:
        """The most that it can use of a phone's column. What is left goes to the message line."""

    @abstractmethod
    def layout(self, canvas: Canvas, bounds: Bounds) -> Layout: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_over(self, canvas: Canvas) -> None:
        return

    def on_key(self, key: Key) -> bool:
        return False

    def holds_back(self, event: Key | Press) -> bool:
        """Whether it was meant for what was on the table a moment ago."""
        return False

    def hint(self) -> None:
        """In a mode with no coach, whose table shows a hint in its own way."""
        return

    def point_at(self, pointing: Any) -> None:
        """Light what a slide of the coach's speaks of, or with None put the lights out."""
        return

    def analyses(self, history: History[Any]) -> list[Analysis]:
        """For the review of a game that is over, when nothing is secret any more."""
        spec = mode_at(history.state.mode_key)
        return [IdeaAnalysis(spec, history, self.point_at)] if spec.rules.coach else []

"""What a mode supplies to the window."""

from collections.abc import Callable
from typing import Any, NamedTuple

from config.flags import Flags
from game.catalog import ModeSpec
from game.sessions.activities import Activity
from game.sessions.session import Session
from game.work import Work
from scenes.framework.app import App
from scenes.framework.scene import Scene
from scenes.play.choices import Choices
from scenes.play.playback import Playback
from scenes.play.table import Table
from scenes.screens.rules import Lesson


class Screens(NamedTuple):
    table: Callable[[Playback[Any]], Table[Any]]
    lesson: Callable[[Any], Lesson]
    """Given the view."""
    set_up: Callable[[App, ModeSpec, Flags], Work[Scene]] | None = None
    """None for a mode with nothing to choose, which needs a `usual`."""
    adviser: Callable[[Any], Work[Any]] | None = None
    """In a mode with no coach, the hint that its table shows, given the whole state."""
    usual: Callable[[App, ModeSpec, Flags], Activity | None] = lambda app, spec, flags: None
    """The game that one press on the menu starts, in place of the set-up screen."""
    rearrange: Callable[[App, Session[Any]], None] = lambda app, session: None
    """Lets the player change the start of a game that is untouched."""
    choices: type[Choices] = Choices

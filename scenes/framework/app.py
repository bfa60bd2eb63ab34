"""What every scene is handed."""

import time
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from config import languages
from config.flags import Flags
from config.options import MOTION_SCALES, Options
from game.catalog import ModeSpec
from game.errors import BadInputError
from game.language import _
from game.sessions.desk import Desk
from game.state import State
from game.work import Work
from scenes.framework.display import Display
from scenes.framework.manager import Layer, SceneManager
from scenes.framework.scheduler import Scheduler
from sprites.audio.sound import Sounds
from sprites.render import fonts
from sprites.widgets.toast import Toast

if TYPE_CHECKING:  # the menu appears without them
    from game.sessions.session import Session
    from game.starts import Start

_QUICK_SECONDS = 0.4


class Router(Protocol):
    """The ways from one screen to another, so that no screen imports the next."""

    def enter(self, spec: ModeSpec) -> None:
        """What a mode's button on the menu does: resume, or else start the mode's usual way."""

    def set_up(self, spec: ModeSpec) -> None: ...

    def start(self, start: "Start") -> None:
        """Deal and play. A puzzle that is under way is resumed."""

    def begin(self, state: State, *, puzzle: int | None = None) -> None: ...

    def resume(self, line: str) -> None: ...

    def open_record(self, path: Path) -> None: ...

    def show(self, session: "Session[Any]") -> None: ...

    def puzzles(self, spec: ModeSpec) -> None: ...

    def calendar(self) -> None: ...

    def enter_code(self) -> None: ...

    def statistics(self) -> None: ...

    def options(self) -> None: ...

    def warm_up(self) -> Work[None]:
        """Load the games' code while nobody is waiting for it."""


class App:
    def __init__(self, flags: Flags, desk: Desk, make_router: Callable[["App"], Router]) -> None:
        self.flags = flags
        self.desk = desk
        self.store = desk.store
        self.options = Options(self.store)
        self.display = Display(self.options)
        self.sounds = Sounds(self.options)
        self.now = time.perf_counter()
        """Seconds, set by the loop. It is the only clock that scenes read."""
        self.toast = Toast(lambda: self.now)
        self.scheduler = Scheduler(lambda: self.now, self._cannot_open)
        """For what outlives a scene."""
        self.scenes = SceneManager(self._screen_changed)
        self.running = True
        self.language = "en"
        self._make_router = make_router

    @cached_property
    def router(self) -> Router:
        return self._make_router(self)

    @property
    def pace(self) -> float:
        return MOTION_SCALES[self.options.motion]

    @property
    def holding_input(self) -> bool:
        """A screen is about to open, and keys pressed meanwhile are meant for it."""
        return "open" in self.scheduler and "slow" in self.scheduler

    def open(self, work: Work[Layer], show: Callable[[Layer], object] | None = None) -> None:
        """Show the scene that `work` makes, unless the player has gone elsewhere by then."""
        self.scheduler.run("open", work, show or self.scenes.open)
        self.scheduler.after("slow", _QUICK_SECONDS, lambda: self.toast.show(_("Opening…")))

    def use_language(self, code: str) -> str | None:
        """Switch to a language; or to English, with the reason, if no font here can show it."""
        name = languages.LANGUAGES[code]
        self.language = code if name.isascii() or fonts.can_draw(name) else "en"
        languages.use(self.language)
        self.display.forget_drawings()
        if self.language != code:
            return _("No Chinese font is installed, so the game stays in English.")
        return None

    def want_sound(self) -> None:
        if self.sounds.wanted and not self.sounds.asked:
            self.scheduler.run("sounds", self.sounds.open())

    def quit(self) -> None:
        self.running = False

    def _screen_changed(self) -> None:
        self.scheduler.cancel("open", "slow")
        self.toast.hide()

    def _cannot_open(self, error: BadInputError) -> None:
        self.scheduler.cancel("slow")
        self.toast.show(_("Cannot open the game: {cause}", cause=error))
        self.scenes.top.on_top()

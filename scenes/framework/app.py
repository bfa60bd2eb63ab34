"""What every scene is handed."""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from config import languages
from config.flags import Flags
from config.options import MOTION_SCALES, Options
from game.catalog import ModeSpec
from game.errors import BadInputError
from game.language import _
from game.state import State
from game.storage.store import Store
from game.work import Work
from scenes.framework.host import Host
from scenes.framework.manager import SceneManager
from scenes.framework.scene import Scene
from scenes.framework.scheduler import Job, Scheduler, Timer
from sprites.audio.sound import Sounds
from sprites.render.canvas import Canvas
from sprites.render.theme import THEMES
from sprites.widgets.toast import Toast

if TYPE_CHECKING:  # the menu needs no game
    from game.ideas import Idea
    from game.links.codes import Link
    from game.links.room_links import RoomLink
    from game.sessions.activities import Activity
    from game.sessions.session import Session

_QUICK_SECONDS = 0.4


class Router(Protocol):
    """The ways from one screen to another, so that no screen imports the next."""

    def enter(self, spec: ModeSpec) -> None:
        """Go on where the player was in it, or else start the mode's usual way."""

    def set_up(self, spec: ModeSpec) -> None: ...

    def start(self, activity: Activity) -> None:
        """Resume its game if that is under way, or else deal it."""

    def deal(self, activity: Activity, player: str | None = None) -> None: ...

    def open_code(self, text: str) -> None:
        """Start the game whose code is somewhere in `text`, or say what is wrong with it."""

    def open_link(self, link: Link) -> None:
        """Keep the friend's result that it carries, and open its game or its day's page."""

    def begin(self, state: State, activity: Activity | None = None) -> None: ...

    def resume(self, line: str) -> None: ...

    def open_file(self, path: Path) -> None:
        """Restore a backup, or else open a record."""

    def reopen(self, bookmark: str) -> None: ...

    def show(self, session: Session[Any]) -> None: ...

    def embark(self, spec: ModeSpec) -> None:
        """Its sea map; or for a newcomer, its first puzzle."""

    def voyage(self, spec: ModeSpec) -> None:
        """Its sea map."""

    def daily(self) -> None:
        """The first of today's puzzles that is not over, or else the day's page."""

    def today(self, day: str) -> None:
        """That day's page."""

    def past_days(self, day: str) -> None: ...

    def more_games(self) -> None: ...

    def friends(self) -> None:
        """The ways to play with other people, and the open rooms."""

    def join(self, link: RoomLink) -> None:
        """Take the player's seat there again, or else offer to join."""

    def check_rooms(self, on_news: Callable[[], object]) -> None:
        """Ask each open room whose turn it is."""

    def devices(self) -> None:
        """What is kept of the player's progress, and where."""

    def keep_copy(self) -> Job:
        """Bring the server's copy level soon, if there is one; out of sight, by this job."""

    def enter_code(self) -> None: ...

    def progress(self) -> None: ...

    def statistics(self, spec: ModeSpec | None = None) -> None:
        """With no `spec`, of the mode played last."""

    def ideas(self) -> None: ...

    def lesson(self, spec: ModeSpec, idea: Idea) -> None: ...

    def options(self) -> None: ...


class App:
    def __init__(
        self,
        host: Host,
        store: Store,
        options: Options,
        flags: Flags,
        make_router: Callable[[App], Router],
    ) -> None:
        self.host = host
        self.store = store
        self.options = options
        self.flags = flags
        self.sounds = Sounds(options, host.speaker)
        self._now = time.perf_counter()
        self.clock_readings = 0
        self.toast = Toast(lambda: self.now)
        self.scheduler = Scheduler(lambda: self.now, host.wake, self._cannot_open)
        """For what outlives a scene."""
        self.scenes = SceneManager(self._screen_changed)
        self.router = make_router(self)
        self.running = True
        self.in_sight = True
        self.keyboard = True
        """Whether one is in use. A host that has touch sets it."""
        self.for_fingers = False
        """Whether touch is this device's main way in. Unlike `keyboard`, it never changes."""
        self.language = "en"
        self.opening = Job()
        """The making of the next screen."""
        self._patience = Timer()
        self._speaker_asked = False

    @property
    def now(self) -> float:
        """Seconds, set by the loop. It is the only clock that scenes read, as `Stills` needs."""
        self.clock_readings += 1
        return self._now

    @now.setter
    def now(self, seconds: float) -> None:
        self._now = seconds

    @property
    def pace(self) -> float:
        return MOTION_SCALES[self.options.motion]

    @property
    def holding_input(self) -> bool:
        """A screen is about to open, and keys pressed meanwhile are meant for it."""
        return self.opening.pending and self._patience.pending

    def new_canvas(self) -> Canvas:
        host = self.host
        return Canvas(
            host.size,
            THEMES[self.options.theme],
            host.fonts,
            host.density,
            keyboard=self.keyboard,
            for_fingers=self.for_fingers,
        )

    def set_in_sight(self, in_sight: bool) -> None:
        if in_sight != self.in_sight:
            self.in_sight = in_sight
            (self.scenes.top.on_top if in_sight else self.scenes.top.on_leave)()
            self.router.keep_copy()

    def open(self, work: Work[Scene], show: Callable[[Scene], object] | None = None) -> None:
        """Show the scene that `work` makes, unless the player has gone elsewhere by then."""
        self._stop_opening()
        self.opening = self.scheduler.run(work, show or self.scenes.open)
        self._patience = self.scheduler.after(
            _QUICK_SECONDS, lambda: self.toast.show(_("Opening…"))
        )

    def on_news(self) -> None:
        """Progress has come from another tab or device."""
        self.scheduler.run(self.options.read_again(), lambda _none: self._spread_news())

    def _spread_news(self) -> None:
        for scene in self.scenes.stack:
            scene.on_news()

    def use_language(self, code: str) -> str | None:
        """Switch to a language; or to English, with the reason, if no font here can show it."""
        name = languages.LANGUAGES[code]
        self.language = code if name.isascii() or self.host.fonts.can_draw(name) else "en"
        languages.use(self.language)
        if self.language != code:
            return _("No Chinese font is installed, so the game stays in English.")
        return None

    def want_sound(self) -> None:
        """Not at the start: a device is slow to open, and costs CPU from then on."""
        if self.sounds.wanted and not self._speaker_asked:
            self._speaker_asked = True
            self.scheduler.run(self.host.speaker.open())

    def quit(self) -> None:
        self.running = False

    def _stop_opening(self) -> None:
        self.opening.cancel()
        self._patience.cancel()

    def _screen_changed(self) -> None:
        self._stop_opening()
        self.toast.hide()
        self.router.keep_copy()

    def _cannot_open(self, error: BadInputError) -> None:
        self._stop_opening()
        self.toast.show(_("Cannot open the game: {cause}", cause=error))
        self.scenes.top.on_top()

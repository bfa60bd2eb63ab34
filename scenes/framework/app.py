"""What every scene is handed."""

import time

from config.flags import Flags
from config.options import MOTION_SCALES, Options
from game.storage.store import Store
from scenes.framework.display import Display
from scenes.framework.manager import SceneManager
from sprites.audio.sound import Sounds
from sprites.widgets.toast import Toast


class App:
    def __init__(self, flags: Flags, store: Store) -> None:
        self.flags = flags
        self.store = store
        self.options = Options(store)
        self.display = Display(self.options)
        self.sounds = Sounds(self.options)
        self.scenes = SceneManager()
        self.toast = Toast(lambda: self.now)
        self.now = time.monotonic()
        """Seconds, set by the loop. It is the only clock that scenes read."""
        self.running = True

    @property
    def pace(self) -> float:
        return MOTION_SCALES[self.options.motion]

    def quit(self) -> None:
        self.running = False

"""The base of every screen of the game: a scene that is handed the `App`."""

from game.messages import sentence
from scenes.framework.app import App
from scenes.framework.scene import Scene
from scenes.framework.scheduler import Scheduler
from scenes.framework.stills import Stills
from sprites.render.motion import Motion


class Screen(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(
            Scheduler(lambda: app.now, app.host.wake, self.refuse),
            Motion(lambda: app.now, lambda: app.pace),
            Stills(lambda: app.clock_readings),
            app.host.clipboard,
        )
        self.app = app

    def slide_in(self) -> None:
        super().slide_in()
        self.app.sounds.play("page")

    def back(self) -> None:
        self.app.scenes.pop()

    def refuse(self, reason: object) -> None:
        self.app.toast.show(sentence(reason))

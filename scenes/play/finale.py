"""What follows the last move at any table: a moment to see it, the ending, and the review."""

from collections.abc import Callable
from typing import Any

from game.history import History
from game.work import Work
from scenes.framework.scheduler import Timer
from scenes.play.ending import EndingCard, EndingScene
from scenes.play.review import Retry, ReviewScene
from scenes.play.table_scene import TableScene


class Finale:
    def __init__(self, scene: TableScene, card: Callable[[], Work[EndingCard]]) -> None:
        self._scene, self._app, self._card = scene, scene.app, card
        self._moment, self._fresh = Timer(), False

    def begin(self) -> None:
        """The last move has just been shown."""
        self._scene.coach.dismiss()
        self._fresh = True
        self._moment = self._scene.scheduler.after(
            self._scene.table.closing_seconds * self._app.pace, self.show_ending
        )

    def hurry(self) -> None:
        self._moment.ring()

    def show_ending(self) -> None:
        """If the game is over and its table is on top."""
        app, scene = self._app, self._scene
        waiting = self._moment.pending or app.opening.pending
        if app.scenes.top is scene and scene.playback.over and not waiting:
            app.open(self._ending(), app.scenes.push)

    def renew_ending(self) -> None:
        """If it is up, since what it says has changed."""
        if isinstance(top := self._app.scenes.top, EndingScene):
            top.renew()

    def review(
        self,
        history: History[Any],
        show: Callable[[int | None], object],
        retry: Retry | None = None,
    ) -> None:
        analyses = self._scene.table.analyses(history)
        self._app.scenes.back_to(self._scene, ReviewScene(self._app, analyses, show, retry))

    def _ending(self) -> Work[EndingScene]:
        card = yield from self._card()
        fresh, self._fresh = self._fresh, False
        return EndingScene(
            self._app, card, self._card, self._scene.table.ending_buttons, fresh=fresh
        )

"""A game is live at one table at a time. Another that had it steps aside, and shows how it goes."""

from functools import partial

from game.catalog import mode_at
from game.language import _
from game.messages import move_count
from game.progress import queries
from game.progress.lines import Line
from game.state import Status
from scenes.framework.app import App
from scenes.play.actions import ActionsScene
from sprites.widgets.controls import Button

LOOK_SECONDS = 1
"""Another copy of the program sends no word, so it is looked for."""


def step_aside(app: App, line: Line | None) -> None:
    if not line:
        return
    app.scenes.go_home()
    if line.status == Status.PLAYING:
        app.scenes.push(ElsewhereScene(app, line))
    else:
        app.router.resume(line.sitting)


class ElsewhereScene(ActionsScene):
    def __init__(self, app: App, line: Line) -> None:
        about = f"{mode_at(line.mode).full_title} · {move_count(line.moves)}"
        here = Button(_("Play here"), "p", partial(app.router.reopen, line.sitting))
        super().__init__(app, _("Being played elsewhere"), about, _("Menu"), [here])
        self._line = line

    def on_news(self) -> None:
        later = self.app.store.read(queries.gone_on_from, self._line.sitting, self._line.revision)
        self.scheduler.run(later, partial(step_aside, self.app))

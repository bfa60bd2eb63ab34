"""Leads from screen to screen. It is the one module that knows them all."""

from pathlib import Path
from typing import Any

from game.catalog import ModeSpec
from game.errors import BadInputError
from game.sessions import opening
from game.sessions.session import Session
from game.sessions.statistics import puzzle_to_play
from game.starts import Start, numbered
from game.state import State
from game.storage import queries
from game.work import Work
from scenes.framework.app import App
from scenes.framework.scene import Scene
from scenes.modes import screens_of
from scenes.play.frame import PlayScene
from scenes.screens.calendar import CalendarScene
from scenes.screens.code import CodeScene
from scenes.screens.menu import MenuScene
from scenes.screens.options import OptionsScene
from scenes.screens.puzzles import PuzzlesScene
from scenes.screens.statistics import StatisticsScene, read_report


class Router:
    """Each way is described in `scenes.framework.app`."""

    def __init__(self, app: App) -> None:
        self._app = app

    def enter(self, spec: ModeSpec) -> None:
        self._app.open(self._entered(spec))

    def set_up(self, spec: ModeSpec) -> None:
        self._app.open(self._set_up(spec))

    def start(self, start: Start) -> None:
        self._app.open(self._started(start))

    def begin(self, state: State, *, puzzle: int | None = None) -> None:
        self.show(opening.begin(state, self._app.store, puzzle=puzzle))

    def resume(self, line: str) -> None:
        self._app.open(self._table_for(opening.resume(line, self._app.store)))

    def open_record(self, path: Path) -> None:
        self._app.open(
            self._table_for(opening.import_record(path, self._app.store, self._app.host.executor))
        )

    def show(self, session: Session[Any]) -> None:
        self._app.scenes.open(self._table(session))

    def puzzles(self, spec: ModeSpec) -> None:
        self._app.open(self._puzzles(spec))

    def calendar(self) -> None:
        self._app.scenes.open(CalendarScene(self._app))

    def enter_code(self) -> None:
        self._app.scenes.push(CodeScene(self._app))

    def statistics(self) -> None:
        self._app.open(self._statistics())

    def options(self) -> None:
        self._app.scenes.push(OptionsScene(self._app, self._reword))

    def _entered(self, spec: ModeSpec) -> Work[Scene]:
        app = self._app
        self._keep_answers_that_fit(spec)
        saved = yield from app.store.read(queries.latest, spec)
        under_way = saved if saved and saved.status == "playing" else None
        if session := (yield from opening.try_to_resume(under_way, app.store)):
            return self._table(session)
        if spec.puzzles:
            stars = yield from app.store.read(queries.stars, spec)
            number = puzzle_to_play(stars, saved)
            return (
                yield from self._started(numbered(spec, number)) if number else self._puzzles(spec)
            )
        usual = screens_of(spec).usual(app, spec)
        return (yield from self._started(usual) if usual else self._set_up(spec))

    def _set_up(self, spec: ModeSpec) -> Work[Scene]:
        self._keep_answers_that_fit(spec)
        return (yield from screens_of(spec).set_up(self._app, spec))

    def _keep_answers_that_fit(self, spec: ModeSpec) -> None:
        """The flags were checked for the mode that they ask for, and this may be another."""
        flags = self._app.flags
        if flags.game not in (None, spec.game):
            flags = flags.without_answers()
        elif flags.mode_in(spec.game) != spec:
            flags = flags._replace(mode=None, two_players=False)
        try:
            spec.rules.dealer.setup_from(flags.answers)
        except BadInputError:
            flags = flags.without_answers()._replace(
                seed=flags.seed, random_fleet=flags.random_fleet
            )
        self._app.flags = flags

    def _started(self, start: Start) -> Work[Scene]:
        app = self._app
        self._keep_answers_that_fit(start.spec)
        player = app.flags.name or app.options.player
        return self._table_for(opening.begin_or_resume(start, app.store, player or None))

    def _table_for(self, session: Work[Session[Any]]) -> Work[Scene]:
        return self._table((yield from session))

    def _table(self, session: Session[Any]) -> PlayScene:
        self._app.flags = self._app.flags.without_answers()
        return PlayScene(self._app, session, screens_of(session.spec))

    def _puzzles(self, spec: ModeSpec) -> Work[Scene]:
        return PuzzlesScene(self._app, spec, (yield from self._app.store.read(queries.stars, spec)))

    def _statistics(self) -> Work[Scene]:
        return StatisticsScene(self._app, (yield from self._app.store.read(read_report)))

    def _reword(self) -> None:
        """A scene takes its words when it is made, so a new language needs new scenes."""
        app = self._app
        stack: list[Scene] = [MenuScene(app)]
        for scene in app.scenes.stack:
            if isinstance(scene, PlayScene):
                table = self._table(scene.session)
                stack += [table, table.pause()]
        options = OptionsScene(app, self._reword)
        options.focus = options.language
        app.scenes.become([*stack, options])
        options.motion.finish()

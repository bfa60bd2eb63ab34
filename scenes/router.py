"""Leads from screen to screen. It knows them all, and imports each when it is first opened."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from config.flags import Flags
from config.tickets import open_rooms
from game.catalog import ModeSpec
from game.sessions import clock, progress
from game.state import State
from game.work import Work, result_of
from scenes.framework.app import App
from scenes.framework.scene import Scene
from scenes.screens.menu import MenuScene

if TYPE_CHECKING:
    from game.sessions.activities import Activity
    from game.sessions.room_links import RoomLink
    from game.sessions.session import Session
    from scenes.play.frame import GameScene


_ROOMS_CHECKED = 8


class Router:
    """Each way is described in `scenes.framework.app`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._first_game = True

    def enter(self, spec: ModeSpec) -> None:
        self._app.open(self._entered(spec))

    def set_up(self, spec: ModeSpec, settings: Path | None = None) -> None:
        self._app.open(self._set_up(spec, settings))

    def start(self, activity: Activity) -> None:
        self._app.open(self._started(activity))

    def deal(self, activity: Activity, player: str | None = None) -> None:
        from game.sessions import opening

        player = player or self._player_in(activity.spec)
        self._app.open(self._table_for(opening.begin_anew(activity, self._app.store, player)))

    def open_code(self, text: str) -> None:
        self._app.open(self._coded(text))

    def begin(self, state: State, activity: Activity | None = None) -> None:
        from game.sessions import opening

        self.show(opening.begin(state, self._app.store, activity))

    def resume(self, line: str) -> None:
        from game.sessions import opening

        self._app.open(self._table_for(opening.resume(line, self._app.store)))

    def reopen(self, bookmark: str) -> None:
        from game.sessions import opening

        if bookmark.startswith("room-"):
            self.open_code(bookmark)
        else:
            self._app.open(self._table_for(opening.reopen(bookmark, self._app.store)))

    def open_file(self, path: Path) -> None:
        from game.storage import backup
        from scenes.screens.files import restore

        app = self._app
        app.scheduler.run(
            result_of(app.host.executor.submit(backup.holds_backup, path)),
            lambda is_backup: restore(app, path) if is_backup else self._open_record(path),
        )

    def _open_record(self, path: Path) -> None:
        from game.sessions import opening

        self._app.open(
            self._table_for(opening.import_record(path, self._app.store, self._app.host.executor))
        )

    def show(self, session: Session[Any]) -> None:
        self._app.scenes.open(self._table(session))

    def puzzles(self, spec: ModeSpec) -> None:
        self._app.open(self._puzzles(spec))

    def voyage(self, spec: ModeSpec) -> None:
        self._app.open(self._voyage(spec))

    def sail(self, spec: ModeSpec) -> None:
        self._app.open(self._next_leg(spec))

    def friends(self) -> None:
        from scenes.online.friends import FriendsScene

        self._app.scenes.open(FriendsScene(self._app))

    def join(self, link: RoomLink) -> None:
        self._app.open(self._room(link))

    def check_rooms(self, on_news: Callable[[], object]) -> None:
        for ticket in open_rooms(self._app.options)[:_ROOMS_CHECKED]:
            from scenes.online.connection import look_in

            look_in(self._app, ticket, on_news)

    def calendar(self) -> None:
        from scenes.screens.calendar import CalendarScene

        self._app.scenes.open(CalendarScene(self._app))

    def enter_code(self) -> None:
        from scenes.screens.code import CodeScene

        self._app.scenes.push(CodeScene(self._app))

    def statistics(self) -> None:
        self._app.open(self._statistics())

    def options(self) -> None:
        from scenes.screens.options import OptionsScene

        self._app.scenes.push(OptionsScene(self._app, self._reword))

    def _entered(self, spec: ModeSpec) -> Work[Scene]:
        from game.sessions import opening
        from game.sessions.activities import LadderPuzzle
        from scenes.modes import screens_of

        app = self._app
        under_way, number, voyage_rank = yield from app.store.read(progress.place_in, spec)
        if session := (yield from opening.try_to_resume(under_way, app.store)):
            return self._table(session)
        if spec.puzzles:
            if number and not voyage_rank:
                return (yield from self._started(LadderPuzzle(spec, number)))
            return (yield from self._next_leg(spec))
        usual = screens_of(spec).usual(app, spec, self._flags_for(spec))
        return (yield from self._started(usual) if usual else self._set_up(spec))

    def _set_up(self, spec: ModeSpec, settings: Path | None = None) -> Work[Scene]:
        from scenes.modes import screens_of

        flags, set_up = self._flags_for(spec), screens_of(spec).set_up
        if not set_up:
            return (yield from self._entered(spec))
        if settings:
            flags = flags._replace(multiples=settings, settings=settings)
        return (yield from set_up(self._app, spec, flags))

    def _next_leg(self, spec: ModeSpec) -> Work[Scene]:
        from game.sessions.voyage import next_leg

        return (yield from self._started((yield from self._app.store.read(next_leg, spec))))

    def _voyage(self, spec: ModeSpec) -> Work[Scene]:
        from scenes.screens.voyage import VoyageScene, read_log

        return VoyageScene(self._app, spec, (yield from self._app.store.read(read_log, spec)))

    def _flags_for(self, spec: ModeSpec) -> Flags:
        flags = self._app.flags
        return (flags if self._first_game else flags.without_answers()).fitted_to(spec)

    def _player_in(self, spec: ModeSpec) -> str | None:
        return self._flags_for(spec).name or self._app.options.player or None

    def _coded(self, text: str) -> Work[Scene]:
        from game.sessions.codes import read_code
        from game.sessions.room_links import find_room

        if link := find_room(text):
            return (yield from self._room(link))

        return (yield from self._started(read_code(text, clock.today().isoformat())))

    def _room(self, link: RoomLink) -> Work[Scene]:
        from scenes.online.joining import scene_for

        return scene_for(self._app, link)

    def _started(self, activity: Activity) -> Work[Scene]:
        from game.sessions import opening

        player = self._player_in(activity.spec)
        return self._table_for(opening.begin_or_resume(activity, self._app.store, player))

    def _table_for(self, session: Work[Session[Any]]) -> Work[Scene]:
        return self._table((yield from session))

    def _table(self, session: Session[Any]) -> GameScene:
        from scenes.modes import screens_of
        from scenes.play.frame import GameScene

        self._first_game = False
        return GameScene(self._app, session, screens_of(session.spec))

    def _puzzles(self, spec: ModeSpec) -> Work[Scene]:
        from scenes.screens.puzzles import PuzzlesScene, read_ladder

        return PuzzlesScene(self._app, spec, (yield from self._app.store.read(read_ladder, spec)))

    def _statistics(self) -> Work[Scene]:
        from scenes.screens.statistics import StatisticsScene, read_report

        return StatisticsScene(self._app, (yield from self._app.store.read(read_report)))

    def _reword(self) -> None:
        """A scene takes its words when it is made, so a new language needs new scenes."""
        from scenes.play.frame import GameScene
        from scenes.screens.options import OptionsScene

        app = self._app
        stack: list[Scene] = [MenuScene(app)]
        for scene in app.scenes.stack:
            if isinstance(scene, GameScene):
                table = self._table(scene.session)
                stack += [table, table.pause()]
        options = OptionsScene(app, self._reword)
        options.focus = options.language
        app.scenes.become([*stack, options])
        options.motion.finish()

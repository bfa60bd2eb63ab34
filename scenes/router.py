"""Leads from screen to screen. It knows them all, and imports each when it is first opened."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from config.flags import Flags
from config.tickets import watched_rooms
from game.catalog import ModeSpec
from game.progress import days, overview
from game.state import State
from game.work import Work, result_of
from scenes.devices.keeper import Keeper
from scenes.framework.app import App
from scenes.framework.scene import Scene
from scenes.framework.scheduler import Job
from scenes.screens.menu import MenuScene

if TYPE_CHECKING:
    from game.ideas import Idea
    from game.links.codes import Link
    from game.links.room_links import RoomLink
    from game.sessions.activities import Activity
    from game.sessions.session import Session
    from scenes.online.lookout import Lookout
    from scenes.play.frame import GameScene


class Router:
    """Each way is described in `scenes.framework.app`."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._keeper = Keeper(app)
        self._first_game = True

    def enter(self, spec: ModeSpec) -> None:
        self._app.open(self._entered(spec))

    def set_up(self, spec: ModeSpec) -> None:
        self._app.open(self._set_up(spec))

    def start(self, activity: Activity) -> None:
        self._app.open(self._started(activity))

    def deal(self, activity: Activity, player: str | None = None) -> None:
        from game.sessions import opening

        player = player or self._player_in(activity.spec)
        self._app.open(self._table_for(opening.begin_anew(activity, self._app.store, player)))

    def open_code(self, text: str) -> None:
        self._app.open(self._coded(text))

    def open_link(self, link: Link) -> None:
        self._app.open(self._linked(link))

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
        elif bookmark.startswith("fleet-"):
            from scenes.battleship import fleets

            self._app.open(fleets.reopen(self._app, bookmark))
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

    def embark(self, spec: ModeSpec) -> None:
        self._app.open(self._embarked(spec))

    def voyage(self, spec: ModeSpec) -> None:
        self._app.open(self._voyage(spec))

    def daily(self) -> None:
        self._app.open(self._daily())

    def today(self, day: str) -> None:
        self._app.open(self._day(day))

    def past_days(self, day: str) -> None:
        self._app.open(self._past_days(day), self._app.scenes.push)

    def more_games(self) -> None:
        self._app.open(self._more_games())

    def friends(self) -> None:
        from scenes.online.friends import FriendsScene

        self._app.scenes.open(FriendsScene(self._app))

    def join(self, link: RoomLink) -> None:
        self._app.open(self._room(link))

    def check_rooms(self, on_news: Callable[[], object]) -> None:
        if watched_rooms(self._app.options):
            self._lookout.watch(on_news)

    @cached_property
    def _lookout(self) -> Lookout:
        from scenes.online.lookout import Lookout

        return Lookout(self._app)

    def devices(self) -> None:
        from scenes.devices.overview import devices_scene

        self._app.open(devices_scene(self._app, self._keeper), self._app.scenes.push)

    def keep_copy(self) -> Job:
        return self._keeper.nudge()

    def enter_code(self) -> None:
        from scenes.screens.code import CodeScene

        self._app.scenes.push(CodeScene(self._app))

    def progress(self) -> None:
        self._app.open(self._progress())

    def statistics(self, spec: ModeSpec | None = None) -> None:
        self._app.open(self._statistics(spec), self._app.scenes.push)

    def ideas(self) -> None:
        self._app.open(self._ideas(), self._app.scenes.push)

    def lesson(self, spec: ModeSpec, idea: Idea) -> None:
        from scenes.modes import screens_of
        from scenes.play.lesson import LessonScene

        self._app.scenes.push(LessonScene(self._app, spec, screens_of(spec), idea))

    def options(self) -> None:
        from scenes.screens.options import OptionsScene

        self._app.scenes.push(OptionsScene(self._app, self._reword))

    def _entered(self, spec: ModeSpec) -> Work[Scene]:
        from game.sessions import opening
        from game.sessions.voyage import sail_on
        from scenes.modes import screens_of

        app = self._app
        under_way, _puzzle = yield from app.store.read(overview.place_in, spec)
        if session := (yield from opening.try_to_resume(under_way, app.store)):
            return self._table(session)
        if spec.puzzles:
            return (yield from self._started((yield from app.store.read(sail_on, spec))))
        usual = screens_of(spec).usual(app, spec, self._flags_for(spec))
        return (yield from self._started(usual) if usual else self._set_up(spec))

    def _set_up(self, spec: ModeSpec) -> Work[Scene]:
        from scenes.modes import screens_of

        flags, set_up = self._flags_for(spec), screens_of(spec).set_up
        if spec.ranked:
            return (yield from self._freely_dealt(spec, flags))
        if not set_up:
            return (yield from self._entered(spec))
        return (yield from set_up(self._app, spec, flags))

    def _freely_dealt(self, spec: ModeSpec, flags: Flags) -> Work[Scene]:
        """A puzzle has no set-up screen: flags describe one, or else its voyage goes on."""
        from game.rng import given_or_new
        from game.sessions.activities import FreePlay

        if flags.seed is None and not any(flags.answers._replace(name=None, mode=None)):
            return (yield from self._embarked(spec))
        setup = spec.rules.dealer.setup_from(flags.answers)
        return (yield from self._started(FreePlay(spec, setup, given_or_new(flags.seed))))

    def _embarked(self, spec: ModeSpec) -> Work[Scene]:
        newcomer = yield from self._app.store.read(overview.is_newcomer, spec)
        return (yield from self._entered(spec) if newcomer else self._voyage(spec))

    def _daily(self) -> Work[Scene]:
        from game.sessions.daily import waiting_on

        today = days.today()
        puzzle = yield from self._app.store.read(waiting_on, today)
        return (yield from self._started(puzzle) if puzzle else self._day(today))

    def _day(self, day: str) -> Work[Scene]:
        from game.sessions.daily import day_report
        from scenes.screens.day import DayScene

        return DayScene(self._app, (yield from self._app.store.read(day_report, day)))

    def _past_days(self, day: str) -> Work[Scene]:
        from scenes.screens.calendar import CalendarScene, read_days

        return CalendarScene(self._app, (yield from self._app.store.read(read_days)), day)

    def _more_games(self) -> Work[Scene]:
        from scenes.screens.more_games import MoreGamesScene, read_lines

        return MoreGamesScene(self._app, (yield from self._app.store.read(read_lines)))

    def _voyage(self, spec: ModeSpec) -> Work[Scene]:
        from scenes.screens.voyage import VoyageScene, read_log

        return VoyageScene(self._app, spec, (yield from self._app.store.read(read_log, spec)))

    def _flags_for(self, spec: ModeSpec) -> Flags:
        flags = self._app.flags
        return (flags if self._first_game else flags.without_answers()).fitted_to(spec)

    def _player_in(self, spec: ModeSpec) -> str | None:
        return self._flags_for(spec).name or self._app.options.player or None

    def _coded(self, text: str) -> Work[Scene]:
        from game.links.codes import read_link
        from game.links.device_links import find_device_link
        from game.links.room_links import find_room

        if device := find_device_link(text):
            from scenes.devices.joining import scene_for

            return (yield from scene_for(self._app, self._keeper, device))
        if link := find_room(text):
            return (yield from self._room(link))

        return (yield from self._linked(read_link(text)))

    def _linked(self, link: Link) -> Work[Scene]:
        self._app.store.write(*link.facts)
        return (yield from self._day(link.page) if link.page else self._started(link.activity))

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

    def _progress(self) -> Work[Scene]:
        from scenes.screens.progress import ProgressScene, read_summary

        return ProgressScene(self._app, (yield from self._app.store.read(read_summary)))

    def _statistics(self, spec: ModeSpec | None) -> Work[Scene]:
        from scenes.screens.statistics import StatisticsScene, read_report

        return StatisticsScene(self._app, (yield from self._app.store.read(read_report, spec)))

    def _ideas(self) -> Work[Scene]:
        from scenes.screens.ideas import IdeasScene, read_ideas

        return IdeasScene(self._app, (yield from self._app.store.read(read_ideas)))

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

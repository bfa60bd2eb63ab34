"""Opens the window at the screen that the command line asks for."""

import gc
import sys
from contextlib import closing
from typing import Any

from config import languages
from config.flags import Flags
from game.catalog import GAMES, load, modes_of
from game.language import _
from game.sessions.desk import Desk
from game.storage import queries
from game.storage.store import Store
from game.work import finish
from scenes.failure import FatalError, report_crash
from scenes.framework.app import App
from scenes.framework.display import alert
from scenes.framework.loop import Loop
from scenes.screens.menu import MenuScene

_WARM_UP_SECONDS = 0.2


def run(flags: Flags) -> None:
    with closing(Store(flags.data_folder)) as store:
        app = open_app(flags, store)
        gc.freeze()  # keeps the collector's pauses, which scan every module, out of frames
        gc.enable()
        app.scheduler.after("warm up", _WARM_UP_SECONDS, lambda: _warm_up(app))
        try:
            Loop(app).run()
        except Exception as error:
            # Someone who started the game from an icon has no terminal to read this in.
            report = report_crash(error, store.folder)
            if sys.stderr:  # with none, `main` shows the box
                alert(report)
            raise FatalError(report) from error
        finally:
            app.display.close()


def _warm_up(app: App) -> None:
    app.scheduler.run_last("warm up", app.router.warm_up(), lambda done: gc.freeze())


def _router(app: App) -> Any:
    """All the other screens are loaded with it, after the menu has appeared."""
    return load("scenes.router:Router")(app)


def open_app(flags: Flags, store: Store) -> App:
    """Wrong flags and records are refused before any window appears."""
    desk = Desk(store, flags.out_folder)
    start = load("config.requests:named_start")(flags) if flags.naming_a_game else None
    if not start and flags != flags.without_answers():
        for game in [flags.game] if flags.game else GAMES:
            flags.mode_in(game).rules.dealer.setup_from(flags.answers)
    imported = flags.record and finish(
        load("game.sessions.opening:import_record")(flags.record, desk)
    )

    app = App(flags, desk, _router)
    complaint = app.use_language(
        flags.language or app.options.language or languages.system_language()
    )
    app.scenes.push(MenuScene(app))
    if imported:
        app.router.show(imported)
    elif start:
        app.router.start(start)
    elif flags.resume and (
        saved := finish(store.read(queries.latest_unfinished, modes_of(flags.game)))
    ):
        app.router.resume(saved.line)
    else:
        if flags.resume:
            store.notices.append(_("There is no unfinished game to continue."))
        if flags.game:
            app.router.set_up(flags.mode_in(flags.game))
    # Or the menu would show first, and take keys that are meant for this screen.
    app.scheduler.complete_now("open")
    if complaint:
        store.notices.append(complaint)
    return app

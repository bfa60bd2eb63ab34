"""Opens the window at the screen that the command line asks for."""

import gc
from contextlib import closing

from config.flags import Flags
from game.storage.store import Store
from scenes import catalog
from scenes.failure import FatalError, report_crash
from scenes.framework.app import App
from scenes.framework.loop import Loop
from scenes.screens.menu import MenuScene


def run(flags: Flags) -> None:
    with closing(Store(flags.data_folder)) as store:
        app = open_app(flags, store)
        gc.freeze()  # keeps the collector's pauses, which scan every module, out of frames
        try:
            Loop(app).run()
        except Exception as error:
            # Someone who started the game from an icon has no terminal to read this in.
            report = report_crash(error, store.folder)
            app.display.alert(report)
            raise FatalError(report) from error
        finally:
            app.display.close()


def open_app(flags: Flags, store: Store) -> App:
    """Wrong flags and records are refused before any window appears."""
    game = flags.command if flags.command in catalog.GAMES else None
    if flags != flags.without_answers():
        for each in [game] if game else catalog.GAMES:
            catalog.screens(each).check_flags(flags)
    imported = catalog.import_record(flags.record, flags, store) if flags.record else None

    app = App(flags, store)
    app.scenes.push(MenuScene(app))
    if imported:
        catalog.show(app, imported)
    elif flags.daily:
        catalog.play_daily(app)
    elif flags.resume and (saved := store.latest_unfinished(game)):
        catalog.resume(app, saved.id)
    else:
        if flags.resume:
            app.toast.show("There is no unfinished game to continue.")
        if game:
            catalog.set_up(app, game)
    return app

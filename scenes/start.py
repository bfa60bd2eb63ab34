"""Opens the game, in any host, at the screen that the flags ask for."""

from collections.abc import Callable

from config import languages
from config.flags import Flags
from config.options import Options
from game.catalog import GAMES, modes_of
from game.language import _
from game.storage import queries
from game.storage.store import Store
from game.work import finish
from scenes.framework.app import App
from scenes.framework.host import Host
from scenes.router import Router
from scenes.screens.menu import MenuScene


def open_app(flags: Flags, store: Store, make_host: Callable[[Options], Host]) -> App:
    """Wrong flags and records are refused before the host is made, and so before any window."""
    lead_on = _named_way(flags, store)
    options = Options(store)
    app = App(make_host(options), store, options, flags, Router)
    complaint = app.use_language(flags.language or options.language or languages.system_language())
    app.scenes.push(MenuScene(app))
    if lead_on:
        lead_on(app)
    elif flags.resume and (
        saved := finish(store.read(queries.latest_unfinished, modes_of(flags.game)))
    ):
        app.router.resume(saved.line)
    else:
        if flags.resume:
            store.notices.append(_("There is no unfinished game to continue."))
        if flags.game:
            app.router.set_up(flags.mode_in(flags.game))
    app.opening.finish()  # or the menu would show first
    if complaint:
        store.notices.append(complaint)
    return app


def _named_way(flags: Flags, store: Store) -> Callable[[App], object] | None:
    """To the room, game or record that the flags name, if they name one."""
    if flags.naming_a_game:
        from config.requests import named_game
        from game.sessions.room_links import find_room

        if room := find_room(flags.code or ""):
            return lambda app: app.router.join(room)
        if named := named_game(flags, lambda query: finish(store.read(query))):
            return lambda app: app.router.start(named)
    if flags != flags.without_answers():
        for game in [flags.game] if flags.game else GAMES:
            flags.mode_in(game).rules.dealer.setup_from(flags.answers)
    if flags.record:
        from game.sessions.opening import import_record

        imported = finish(import_record(flags.record, store))
        return lambda app: app.router.show(imported)
    return None

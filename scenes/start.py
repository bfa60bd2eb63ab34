"""Opens the game, in any host, at the screen that the flags ask for."""

from collections.abc import Callable

from config import languages
from config.flags import Flags
from config.options import Options
from game.catalog import GAMES, modes_of
from game.language import _
from game.progress import queries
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
        app.router.resume(saved.sitting)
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
        from game.links.codes import read_link
        from game.links.device_links import find_device_link
        from game.links.room_links import find_room

        text = flags.code or ""
        if find_room(text) or find_device_link(text):
            return lambda app: app.router.open_code(text)
        if named := named_game(flags, lambda query: finish(store.read(query))):
            if flags.code is None:
                return lambda app: app.router.start(named)
            link = read_link(flags.code)._replace(activity=named)
            if flags.game or flags.mode:  # they choose one of a day's puzzles
                link = link._replace(page=None)
            return lambda app: app.router.open_link(link)
    if flags != flags.without_answers():
        for game in [flags.game] if flags.game else GAMES:
            flags.mode_in(game).rules.dealer.setup_from(flags.answers)
    if flags.record:
        from game.sessions.opening import import_record

        imported = finish(import_record(flags.record, store))
        return lambda app: app.router.show(imported)
    return None

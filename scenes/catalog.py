"""The games on offer, and the one place that loads a game's code: when it is chosen."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from config.flags import Flags
from game.errors import BadInputError
from game.state import State
from game.storage.store import Store
from scenes.framework.app import App
from scenes.framework.scene import Scene
from sprites.harbour import covers
from sprites.render.canvas import Canvas
from sprites.render.layout import Area

if TYPE_CHECKING:
    from game.storage.session import Session


class Screens(NamedTuple):
    """What a game's package of scenes offers, as `SCREENS`."""

    check_flags: Callable[[Flags], object]
    set_up: Callable[[App, str | None], Scene]
    """Given a mode, or None for the flag's or the one played last."""
    table: Callable[[App, "Session[Any]"], Scene]


class Entry(NamedTuple):
    """What the menu shows of a game without loading it."""

    title: str
    tagline: str
    modes: dict[str, str]
    continue_key: str
    draw_cover: Callable[[Canvas, Area], None]
    package: str


GAMES = {
    "256": Entry(
        "256",
        "Park tiles, merge twins, reach the target.",
        {"classic": "Trust your luck", "stacks": "A puzzle, no luck"},
        "c",
        covers.draw_256,
        "scenes.twofiftysix",
    ),
    "battleship": Entry(
        "Battleship",
        "Find their fleet before they find yours.",
        {"classic": "Fire blind", "sonar": "Hunt by deduction"},
        "b",
        covers.draw_battleship,
        "scenes.battleship",
    ),
}


def screens(game: str) -> Screens:
    found: Screens = import_module(GAMES[game].package).SCREENS
    return found


def set_up(app: App, game: str, mode: str | None = None) -> None:
    _drop_answers_unless_for(app, game)
    app.scenes.open(screens(game).set_up(app, mode))


def show(app: App, session: "Session[Any]") -> None:
    app.scenes.open(screens(session.heading.game).table(app, session))


def begin(app: App, start: State) -> None:
    """Save a new game and show it."""
    app.flags = app.flags.without_answers()
    show(app, _sessions().begin(start, app.store, app.flags.out_dir))


def resume(app: App, game_id: int) -> None:
    _show_or_explain(app, lambda: _sessions().resume(game_id, app.store, app.flags.out_dir))


def open_record(app: App, path: Path) -> None:
    _show_or_explain(app, lambda: import_record(path, app.flags, app.store))


def import_record(path: Path, flags: Flags, store: Store) -> "Session[Any]":
    return _sessions().imported(path, store, flags.out_dir)


def play_daily(app: App) -> None:
    _drop_answers_unless_for(app, "256")
    import_module(GAMES["256"].package).play_daily(app)


def _drop_answers_unless_for(app: App, game: str) -> None:
    """Flags that follow a game's name were checked for that game alone."""
    if app.flags.command in GAMES.keys() - {game}:
        app.flags = app.flags.without_answers()


def _sessions() -> "type[Session[Any]]":
    sessions: type[Session[Any]] = import_module("game.storage.session").Session
    return sessions


def _show_or_explain(app: App, load: Callable[[], "Session[Any]"]) -> None:
    try:
        session = load()
    except BadInputError as error:
        app.toast.show(f"Cannot open the game: {error}")
        app.scenes.top.on_return()
    else:
        show(app, session)

"""Starts or resumes a game in the terminal."""

import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from config.flags import Flags
from game.errors import BadInputError
from game.storage.session import Session
from game.storage.store import Store
from game.twofiftysix.dealer import daily_seed
from scenes.terminal import battleship, twofiftysix
from scenes.terminal.console import QuitError, ask, refuse
from scenes.terminal.table import Table


class _TextGame(NamedTuple):
    set_up: Callable[[Flags], Any]
    table: Callable[[Session[Any], Store], Table[Any]]


_GAMES = {
    "256": _TextGame(twofiftysix.set_up, twofiftysix.Table256),
    "battleship": _TextGame(battleship.set_up, battleship.TableBattleship),
}


def run(flags: Flags) -> None:
    with closing(Store(flags.data_folder)) as store:
        for notice in store.take_notices():
            print(notice)
        try:
            session = _saved_game(flags, store) or _new_game(flags, store)
        except QuitError:
            return
        try:
            _GAMES[session.heading.game].table(session, store).play()
        except QuitError:
            if session.saved:
                print(f"To carry on: {_program()} {session.heading.game} --text --continue")
        finally:
            session.stop_clock()


def _program() -> str:
    name = Path(sys.argv[0]).name
    return f"python {name}" if name.endswith(".py") else name


def _saved_game(flags: Flags, store: Store) -> Session[Any] | None:
    if flags.record:
        return Session.imported(flags.record, store, flags.out_dir)
    if not (flags.daily or flags.resume):
        return None
    saved = store.daily(daily_seed()) if flags.daily else store.latest_unfinished(flags.command)
    if saved:
        try:
            return Session.resume(saved.id, store, flags.out_dir)
        except BadInputError as error:
            refuse(error)
    if flags.resume:
        print("There is no unfinished game to continue, so here is a new one.")
    return None


def _new_game(flags: Flags, store: Store) -> Session[Any]:
    game = flags.command or ask("Which game? 1) 256  2) Battleship", _game_named)
    return Session.begin(_GAMES[game].set_up(flags), store, flags.out_dir)


def _game_named(text: str) -> str:
    for number, name in enumerate(_GAMES, 1):
        if text.lower() in (name, str(number)):
            return name
    raise BadInputError(f"choose {' or '.join(_GAMES)}")

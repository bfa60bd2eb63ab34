"""Starts or resumes a game in the terminal."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from config import languages
from config.flags import Flags
from config.options import Options
from config.requests import named_game
from game.catalog import GAMES, ModeSpec, modes_of
from game.errors import BadInputError
from game.language import _
from game.links.codes import read_link
from game.messages import either
from game.progress import queries
from game.sessions import opening
from game.sessions.activities import Activity
from game.sessions.session import Session
from game.sessions.voyage import open_sea
from game.storage.files import into_folders
from game.storage.store import Store
from game.work import finish
from scenes.terminal import battleship, twofiftysix
from scenes.terminal.console import QuitError, ask, is_interactive, say
from scenes.terminal.questions import Questions
from scenes.terminal.table import TextTable

_QUESTIONS = {
    "256/stacks": twofiftysix.QUESTIONS,
    "256/classic": twofiftysix.QUESTIONS,
    "battleship/sonar": battleship.QUESTIONS,
    "battleship/classic": battleship.QUESTIONS,
    "battleship/duel": battleship.QUESTIONS_FOR_TWO,
}


def run(flags: Flags) -> None:
    with closing(
        Store(flags.data_folder, into_folders(flags.out_folder, flags.data_folder))
    ) as store:
        named = named_game(flags, lambda query: finish(store.read(query)))
        if named:
            _require_terminal_play(named.spec)
        if flags.code is not None:
            store.write(*read_link(flags.code).facts)
        chosen = Options(store).language
        if chosen and not flags.language and is_interactive():
            languages.use(chosen)
        for notice in store.take_notices():
            say(notice)
        try:
            session: Session[Any] | None = _first_game(flags, named, store)
        except QuitError:
            return
        while session:
            session = _play(session, flags)


def _play(session: Session[Any], flags: Flags) -> Session[Any] | None:
    """Play one game, and return the next if there is one."""
    _require_terminal_play(session.spec)
    state = None
    try:
        TextTable(session).play()
        if session.activity.filed.voyage:
            return _sail_on(session, flags)
        state = _questions(session.spec).encore(session, flags)
    except QuitError:
        session.stop_clock()
    except KeyboardInterrupt:
        session.stop_clock()
        _close(session)
        raise
    if state:
        return opening.begin(state, session.store)
    if _close(session) and not session.state.status.over:
        way = (
            f"--voyage --mode {session.spec.name}"
            if session.activity.filed.voyage
            else "--continue"
        )
        command = f"{_program()} {session.spec.game} --text {way}"
        say(_("To carry on: {command}", command=command))
    return None


def _require_terminal_play(spec: ModeSpec) -> None:
    if not spec.rules.narrator.takes_typed_moves:
        raise BadInputError(_("{mode} cannot be played in the terminal", mode=_(spec.title)))


def _sail_on(session: Session[Any], flags: Flags) -> Session[Any]:
    say()
    onward = finish(session.store.read(open_sea, session.spec))
    return finish(opening.begin_or_resume(onward, session.store, flags.name))


def _close(session: Session[Any]) -> bool:
    """Whether the game is among the saves. If it should be and is not, the player is told."""
    kept = session.store.close()
    for notice in session.store.take_notices():
        say(notice)
    if session.attempt.saved and not kept:
        say(_("This game was not kept: it could not be saved."))
    return session.attempt.saved and kept


def _program() -> str:
    name = Path(sys.argv[0]).name
    return f"python {name}" if name.endswith(".py") else name


def _questions(spec: ModeSpec) -> Questions:
    """A mode that has none is dealt from the flags."""
    return _QUESTIONS.get(spec.key, Questions())


def _first_game(flags: Flags, named: Activity | None, store: Store) -> Session[Any]:
    if flags.record:
        return finish(opening.import_record(flags.record, store))
    if session := _saved_game(flags, named, store):
        return session
    if named:
        player = _questions(named.spec).player(flags) if named.counts else flags.name
        return finish(opening.begin_anew(named, store, player))
    menu = "  ".join(f"{number}) {_(title)}" for number, title in enumerate(GAMES.values(), 1))
    spec = flags.mode_in(flags.game or ask(_("Which game? {menu}", menu=menu), _game_named))
    return opening.begin(_questions(spec).set_up(spec, flags), store)


def _saved_game(flags: Flags, named: Activity | None, store: Store) -> Session[Any] | None:
    session = None
    if named:
        session = finish(opening.resume_under_way(named, store))
        played_once = session and (session.activity.filed.daily or session.activity.filed.voyage)
        session = session if played_once or flags.resume else None  # others stand alone
    elif flags.resume:
        playable = [spec for spec in modes_of(flags.game) if spec.rules.narrator.takes_typed_moves]
        saved = finish(store.read(queries.latest_unfinished, playable))
        session = finish(opening.try_to_resume(saved, store))
    if session:
        return session
    for notice in store.take_notices():
        say(notice)
    if flags.resume:
        say(_("There is no unfinished game to continue, so here is a new one."))
    return None


def _game_named(text: str) -> str:
    for number, name in enumerate(GAMES, 1):
        if text.lower() in (name, str(number)):
            return name
    raise BadInputError(_("choose {options}", options=either(GAMES)))

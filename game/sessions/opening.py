"""The ways to get a session: begin a game, resume a save, or open someone's record."""

from concurrent.futures import Executor
from pathlib import Path
from typing import Any

from game.errors import BadInputError, NewerFormatError, located
from game.fields import Fields
from game.history import History
from game.language import _
from game.rng import new_seed
from game.sessions.activities import Activity, Filed
from game.sessions.session import Session
from game.sessions.timed import TimedSession
from game.state import StateT
from game.storage import queries
from game.storage.changes import Shelve
from game.storage.files import shown
from game.storage.records import Record, json_object, read_object, replay
from game.storage.store import Store
from game.work import InlineExecutor, Work, result_of


def _sitting(record: Record[StateT], store: Store, **origin: Any) -> Session[StateT]:
    return (TimedSession if record.spec.timed else Session)(record, store, **origin)


def begin(state: StateT, store: Store, activity: Activity | None = None) -> Session[StateT]:
    filed = activity.filed if activity else Filed()
    session = _sitting(Record(History(state), puzzle=filed.puzzle), store, filed=filed)
    session.save()
    return session


def begin_anew(activity: Activity, store: Store, player: str | None = None) -> Work[Session[Any]]:
    return begin((yield from activity.deal(player)), store, activity)


def begin_or_resume(
    activity: Activity, store: Store, player: str | None = None
) -> Work[Session[Any]]:
    session = yield from resume_under_way(activity, store)
    return session or (yield from begin_anew(activity, store, player))


def resume_under_way(activity: Activity, store: Store) -> Work[Session[Any] | None]:
    for saved in (yield from store.read(activity.under_way)):
        session = yield from try_to_resume(saved, store)
        if session and activity.began_at(session.history.states[0]):
            return session
    return None


def try_to_resume(saved: queries.Listing | None, store: Store) -> Work[Session[Any] | None]:
    """A save that will not open becomes a notice, so that it never bars the way to a new game."""
    try:
        return (yield from resume(saved.line, store)) if saved else None
    except BadInputError as error:
        store.notices.append(_("Cannot open the game: {cause}", cause=error))
        return None


def resume(line: str, store: Store) -> Work[Session[Any]]:
    stored = yield from store.read(queries.stored, line)
    if not stored:
        raise BadInputError(_("that game is no longer among the saves"))
    try:
        data = json_object(stored.opening) | json_object(stored.progress)
        record = yield from replay(Fields(data, limited=False))
    except NewerFormatError:
        raise
    except BadInputError as error:
        store.write(Shelve(line, "damaged"))
        reason = _("that save is damaged and has been set aside ({cause})", cause=error)
        raise BadInputError(reason) from None
    return _sitting(record, store, stored=stored)


def reopen(bookmark: str, store: Store) -> Work[Session[Any]]:
    writer, _space, line = bookmark.partition(" ")
    return (
        yield from resume((yield from store.read(queries.line_saved_by, writer)) or line, store)
    )


def import_record(path: Path, store: Store, executor: Executor | None = None) -> Work[Session[Any]]:
    """Someone's record. It joins the saves once it is played on, and never counts."""
    with located(shown(path)):
        data = yield from result_of((executor or InlineExecutor()).submit(read_object, path))
        record = yield from replay(Fields(data))
        if record.spec.hides and not record.spec.two_players and record.history.state.seed is None:
            record = yield from replay(Fields(data | {"seed": new_seed()}))
    return _sitting(record, store, imported=True)


def deal_ahead(session: Session[Any]) -> Work[None]:
    """Deal what may come next, so that it is there at once."""
    yield from session.rules.codec.prepare(session.state)
    for activity in (yield from session.store.read(session.activity.ahead)):
        yield from activity.deal()

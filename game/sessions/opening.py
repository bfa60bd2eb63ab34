"""The ways to get a session: begin a game, resume a save, or open someone's record."""

from concurrent.futures import Executor
from pathlib import Path
from typing import Any, cast

from game.errors import BadInputError, NewerFormatError, located
from game.fields import Fields
from game.history import History
from game.language import _
from game.progress import ledger, queries
from game.progress.lines import Line
from game.rng import new_seed
from game.sessions.activities import Activity, Filed
from game.sessions.session import Session
from game.state import StateT
from game.storage.files import shown
from game.storage.records import Record, json_object, read_object, replay
from game.storage.store import Store
from game.work import InlineExecutor, Work, finish, result_of


def _sitting(record: Record[StateT], store: Store, **origin: Any) -> Session[StateT]:
    return cast(Session[StateT], (record.spec.rules.session or Session)(record, store, **origin))


def begin(state: StateT, store: Store, activity: Activity | None = None) -> Session[StateT]:
    """For a puzzle it waits for the store. `begin_anew` does not."""
    return finish(_begun(state, store, activity))


def _begun(state: StateT, store: Store, activity: Activity | None) -> Work[Session[StateT]]:
    filed = activity.filed if activity else Filed()
    session = _sitting(Record(History(state), puzzle=filed.puzzle), store, filed=filed)
    yield from session.catch_up()
    session.save()
    return session


def begin_anew(activity: Activity, store: Store, player: str | None = None) -> Work[Session[Any]]:
    return (yield from _begun((yield from activity.deal(player)), store, activity))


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


def try_to_resume(saved: Line | None, store: Store) -> Work[Session[Any] | None]:
    """A save that will not open becomes a notice, so that it never bars the way to a new game."""
    try:
        return (yield from resume(saved.sitting, store)) if saved else None
    except BadInputError as error:
        store.notices.append(_("Cannot open the game: {cause}", cause=error))
        return None


def resume(sitting: str, store: Store) -> Work[Session[Any]]:
    """The game as this sitting left it."""
    stored = yield from store.read(queries.stored, sitting)
    if not stored:
        raise BadInputError(_("that game is no longer among the saves"))
    try:
        data = json_object(stored.opening.fields) | json_object(stored.save.progress)
        record = yield from replay(Fields(data, limited=False))
    except NewerFormatError:
        raise
    except BadInputError as error:
        yield from store.transact(lambda db: ledger.set_aside(db, stored.save, stored.opening))
        reason = _("that save is damaged and has been set aside ({cause})", cause=error)
        raise BadInputError(reason) from None
    session = _sitting(record, store, stored=stored)
    yield from session.catch_up()
    return session


def reopen(bookmark: str, store: Store) -> Work[Session[Any]]:
    """The game as it now stands, though it may have gone on in another sitting."""
    later = yield from store.read(queries.gone_on_from, bookmark, 0)
    return (yield from resume(later.sitting if later else bookmark, store))


def import_record(path: Path, store: Store, executor: Executor | None = None) -> Work[Session[Any]]:
    """Someone's record. It joins the saves once it is played on, and never counts."""
    with located(shown(path)):
        data = yield from result_of((executor or InlineExecutor()).submit(read_object, path))
        record = yield from replay(Fields(data))
        start = record.history.state
        if record.spec.hides and start.seed is None and not start.names:  # people need no seed
            record = yield from replay(Fields(data | {"seed": new_seed()}))
    return _sitting(record, store, imported=True)


def deal_ahead(session: Session[Any]) -> Work[None]:
    """Deal what may come next, so that it is there at once."""
    yield from session.rules.codec.prepare(session.state)
    for activity in (yield from session.store.read(session.activity.ahead)):
        yield from activity.deal()

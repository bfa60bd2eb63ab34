"""What a button would cost, which it says under its label."""

from typing import Any

from game.ideas import Stage
from game.language import _, plural
from game.sessions.session import Session


def no_best(session: Session[Any], *, if_also: object = True) -> str:
    return _("no best") if session.attempt.best_at_stake and if_also else ""


def undo_cost(session: Session[Any]) -> str:
    if session.undo_begins_a_try:
        return next_try(session)
    return no_best(session, if_also=session.spec.hides)


def restart_cost(session: Session[Any]) -> str:
    if session.restart_begins_a_try:
        return next_try(session)
    return no_best(session, if_also=session.can_restart)


def going_back_cost(session: Session[Any], position: int) -> str:
    return next_try(session) if session.going_back_begins_a_try(position) else ""


def next_try(session: Session[Any]) -> str:
    return _("try {number}", number=session.tries.number + 1) if session.tries else ""


def hint_cost(session: Session[Any], stage: Stage = Stage.LOOK) -> str:
    if stars := session.hint_cost(stage):
        return plural("−{n} star", "−{n} stars", stars)
    return no_best(session)

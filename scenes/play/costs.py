"""What a button would cost, which it says under its label."""

from typing import Any

from game.language import _
from game.sessions.scoring import undo_costs_the_point
from game.sessions.session import Session


def no_best(session: Session[Any], *, if_also: object = True) -> str:
    return _("no best") if session.best_at_stake and if_also else ""


def point_cost(session: Session[Any]) -> str:
    return _("−1 point") if session.point_at_stake else ""


def undo_cost(session: Session[Any]) -> str:
    if session.point_in_reach and undo_costs_the_point(session.spec.name):
        return _("no point")
    return no_best(session, if_also=session.spec.hides)


def hint_cost(session: Session[Any]) -> str:
    if session.stars_at_stake:
        return point_cost(session) or _("1 star only")
    return no_best(session)


def restart_cost(session: Session[Any]) -> str:
    if session.point_at_stake or not session.history.can_undo:
        return point_cost(session)
    return _("no redo") if session.restart_forgets else no_best(session)

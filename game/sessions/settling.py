"""What comes of an ending: its result, stars and outcome file, and what the player is told."""

from collections import Counter
from concurrent.futures import Future
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.catalog import ModeSpec, modes_of
from game.sessions import clock
from game.sessions.statistics import MEASURES, daily_streak
from game.spec import Flaw
from game.state import State, Status
from game.storage import queries
from game.storage.changes import Change, Ending, Save, Solved, flaws_of
from game.storage.files import Delivery
from game.storage.records import Record
from game.storage.store import Store


class Verdict(NamedTuple):
    flaws: Flaw
    """From every copy of the program that has played this game."""
    counted: bool = False
    """Whether this ending has just become the game's result."""
    result: queries.Result | None = None
    """The game's result, whichever ending it came from."""
    new_best: bool = False
    stars: int | None = None
    streak: int = 0
    tally: tuple[int, int] | None = None
    """Each seat's wins against the other, in a game for two."""
    delivery: Delivery | None = None


class Finish(NamedTuple):
    """A game at an ending."""

    record: Record[Any]
    save: Save
    first: bool
    """Whether it may count: the game has not ended before, and is the player's own."""
    late: bool


def settle(finish: Finish, store: Store) -> Future[Verdict]:
    """Save an ending with all that follows from it."""
    solved = _solved(finish)
    changes: list[Change] = [finish.save, *filter(None, [solved])]
    if finish.first and not finish.record.puzzle:
        changes.append(_ending(finish))
    store.write(*changes)
    return verdict_on(finish, store)


def verdict_on(finish: Finish, store: Store) -> Future[Verdict]:
    spec, state = finish.record.spec, finish.record.history.state
    solved = _solved(finish) if finish.record.puzzle else None

    def judge(db: Connection) -> Verdict:
        save = finish.save
        result = queries.result_of(db, save.identity)
        verdict = Verdict(
            flaws_of(db, save.identity) | Flaw(save.flaws),
            result=result,
            stars=solved.stars(db) if solved else None,
            streak=daily_streak(queries.streak_days(db), clock.today()) if save.daily else 0,
            tally=_tally(db, spec, state, save.setup),
        )
        if not (result and finish.first and queries.holds_result(db, save.writer)):
            return verdict
        others = queries.other_results(db, spec, save.setup, save.identity)
        is_best = spec.best is not None and MEASURES[spec.best].is_news(result, others)
        return verdict._replace(counted=True, new_best=is_best)

    judged = store.ask(judge)

    def write_outcome() -> Verdict:
        verdict = judged.result()
        if not (verdict.counted and spec.outcome_file):
            return verdict
        return verdict._replace(delivery=store.outbox(spec.outcome_file, f"{state.outcome}\n"))

    return store.run(write_outcome)


def _ending(finish: Finish) -> Ending:
    spec, history = finish.record.spec, finish.record.history
    state, figures = history.state, spec.rules.figures(history)
    won = state.status is Status.WON
    if state.names:  # a pair's results are kept for whoever is first in the alphabet
        won = won == (state.names[0] < state.names[1])
    kin = [each.name for each in modes_of(spec.game) if each.hides and spec.hides]
    return Ending(
        finish.save.writer, won, figures.score, figures.hits, finish.late, f" {' '.join(kin)} "
    )


def _solved(finish: Finish) -> Solved | None:
    record, save = finish.record, finish.save
    if save.status != Status.WON or save.imported or not (save.puzzle or save.daily):
        return None
    par = record.spec.ladder.par if save.puzzle else None
    at_par = par is None or save.moves <= par(save.puzzle or 0)
    return Solved(save.identity, save.game, save.mode, str(save.puzzle or save.daily), at_par)


def _tally(db: Connection, spec: ModeSpec, state: State, pair: str) -> tuple[int, int] | None:
    if not state.names:
        return None
    wins = Counter(bool(result.won) for result in queries.other_results(db, spec, pair, ""))
    first_sorts_first = state.names[0] < state.names[1]
    return wins[first_sorts_first], wins[not first_sorts_first]

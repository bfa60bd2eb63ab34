"""What comes of an ending: its result, stars and outcome file, and what the player is told."""

from collections import Counter
from concurrent.futures import Future
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.catalog import ModeSpec
from game.sessions import clock, scoring
from game.sessions.activities import Activity, Prizes
from game.sessions.statistics import MEASURES
from game.spec import Flaw
from game.state import State, Status
from game.storage import queries
from game.storage.changes import Change, Ending, Save, Solved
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
    prizes: Prizes = Prizes()
    tally: tuple[int, int] | None = None
    """Each seat's wins against the other, in a game for two."""
    delivery: Delivery | None = None


class Finish(NamedTuple):
    """A game at an ending."""

    activity: Activity
    record: Record[Any]
    save: Save
    first: bool
    """Whether it may count: the game has not ended before, and is the player's own."""


def settle(finish: Finish, store: Store) -> Future[Verdict]:
    """Save an ending with all that follows from it."""
    # The history may have moved on by the time that the store gets to this.
    ending = _ending(finish) if finish.first and finish.activity.counts else None

    def changes(db: Connection) -> list[Change]:
        save, spec = finish.save, finish.activity.spec
        result = ending and ending._replace(
            repeated=scoring.met_before(spec, save, queries.other_lines(db, save))
        )
        solved = _solved(db, finish)
        kept = [change for change in (save, solved, result) if change]
        return [*kept, *finish.activity.attempt_over(save, solved)] if finish.first else [*kept]

    store.update(changes)
    return verdict_on(finish, store)


def verdict_on(finish: Finish, store: Store) -> Future[Verdict]:
    spec, state = finish.record.spec, finish.record.history.state

    def judge(db: Connection) -> Verdict:
        save = finish.save
        result = queries.result_of(db, save.identity)
        verdict = Verdict(
            queries.flaws_of(db, save.identity) | Flaw(save.flaws),
            result=result,
            prizes=finish.activity.prizes(db, save, _solved(db, finish)),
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
    late = finish.save.daily not in (None, clock.today().isoformat())
    return Ending(finish.save.writer, won, figures.score, figures.hits, late)


def _solved(db: Connection, finish: Finish) -> Solved | None:
    won = finish.save.status == Status.WON and not finish.save.imported
    return finish.activity.solved(db, finish.save) if won else None


def _tally(db: Connection, spec: ModeSpec, state: State, pair: str) -> tuple[int, int] | None:
    if not state.names:
        return None
    wins = Counter(bool(result.won) for result in queries.other_results(db, spec, pair, ""))
    first_sorts_first = state.names[0] < state.names[1]
    return wins[first_sorts_first], wins[not first_sorts_first]

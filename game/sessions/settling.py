"""What comes of an ending: its result, stars and outcome file, and what the player is told."""

import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.catalog import OUTCOME_LINES, ModeSpec
from game.progress import overview, queries, scoring
from game.progress.estimate import Standing
from game.progress.facts import Fact, Result, Save, Solved
from game.progress.statistics import MEASURES
from game.progress.tally import daily_end, tally_of
from game.sessions.activities import Activity, Prizes
from game.sessions.tries import Scoring
from game.state import State, Status
from game.storage.files import Delivery
from game.storage.records import Record
from game.storage.store import Store


class Verdict(NamedTuple):
    helped: bool
    """From every copy of the program that has played this game."""
    counted: bool = False
    """Whether this ending has just become the game's result."""
    result: Result | None = None
    """The game's result, whichever ending it came from."""
    new_best: bool = False
    prizes: Prizes = Prizes()
    tally: tuple[int, int] | None = None
    """Each seat's wins against the other, in a game for two."""
    delivery: Delivery | None = None
    rank_change: tuple[Standing, Standing] | None = None
    friends_score: int | None = None


class Finish(NamedTuple):
    """A game at an ending."""

    activity: Activity
    record: Record[Any]
    save: Save
    first: bool
    """Whether it may count: the game has not ended before, and is the player's own."""
    scoring: Scoring | None = None
    """Given where it ends a round of a puzzle."""


def settle(finish: Finish, store: Store) -> Future[Verdict]:
    """Save an ending with all that follows from it."""
    # The history may have moved on by the time that the store gets to this.
    result = _result(finish) if finish.first and finish.activity.counts else None

    def facts(db: Connection) -> Iterator[Fact]:
        save, activity = finish.save, finish.activity
        yield save
        scored = finish.scoring(db, save) if finish.scoring else []
        if result and not (save.daily and daily_end(db, save.mode, save.daily)):
            lost_a_star = any(isinstance(fact, Solved) and fact.stars < 3 for fact in scored)
            yield result._replace(
                helped=lost_a_star or queries.was_helped(db, save.identity),
                repeated=scoring.met_before(activity.spec, save, queries.other_lines(db, save)),
            )
        yield from scored

    store.update(lambda db: list(facts(db)))
    return verdict_on(finish, store)


def verdict_on(finish: Finish, store: Store) -> Future[Verdict]:
    spec, state = finish.record.spec, finish.record.history.state

    def judge(db: Connection) -> Verdict:
        save, activity, solved = finish.save, finish.activity, _solved(db, finish)
        result = queries.result_of(db, save)
        first_solve = solved and not solved.round
        verdict = Verdict(
            queries.was_helped(db, save.identity),
            result=result,
            prizes=activity.prizes(db, solved),
            tally=_tally(db, spec, state, save.setup),
            rank_change=overview.rank_change(db, spec, activity.name) if first_solve else None,
            friends_score=activity.score_to_beat(db),
        )
        if not (result and finish.first and result.sitting == save.sitting):
            return verdict
        others = queries.other_results(db, spec, save.setup, save.subject)
        is_best = spec.best is not None and MEASURES[spec.best].is_news(result, others)
        return verdict._replace(counted=True, new_best=is_best)

    judged = store.ask(judge)

    def write_outcome() -> Verdict:
        verdict = judged.result()
        if not (verdict.counted and spec.outcome_file):
            return verdict
        is_an_outcome = partial(re.fullmatch, OUTCOME_LINES[spec.outcome_file])
        delivery = store.outbox(spec.outcome_file, f"{state.outcome}\n", replaces=is_an_outcome)
        return verdict._replace(delivery=delivery)

    return store.run(write_outcome)


def _result(finish: Finish) -> Result:
    history, save = finish.record.history, finish.save
    state, figures = history.state, finish.record.spec.rules.figures(history)
    won = state.status is Status.WON
    if state.names:  # a pair's results are kept for whoever is first in the alphabet
        won = won == (state.names[0] < state.names[1])
    return Result(
        *(save.subject, save.identity, save.sitting, save.mode, save.setup, won),
        helped=False,
        repeated=False,
        seconds=save.seconds,
        ended=save.updated,
        weight=finish.activity.weight_of(save),
        **figures._asdict(),
    )


def _solved(db: Connection, finish: Finish) -> Solved | None:
    save, name = finish.save, finish.activity.name
    won = save.status == Status.WON
    if save.imported or not (name and (won or save.daily)):
        return None
    return tally_of(db, save.mode, name, save.identity, won=won).ended


def _tally(db: Connection, spec: ModeSpec, state: State, pair: str) -> tuple[int, int] | None:
    if not state.names:
        return None
    wins = Counter(bool(result.won) for result in queries.other_results(db, spec, pair, ""))
    first_sorts_first = state.names[0] < state.names[1]
    return wins[first_sorts_first], wins[not first_sorts_first]

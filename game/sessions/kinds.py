"""Tells which kind of activity a game belongs to."""

from typing import Any

from game.catalog import ModeSpec
from game.ranks import Rank
from game.sessions.activities import Activity, Dealt, Filed, FreePlay, LadderPuzzle
from game.sessions.daily import Daily
from game.sessions.runs import Run
from game.sessions.voyage import RankedPuzzle, Voyage
from game.storage.records import Record


def dealt(spec: ModeSpec, setup: object, seed: str, par: int | None = None) -> Dealt:
    if isinstance(setup, Rank):
        return RankedPuzzle(spec, setup, seed, par)
    return (Run if spec.timed else FreePlay)(spec, setup, seed)


def activity_of(record: Record[Any], filed: Filed) -> Activity:
    """Of a game that has begun."""
    spec, start = record.spec, record.history.states[0]
    setup, seed, par = spec.rules.dealer.setup_of(start), start.seed or "", spec.rules.par(start)
    if record.puzzle:
        return LadderPuzzle(spec, record.puzzle)
    if filed.daily and spec.ranked and setup:
        return Daily(spec, filed.daily, setup, par)
    if filed.voyage and isinstance(setup, Rank):
        return Voyage(spec, setup, seed, par)
    return dealt(spec, setup, seed, par)

"""Tells which kind of activity a game belongs to."""

from typing import Any, cast

from game.catalog import ModeSpec
from game.progress import days
from game.ranks import Rank
from game.sessions.activities import Activity, Chase, Filed, FreePlay, LadderPuzzle
from game.sessions.daily import Daily
from game.sessions.voyage import DealtPuzzle, OpenSea
from game.storage.records import Record


def dealt(spec: ModeSpec, setup: object, seed: str, par: int | None = None) -> Activity:
    if not (spec.ranked and setup and seed):
        kind = spec.rules.free_play or (Chase if spec.chases_a_score else FreePlay)
        return cast(Activity, kind(spec, setup, seed))
    if _is_numbered(seed) and setup == days.rank_of(spec, seed):
        return Daily(spec, seed, dealt_par=par)
    return DealtPuzzle(spec, setup, seed, par)


def activity_of(record: Record[Any], filed: Filed) -> Activity:
    """Of a game that has begun."""
    spec, start = record.spec, record.history.states[0]
    setup, seed, par = spec.rules.dealer.setup_of(start), start.seed or "", spec.rules.par(start)
    if record.puzzle:
        return LadderPuzzle(spec, record.puzzle)
    if filed.daily and _is_numbered(filed.daily) and spec.ranked and setup:
        return Daily(spec, filed.daily, setup, par)
    if filed.voyage and isinstance(setup, Rank):
        return OpenSea(spec, setup, seed, par)
    return dealt(spec, setup, seed, par)


def _is_numbered(day: str) -> bool:
    return days.is_a_day(day) and days.number_of(day) > 0

"""Which of a game's saves are lines of play to offer. It depends on the set of facts alone."""

import json
from collections import defaultdict
from collections.abc import Collection
from operator import attrgetter
from sqlite3 import Connection
from typing import NamedTuple

from game.progress.columns import select, sound
from game.progress.facts import (
    Count,
    Day,
    Moment,
    Name,
    Result,
    Save,
    Serial,
    Switch,
    Withdrawal,
)
from game.state import Status

CLOSED = "closed"
"""The status of a line that is in no list."""


class Line(NamedTuple):
    """A save that nothing has gone on from."""

    sitting: Name
    revision: Count
    identity: Name
    mode: Name
    setup: Name
    seed: Name | None
    daily: Day | None
    puzzle: Count | None
    voyage: Switch
    imported: Switch
    status: Name
    settled: Switch
    moves: Count
    updated: Moment
    serial: Serial


_line_fields_of = attrgetter(*Line._fields)


def lines_among(
    saves: list[Save], withdrawn: dict[str, int], with_result: Collection[str]
) -> list[Line]:
    """Of one game. `withdrawn` gives revisions by sitting, and `with_result` names sittings."""
    resumed: dict[str | None, int] = {}
    for save in saves:
        resumed[save.origin] = max(save.origin_revision, resumed.get(save.origin, 0))
    last_win = max((save.serial for save in saves if save.status == Status.WON), default=0)
    lines: list[Line] = []
    later: list[Save] = []
    for save in sorted(saves, key=lambda save: (save.serial, save.sitting), reverse=True):
        # The ending that counted stays as it was, whatever was played after it.
        if save.sitting not in with_result and (
            save.revision <= resumed.get(save.sitting, -1) or any(_holds(s, save) for s in later)
        ):
            continue
        later.append(save)
        line = Line._make(_line_fields_of(save))
        outplayed = save.status == Status.PLAYING and save.serial < last_win
        closed = outplayed or save.revision <= withdrawn.get(save.sitting, -1)
        lines.append(line._replace(status=CLOSED) if closed else line)
    return lines


def list_anew(db: Connection, identities: Collection[str]) -> list[Line]:
    """The lines of these games, which replace those that they had."""
    of_them = "WHERE identity IN (SELECT value FROM json_each(?))"
    games = [json.dumps([*identities])]
    saves: dict[str, list[Save]] = defaultdict(list)
    for save in map(Save._make, db.execute(f"{select(Save)} {of_them}", games)):
        saves[save.identity].append(save)
    withdrawn: dict[str, dict[str, int]] = defaultdict(dict)
    for each in map(Withdrawal._make, db.execute(f"{select(Withdrawal)} {of_them}", games)):
        withdrawn[each.identity][each.sitting] = each.revision
    with_result: dict[str, set[str]] = defaultdict(set)
    for game, sitting in db.execute(
        f"SELECT identity, sitting FROM {sound(Result)} {of_them}", games
    ):
        with_result[game].add(sitting)
    lines = [
        line
        for game in saves
        for line in lines_among(saves[game], withdrawn[game], with_result[game])
    ]
    db.execute(f"DELETE FROM Line {of_them}", games)
    db.executemany(f"INSERT INTO Line VALUES ({', '.join('?' * len(Line._fields))})", lines)
    return lines


def _holds(save: Save, other: Save) -> bool:
    """Whether it has every move that the other has. Saves from before 1.3 name no origin."""
    moves, others = _moves_in(save), _moves_in(other)
    return moves is not None and others is not None and moves[: len(others)] == others


def _moves_in(save: Save) -> list[object] | None:
    try:
        progress = json.loads(save.progress)
        return [*progress["moves"], *progress.get("undone", ())]
    except (ValueError, TypeError, LookupError, RecursionError):
        return None

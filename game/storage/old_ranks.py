"""How version 1.2 scored a puzzle, and the rank on its Voyage that this came to."""

from collections.abc import Iterable, Mapping
from typing import Any

from game.ranks import TOP_RANK

HELPED, HINTED, SLIPPED, UNDONE = 1, 2, 4, 8
"""A game's flaws."""
_POINTS_A_RANK, _PUZZLES_A_RANK, _HIGHEST_START = 3, 4, 13


def stars_of(win: Mapping[str, Any]) -> int:
    """One after a hint, and three only at par and with no slip."""
    flaws = win.get("flaws", 0)
    return 1 if flaws & HINTED else 3 if win["at_par"] and not flaws & SLIPPED else 2


def used_undo(win: Mapping[str, Any]) -> bool:
    """In Stacks, where it could find any win by trial and error."""
    return bool(win.get("flaws", 0) & UNDONE and win["mode"] == "stacks")


def voyage_rank(ladder_solves: int, legs: Iterable[Mapping[str, Any]]) -> int | None:
    """Of legs in order of time. None for a player whom it had yet to place."""
    firsts: dict[object, Mapping[str, Any]] = {}
    for leg in legs:
        firsts.setdefault((leg["rank"], leg["seed"]), leg)
    if not firsts:
        start = min(_HIGHEST_START, 1 + ladder_solves // _PUZZLES_A_RANK)
        return start if start > 1 else None
    points = (int(next(iter(firsts.values()))["rank"]) - 1) * _POINTS_A_RANK
    for leg in firsts.values():
        gained = stars_of(leg) - 2 if leg["won"] else -1
        points += min(0, gained) if used_undo(leg) else gained
        points = max(0, min(TOP_RANK * _POINTS_A_RANK - 1, points))
    return 1 + points // _POINTS_A_RANK

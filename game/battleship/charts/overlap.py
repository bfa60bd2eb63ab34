"""Overlaps: other clues claim every ship that a count, an echo or the sea still needs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.battleship.charts.position import Need, Position, bits

# Choosing claims that share no cell takes exponential time at worst. Only a chart with dozens of
# unmet pings comes near this many tries, and nobody could spot its overlap by eye.
_MAX_TRIES = 2000


class Overlap(NamedTuple):
    """Between them, `claims` take all the ships that `holder` needs, which leaves `water`."""

    holder: Need
    claims: tuple[Need, ...]
    water: int


def overlaps(holder: Need, claims: Sequence[Need], position: Position) -> Iterator[Overlap]:
    """Each choice of unmet `claims` that share no open cell, and leave some of `holder` over."""
    missing, space = holder.missing(position), holder.room(position)
    outside = position.open & ~space
    held = [claim for claim in claims if not claim.cells & outside and claim is not holder]
    if not held:
        return
    held.sort(key=lambda claim: claim.room(position).bit_count())
    # A set of claims is a bitmask too, of their places in `held`.
    rooms = {1 << place: claim.room(position) for place, claim in enumerate(held)}
    takes = {1 << place: claim.missing(position) for place, claim in enumerate(held)}
    if sum(takes.values()) < missing:
        return
    surplus = sum(takes.values()) - len(takes)
    rivals = {
        claim: sum(other for other, theirs in rooms.items() if theirs & room)
        for claim, room in rooms.items()
    }
    stack = [(0, sum(rooms), space, missing)]
    for _try in range(_MAX_TRIES):
        if not stack:
            break
        chosen, free, rest, wanted = stack.pop()
        if not wanted:
            yield Overlap(holder, tuple(held[bit.bit_length() - 1] for bit in bits(chosen)), rest)
            continue
        # No further claim can stand apart from a full choice, so the first or a rival is chosen.
        branches = []
        for claim in bits(free & rivals.get(free & -free, 0)):
            others, left, still = free & ~rivals[claim], rest & ~rooms[claim], wanted - takes[claim]
            if left and 0 <= still <= others.bit_count() + surplus:
                branches.append((chosen | claim, others, left, still))
            free ^= claim
        stack += reversed(branches)

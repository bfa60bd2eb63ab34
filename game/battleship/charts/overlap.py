"""The overlap step: other clues claim every ship that a line, or the sea, still needs."""

from typing import NamedTuple

from game.battleship.charts.position import Need, Needs, Position, bits

# Choosing claims that share no cell takes exponential time at worst. Only a chart with dozens of
# unmet pings comes near this many tries, and nobody could spot its overlap by eye.
_MAX_TRIES = 2000


class Overlap(NamedTuple):
    """Each of `claims` takes one of the ships that `holder` needs, which leaves `water`."""

    holder: Need
    claims: tuple[Need, ...]
    water: int


def simplest_overlap(needs: Needs, position: Position) -> Overlap | None:
    """The overlap with the fewest claims, in a position that has no single step."""
    wanting = [(need.missing(position), need) for need in needs]
    claims = [need for missing, need in wanting if missing == 1 and need.clue is not None]
    claims.sort(key=lambda claim: (claim.cells & position.open).bit_count())
    holders = [(missing, need) for missing, need in wanting if need.exact and missing > 0]
    holders.sort(key=lambda entry: entry[0])
    for missing, holder in holders:
        outside = position.open & ~holder.cells
        held = [claim for claim in claims if not claim.cells & outside and claim is not holder]
        if len(held) >= missing and (found := _claimed(holder, missing, held, position)):
            return found
    return None


def _claimed(holder: Need, missing: int, claims: Needs, position: Position) -> Overlap | None:
    """Looks for `missing` claims that share no open cell, and leave some of `holder` over."""
    # A set of claims is a bitmask too, of their places in `claims`.
    rooms = {1 << place: claim.cells & position.open for place, claim in enumerate(claims)}
    rivals = {
        claim: sum(other for other, theirs in rooms.items() if theirs & room)
        for claim, room in rooms.items()
    }
    stack = [(0, sum(rooms), holder.cells & position.open)]
    for _try in range(_MAX_TRIES):
        if not stack:
            break
        chosen, free, rest = stack.pop()
        wanted = missing - chosen.bit_count()
        if not wanted:
            used = tuple(claims[claim.bit_length() - 1] for claim in bits(chosen))
            return Overlap(holder, used, rest)
        # No more than `missing` claims can stand apart, so the first or a rival of it is chosen.
        branches = []
        for claim in bits(free & rivals.get(free & -free, 0)):
            others, left = free & ~rivals[claim], rest & ~rooms[claim]
            if left and others.bit_count() >= wanted - 1:
                branches.append((chosen | claim, others, left))
            free ^= claim
        stack += reversed(branches)
    return None

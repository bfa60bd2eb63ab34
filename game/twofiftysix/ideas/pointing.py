"""What a hint asks the table to light."""

from typing import NamedTuple

from game.twofiftysix.moves import Move, Side


class Pointing(NamedTuple):
    """The crate on the hook is always part of it."""

    aboard: frozenset[tuple[Side, int]] = frozenset()
    """Barge and slot, where 0 is the oldest."""
    coming: frozenset[int] = frozenset()
    """Places in the whole deal."""
    move: Move | None = None

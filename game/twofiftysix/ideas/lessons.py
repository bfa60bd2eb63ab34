"""Three tiny positions for each idea. In each, one move wins and every other loses."""

from dataclasses import replace
from typing import NamedTuple

from game.ideas import Exercise
from game.language import _
from game.twofiftysix.game import Game
from game.twofiftysix.setup import DEFAULT_PLAYER, Mode, Setup


class _Position(NamedTuple):
    slots: tuple[int, int]
    target: int
    left: list[int]
    right: list[int]
    deal: list[int]
    """It begins with the crate on the hook."""
    move: str
    ferry: bool = False
    lean: int | None = None

    def exercise(self) -> Exercise:
        numbers = tuple(sorted(set(self.deal)))
        setup = Setup(
            DEFAULT_PLAYER, numbers, self.target, 2, Mode.STACKS, self.slots, self.ferry, self.lean
        )
        empty = Game.start(setup, None, self.deal)
        # Not as cargo, which would make it Salvage.
        barges = tuple(
            replace(barge, tiles=tuple(crates))
            for barge, crates in zip(empty.buffers, (self.left, self.right), strict=True)
        )
        task = _("Only one move can still reach {target}. Make it.", target=self.target)
        return Exercise(replace(empty, buffers=barges), task, (self.move,))


_LESSONS = {
    "keep-it-clear": (
        _Position((2, 2), 32, [8], [], [16, 8], "SR"),
        _Position((2, 2), 32, [16], [4], [8, 4], "SL"),
        _Position((2, 2), 32, [4], [], [2, 4, 2, 16, 4], "SR"),
    ),
    "staircase": (
        _Position((2, 2), 32, [8], [], [4, 16, 4], "SL"),
        _Position((3, 3), 32, [], [4], [2, 16, 8, 2], "SR"),
        _Position((3, 3), 64, [], [16], [8, 2, 32, 4, 2], "SR"),
    ),
    "build-the-twin": (
        _Position((2, 2), 32, [], [8], [16, 4, 4], "SL"),
        _Position((3, 2), 32, [4], [], [16, 2, 8, 2], "SR"),
        _Position((2, 3), 64, [8], [], [16, 4, 2, 2, 32], "SR"),
    ),
    "dead-weight": (
        _Position((2, 2), 16, [8], [], [3, 8], "SR"),
        _Position((2, 2), 32, [], [8], [2, 16, 8], "SL"),
        _Position((2, 3), 64, [], [16], [4, 32, 4, 4, 8], "SL"),
    ),
    "leave-room": (
        _Position((3, 1), 16, [], [], [8, 2, 4, 2], "SL"),
        _Position((1, 3), 32, [], [], [2, 16, 8, 4, 2], "SL"),
        _Position((3, 1), 32, [], [], [16, 4, 8, 4], "SL"),
    ),
    "which-twin": (
        _Position((2, 2), 32, [4], [16, 4], [4, 8], "MR"),
        _Position((2, 2), 16, [8, 2], [2], [2, 4], "ML"),
        _Position((3, 1), 32, [4], [4], [4, 16, 8], "MR"),
    ),
    "make-way": (
        _Position((2, 2), 32, [8], [], [2, 16, 4, 2], "SL"),
        _Position((2, 2), 32, [], [8], [2, 16, 2, 4], "SR"),
        _Position((3, 3), 64, [8], [], [2, 16, 4, 2, 32], "SL"),
    ),
    "hold-back": (
        _Position((2, 1), 16, [2], [8], [2, 2, 4], "SL"),
        _Position((2, 2), 32, [8], [16, 4], [8, 4], "SL"),
        _Position((2, 2), 32, [], [8, 4], [4, 2, 4, 8, 2], "SL"),
    ),
    "ferrys-order": (
        _Position((1, 3), 16, [], [2, 8], [4, 2], "SL", ferry=True),
        _Position((2, 3), 16, [], [8], [2, 2, 4], "SL", ferry=True),
        _Position((2, 2), 32, [], [], [2, 16, 8, 2, 4], "SR", ferry=True),
    ),
    "keep-level": (
        _Position((3, 3), 32, [], [16], [4, 2, 8, 2], "SL", lean=2),
        _Position((3, 3), 32, [16], [], [8, 2, 4, 2], "SR", lean=2),
        _Position((3, 3), 64, [], [32], [8, 4, 8, 8, 4], "SL", lean=2),
    ),
}


def lesson(idea: str) -> list[Exercise]:
    return [position.exercise() for position in _LESSONS[idea]]

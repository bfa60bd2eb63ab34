"""Finds the real choices of a puzzle: the positions where one move wins and another loses."""

from typing import NamedTuple

from game.twofiftysix.ideas.plans import Plan
from game.twofiftysix.moves import Move
from game.twofiftysix.solver import Node, Solver, successors
from game.work import Work

_LIMIT = 30_000
"""Positions, for each move. Only long deals of free play have more."""


class Choice(NamedTuple):
    plan: Plan
    """It begins with a move that wins."""
    losing: tuple[Move, ...]


class Fork(NamedTuple):
    """The moves worth a thought in one position. Refusing a merge that wins is not among them."""

    winning: dict[Move, Node]
    choice: Choice | None
    settled: bool
    """False if the search reached its limit before it could judge some move."""

    @property
    def onward(self) -> tuple[Move, Node]:
        """The solver's own move, and where it leads."""
        return next(iter(self.winning.items()))


def fork_at(solver: Solver, node: Node) -> Work[Fork]:
    winning: dict[Move, Node] = {}
    losing: list[Move] = []
    win: list[Move] = []
    settled = True
    for move, after in reversed(successors(node, solver.deal, solver.setup)):
        if win and win[0].is_merge and not move.is_merge:
            break
        winnable, rest = yield from solver.search(after, _LIMIT)
        if rest is not None:
            winning[move], win = after, win or [move, *rest]
        elif winnable is None:
            settled = False
        else:
            losing.append(move)
    if not (win and losing and settled):
        return Fork(winning, None, settled)
    return Fork(winning, Choice(Plan(node, win, solver.deal, solver.setup), tuple(losing)), True)


class Stretch(NamedTuple):
    """Routine moves of the solver's win, and what they lead to."""

    moves: list[Move]
    fork: Fork | None
    """A real choice, or a position too deep to settle. None if they lead to the win."""


def next_stretch(solver: Solver, node: Node) -> Work[Stretch]:
    """`solver` must have found a win from `node`."""
    moves: list[Move] = []
    while node[2] < solver.setup.target:
        fork = yield from fork_at(solver, node)
        if fork.choice or not fork.settled:
            return Stretch(moves, fork)
        move, node = fork.onward
        moves.append(move)
        yield None
    return Stretch(moves, None)

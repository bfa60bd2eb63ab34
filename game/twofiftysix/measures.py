"""Exact measures of a Stacks puzzle, from every position that play can reach."""

from collections import defaultdict
from dataclasses import replace
from itertools import count

from game.twofiftysix.game import Game
from game.twofiftysix.moves import Move
from game.twofiftysix.setup import NO_CARGO
from game.twofiftysix.solver import Node, node_of, successors
from game.work import Work

_POSITIONS_PER_SLICE = 300
_MERGES = frozenset({Move.MERGE_LEFT, Move.MERGE_RIGHT})


def par(game: Game, *, careless: bool = False) -> Work[int | None]:
    """The fewest moves of any win, or of any that never refuses a merge; None if there is none."""
    # A position's draws and parked tiles fix its number of moves, so no layer repeats another's.
    layer, made, seen = {node_of(game)}, 0, count(1)
    while layer:
        following: set[Node] = set()
        for position in layer:
            if position[2] >= game.setup.target:
                return made
            moves = (
                careless_moves(game, position)
                if careless
                else successors(position, game.draws, game.setup)
            )
            following.update(after for _move, after in moves)
            if next(seen) % _POSITIONS_PER_SLICE == 0:
                yield None
        layer, made = following, made + 1
    return None


def careless_moves(game: Game, position: Node) -> list[tuple[Move, Node]]:
    """The moves of a player who merges whenever possible."""
    moves = successors(position, game.draws, game.setup)
    return [each for each in moves if each[0] in _MERGES] or moves


def careless_chance(game: Game) -> Work[float]:
    """How often a player wins who picks at random among `careless_moves`."""
    # No position offers more than two such moves, so halving whole numbers stays exact.
    certain = 1 << 2 * len(game.draws) + len(game.left + game.right)
    layer, won, seen = {node_of(game): certain}, 0, count(1)
    while layer:
        following: dict[Node, int] = defaultdict(int)
        for position, share in layer.items():
            if position[2] >= game.setup.target:
                won += share
                continue
            moves = careless_moves(game, position)
            for _move, after in moves:
                following[after] += share // len(moves)
            if next(seen) % _POSITIONS_PER_SLICE == 0:
                yield None
        layer = following
    return won / certain


def twist_decides(game: Game, moves: int, chance: float) -> Work[bool]:
    """Whether, without its twist, this par would change or this careless chance at least double."""
    setup = replace(game.setup, ferry=False, lean=None, cargo=NO_CARGO)
    plain = Game.start(setup, None, game.draws)
    eased = yield from careless_chance(plain)
    return (eased > 0 and eased >= 2 * chance) or (yield from par(plain)) != moves

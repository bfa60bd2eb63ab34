"""Exact measures of a Stacks puzzle, from every position that play can reach."""

from collections import defaultdict
from fractions import Fraction

from game.twofiftysix.solver import successors


def position_of(game):
    return game.left, game.right, game.total, game.drawn


def is_won(game, position):
    return position[2] >= game.setup.target


def any_moves(game, position):
    """Each legal move, and the position that it leads to."""
    if is_won(game, position):
        return {}
    return dict(successors(position, game.draws, game.setup.capacities))


def careless_moves(game, position):
    """The moves of a player who merges whenever possible."""
    moves = any_moves(game, position)
    return {move: after for move, after in moves.items() if move.is_merge} or moves


def win_lengths(game, moves=any_moves):
    """Every number of moves that a win can take, fewest first, by breadth-first search."""
    # A position's draws and parked tiles fix its number of moves, so no layer repeats another's.
    layer, made = {position_of(game)}, 0
    while layer:
        if any(is_won(game, position) for position in layer):
            yield made
        layer = {after for position in layer for after in moves(game, position).values()}
        made += 1


def par(game):
    """The fewest moves of any win, or None if there is no win."""
    return next(win_lengths(game), None)


def can_miss_par(game):
    return len(list(win_lengths(game))) > 1


def careless_chance(game):
    """How often a player wins who picks at random among `careless_moves`."""
    # No position offers more than two such moves, so halving whole numbers stays exact.
    certain = 1 << 2 * len(game.draws)
    layer, won = {position_of(game): certain}, 0
    while layer:
        following = defaultdict(int)
        for position, share in layer.items():
            if is_won(game, position):
                won += share
            moves = careless_moves(game, position)
            for after in moves.values():
                following[after] += share // len(moves)
        layer = following
    return Fraction(won, certain)


def needs_refused_merge(game):
    return careless_chance(game) == 0 and par(game) is not None

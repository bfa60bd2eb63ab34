"""What choosing and checking a ladder needs beyond the engine's own measures."""

from game.battleship.charts.hints import advise
from game.twofiftysix import measures
from game.twofiftysix.solver import node_of, successors
from game.work import finish


def par(game):
    return finish(measures.par(game))


def careless_chance(game):
    return finish(measures.careless_chance(game))


def is_won(game, position):
    return position[2] >= game.setup.target


def any_moves(game, position):
    """Each legal move, and the position that it leads to."""
    return {} if is_won(game, position) else dict(successors(position, game.draws, game.setup))


def win_lengths(game):
    """Every number of moves that a win can take, fewest first."""
    layer, made = {node_of(game)}, 0
    while layer:
        if any(is_won(game, position) for position in layer):
            yield made
        layer = {after for position in layer for after in any_moves(game, position).values()}
        made += 1


def can_miss_par(game):
    return len(list(win_lengths(game))) > 1


def needs_refused_merge(game):
    return careless_chance(game) == 0 and par(game) is not None


def chart_steps(game):
    """The kind of each step that the hints take to solve a chart."""
    steps = []
    while hint := finish(advise(game)):
        steps.append(hint.step)
        game = game.play(hint.move)[0]
    return steps

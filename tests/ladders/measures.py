"""What choosing and checking a ladder needs beyond the engine's own measures."""

from functools import cache
from itertools import pairwise
from statistics import fmean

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


def planners_chance(game):
    """How often simulated players win at the first try, who plan 1, 2, 3, 4 and 6 crates ahead.

    Each makes for the tidiest barges that it can see, and knows nothing of the ideas.
    """
    onward = cache(lambda position: list(any_moves(game, position).values()))

    def mess(position):
        barges = position[0], position[1][:: -1 if game.setup.ferry else 1]
        return sum(len(barge) + sum(a < b for a, b in pairwise(barge)) for barge in barges)

    @cache
    def outlook(position, horizon):
        if is_won(game, position):
            return -1
        ends = (
            mess(position) if to[3] > horizon else outlook(to, horizon) for to in onward(position)
        )
        return min(ends, default=99)

    @cache
    def chance(position, ahead):
        if not onward(position):
            return is_won(game, position)
        outlooks = {to: outlook(to, position[3] + ahead) for to in onward(position)}
        best = [to for to in outlooks if outlooks[to] == min(outlooks.values())]
        merges = [to for to in best if to[3] == position[3]]
        return fmean(chance(to, ahead) for to in merges or best)

    return fmean(chance(node_of(game), ahead) for ahead in (1, 2, 3, 4, 6))


def chart_steps(game):
    """The kind of each step that the hints take to solve a chart."""
    steps = []
    while hint := finish(advise(game)):
        steps.append(hint.kind)
        game = game.play(hint.move)[0]
    return steps

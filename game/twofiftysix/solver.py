"""Finds a win in Stacks, by depth-first search with a table of seen positions."""

from collections.abc import Iterator
from itertools import count

from game.errors import BadInputError
from game.twofiftysix.game import Game
from game.twofiftysix.moves import Move
from game.work import Work, finish

_POSITIONS_PER_SLICE = 300

Stack = tuple[int, ...]
Position = tuple[Stack, Stack, int, int]
"""Left, right, total and draws made: a `Game` cut down to what the search needs, for speed."""


def solve(game: Game) -> list[Move] | None:
    """The moves of a win from here, or None if there is none."""
    return finish(search(game))


def search(game: Game, limit: int | None = None) -> Work[list[Move] | None]:
    """`solve` in slices. With a `limit`, it gives up after that many positions."""
    if not game.stacked:
        raise BadInputError("only Stacks can be solved: Classic has draws still to come")
    start = (game.left, game.right, game.total, game.drawn)
    came_from: dict[Position, tuple[Position, Move]] = {}
    frontier = [start]
    for visited in count(1):
        if not frontier or visited == limit:
            break
        position = frontier.pop()
        if position[2] >= game.setup.target:
            return _moves_to(position, came_from)
        for move, after in successors(position, game.draws, game.setup.capacities):
            if after not in came_from:
                came_from[after] = (position, move)
                frontier.append(after)
        if visited % _POSITIONS_PER_SLICE == 0:
            yield
    return None


def successors(
    position: Position, deal: tuple[int, ...], slots: tuple[int, ...]
) -> Iterator[tuple[Move, Position]]:
    """The legal moves, most promising last, since the search takes the last one first."""
    left, right, total, drawn = position
    if drawn < len(deal):
        draw = deal[drawn]
        splits = []
        if len(right) < slots[1]:
            splits.append((Move.SPLIT_RIGHT, (left, (*right, total), draw, drawn + 1)))
        if len(left) < slots[0]:
            splits.append((Move.SPLIT_LEFT, ((*left, total), right, draw, drawn + 1)))
        buries_left = left and left[-1] < total
        yield from reversed(splits) if buries_left else splits
    if right and right[-1] == total:
        yield Move.MERGE_RIGHT, (left, right[:-1], total * 2, drawn)
    if left and left[-1] == total:
        yield Move.MERGE_LEFT, (left[:-1], right, total * 2, drawn)


def _moves_to(position: Position, came_from: dict[Position, tuple[Position, Move]]) -> list[Move]:
    moves = []
    while position in came_from:
        position, move = came_from[position]
        moves.append(move)
    return moves[::-1]

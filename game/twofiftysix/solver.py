"""Finds a win in Stacks, by depth-first search with a table of seen positions."""

from typing import NamedTuple

from game.errors import BadInputError, SearchLimitError
from game.language import _
from game.twofiftysix.moves import Move, Side
from game.twofiftysix.position import Position
from game.twofiftysix.setup import Setup
from game.work import Work, finish

LIMIT = 250_000
_POSITIONS_PER_SLICE = 300

Stack = tuple[int, ...]
Node = tuple[Stack, Stack, int, int]
"""Left, right, total and draws made: a `Game` cut down to what the search needs, for speed."""


class Found(NamedTuple):
    winnable: bool | None
    """None if the search reached its limit first."""
    solution: list[Move] | None = None


def solve(game: Position, limit: int = LIMIT) -> list[Move] | None:
    """The moves of a win from here, or None if there is none.

    Raises `SearchLimitError` after `limit` positions without an answer.
    """
    found = finish(search(game, limit))
    if found.winnable is None:
        raise SearchLimitError(_("no win was found in {limit:,} positions", limit=limit))
    return found.solution


def search(game: Position, limit: int = LIMIT) -> Work[Found]:
    """`solve` in slices."""
    if not game.stacked:
        raise BadInputError(_("only Stacks can be solved: Classic has draws still to come"))
    if _largest_possible(game) < game.setup.target:
        return Found(False)
    setup, target = game.setup, game.setup.target
    came_from: dict[Node, Node] = {}
    frontier = [node_of(game)]
    for visited in range(1, limit):
        position = frontier.pop()
        if position[2] >= target:
            return Found(True, _moves_to(position, came_from))
        for _move, after in successors(position, game.draws, setup):
            if after not in came_from:
                came_from[after] = position
                frontier.append(after)
        if not frontier:
            return Found(False)
        if visited % _POSITIONS_PER_SLICE == 0:
            yield None
    return Found(None)


def node_of(game: Position) -> Node:
    return game.left, game.right, game.total, game.drawn


def _largest_possible(game: Position) -> int:
    """The largest tile that there would be if every twin could meet."""
    tiles: set[int] = set()
    for tile in (*game.left, *game.right, game.total, *game.upcoming):
        while tile in tiles:
            tiles.remove(tile)
            tile *= 2
        tiles.add(tile)
    return max(tiles)


def successors(position: Node, deal: tuple[int, ...], setup: Setup) -> list[tuple[Move, Node]]:
    """The legal moves, most promising last, since the search takes the last one first."""
    left, right, total, drawn = position
    moves: list[tuple[Move, Node]] = []
    if drawn < len(deal):
        draw, slots = deal[drawn], setup.capacities
        if len(right) < slots[1]:
            moves.append((Move.SPLIT_RIGHT, (left, (*right, total), draw, drawn + 1)))
        if len(left) < slots[0]:
            moves.append((Move.SPLIT_LEFT, ((*left, total), right, draw, drawn + 1)))
        if left and left[-1] < total:
            moves.reverse()
    if right and right[0 if setup.ferry else -1] == total:
        rest = right[1:] if setup.ferry else right[:-1]
        moves.append((Move.MERGE_RIGHT, (left, rest, total * 2, drawn)))
    if left and left[-1] == total:
        moves.append((Move.MERGE_LEFT, (left[:-1], right, total * 2, drawn)))
    if setup.lean is None:
        return moves
    return [(move, to) for move, to in moves if setup.in_trim(len(to[0]), len(to[1]))]


def _moves_to(position: Node, came_from: dict[Node, Node]) -> list[Move]:
    moves = []
    while before := came_from.get(position):
        side = Side.RIGHT if before[0] == position[0] else Side.LEFT
        moves.append(Move.of(side, merge=before[3] == position[3]))
        position = before
    return moves[::-1]

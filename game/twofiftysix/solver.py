"""Finds a win in Stacks, by depth-first search with a table of seen positions."""

from itertools import pairwise
from typing import NamedTuple

from game.errors import BadInputError, SearchLimitError
from game.language import _
from game.twofiftysix.moves import Move
from game.twofiftysix.position import Position
from game.twofiftysix.setup import MOST_SLOTS, Setup
from game.work import Work, finish

LIMIT = 250_000
_POSITIONS_PER_SLICE = 300
# A name is found faster than a member of an enum, and the search does little else.
_MERGE_LEFT, _MERGE_RIGHT, _SPLIT_LEFT, _SPLIT_RIGHT = Move
# By whether nothing was drawn, and whether the left barge stayed as it was.
_MOVES = {
    (True, False): Move.MERGE_LEFT,
    (True, True): Move.MERGE_RIGHT,
    (False, False): Move.SPLIT_LEFT,
    (False, True): Move.SPLIT_RIGHT,
}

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


def search(game: Position, limit: int = LIMIT, solver: "Solver | None" = None) -> Work[Found]:
    """`solve` in slices. A `solver` of this puzzle keeps what it learns."""
    if not game.stacked:
        raise BadInputError(_("only Stacks can be solved: Classic has draws still to come"))
    if _largest_possible(game) < game.setup.target:
        return Found(False)
    return (yield from (solver or Solver(game)).search(node_of(game), limit))


class Solver:
    """Searches the positions of one puzzle. What it has settled, it never searches again."""

    def __init__(self, game: Position) -> None:
        self.deal, self.setup = game.draws, game.setup
        self._came_from: dict[Node, Node] = {}
        """Between searches it holds only lost positions."""
        self._wins: dict[Node, list[Move]] = {}

    def learn_from(self, other: "Solver", drawn: int) -> None:
        """Takes what it settled after so many draws, from where on the two deals are the same."""
        self._came_from = {node: node for node in other._came_from if node[3] >= drawn}
        self._wins = {node: win for node, win in other._wins.items() if node[3] >= drawn}

    def search(self, start: Node, limit: int = LIMIT) -> Work[Found]:
        """The first win in the order of `successors`, which takes every merge that it can."""
        deal, setup, came_from, wins = self.deal, self.setup, self._came_from, self._wins
        if start in came_from:
            return Found(False)
        frontier, position = [start], start
        for visited in range(1, limit):
            position = frontier.pop()
            if position[2] >= setup.target or position in wins:
                return Found(True, self._win_along(self._way_back(start, position, frontier)))
            for _move, after in successors(position, deal, setup):
                if after not in came_from:
                    came_from[after] = position
                    frontier.append(after)
            if not frontier:
                came_from[start] = start
                return Found(False)
            if visited % _POSITIONS_PER_SLICE == 0:
                yield None
        self._way_back(start, position, frontier)
        return Found(None)

    def _way_back(self, start: Node, position: Node, frontier: list[Node]) -> list[Node]:
        """The line from `position` to `start`. Whatever is not known to be lost is forgotten."""
        for waiting in frontier:
            self._came_from.pop(waiting, None)
        line = [position]
        while line[-1] != start:
            line.append(self._came_from.pop(line[-1]))
        return line

    def _win_along(self, way_back: list[Node]) -> list[Move]:
        moves = self._wins.get(way_back[0], [])
        for after, before in pairwise(way_back):
            moves = [_MOVES[before[3] == after[3], before[0] == after[0]], *moves]
            self._wins[before] = moves
        return moves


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
    ahead, lean = len(left) - len(right), setup.lean or MOST_SLOTS
    may_lean_left, may_lean_right = ahead < lean, -ahead < lean
    moves: list[tuple[Move, Node]] = []
    if drawn < len(deal):
        draw, slots = deal[drawn], setup.capacities
        if may_lean_right and len(right) < slots[1]:
            moves.append((_SPLIT_RIGHT, (left, (*right, total), draw, drawn + 1)))
        if may_lean_left and len(left) < slots[0]:
            moves.append((_SPLIT_LEFT, ((*left, total), right, draw, drawn + 1)))
        if left and left[-1] < total:
            moves.reverse()
    if may_lean_left and right and right[0 if setup.ferry else -1] == total:
        rest = right[1:] if setup.ferry else right[:-1]
        moves.append((_MERGE_RIGHT, (left, rest, total * 2, drawn)))
    if may_lean_right and left and left[-1] == total:
        moves.append((_MERGE_LEFT, (left[:-1], right, total * 2, drawn)))
    return moves

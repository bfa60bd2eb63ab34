"""The next move and its reason, and where a lost game of Stacks went wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from game.messages import chance_in_words
from game.twofiftysix.game import Game
from game.twofiftysix.moves import Move
from game.twofiftysix.odds import find_chance
from game.twofiftysix.solver import search
from game.work import Work


class Hint(NamedTuple):
    move: Move | None
    """None when the game is over or a Stacks position has no win."""
    reason: str
    win_chance: float | None = None
    solution: list[Move] | None = None


def advise(game: Game) -> Work[Hint]:
    return (yield from _stacks_hint(game) if game.stacked else _classic_hint(game))


def last_winnable(line: Sequence[Game]) -> Work[int | None]:
    """The index of the last position in a line of Stacks that could still be won."""
    # No move turns a lost position into a winnable one, so bisection finds the edge.
    winnable, lost = -1, len(line)
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        if (yield from search(line[middle])) is None:
            lost = middle
        else:
            winnable = middle
    return winnable if winnable >= 0 else None


def _classic_hint(game: Game) -> Work[Hint]:
    chance = yield from find_chance(game)
    if game.status.over:
        return Hint(None, "The game is over.", chance)
    # Not legal_moves(): a record without a seed has a best split even with no draw on file.
    moves = [m for m in game.legal_moves() if m.is_merge] or [
        Move.of(side, merge=False) for side in game.sides if not game.buffer(side).full
    ]
    why = "a merge always frees a slot" if moves[0].is_merge else "nothing matches"
    return Hint(moves[0], f"{moves[0].label}: {why}. Odds: {chance_in_words(chance)}.", chance)


def _stacks_hint(game: Game) -> Work[Hint]:
    solution = yield from search(game)
    if solution is None:
        return Hint(None, "No win from here.")
    if not solution:
        return Hint(None, "The game is over.", solution=solution)
    reason = f"{solution[0].label}: {_purpose(game, solution)}."
    return Hint(solution[0], reason, solution=solution)


def _purpose(game: Game, solution: list[Move]) -> str:
    """What the first move does for the win that follows it."""
    first, tile = solution[0], game.total
    if first.is_merge:
        if len(solution) == 1:
            return f"{tile * 2} wins the game"
        return f"it makes {tile * 2}, and a win is {len(solution) - 1} moves on"
    above = 0
    for later, move in enumerate(solution[1:], 1):
        if move.side is first.side:
            above += -1 if move.is_merge else 1
        if above < 0:
            when = "the very next draw" if later == 1 else f"a twin {later} moves from now"
            return f"this {tile} will merge there with {when}"
    return f"the win does not need this {tile}, and there it is out of the way"

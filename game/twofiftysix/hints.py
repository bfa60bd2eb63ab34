"""The very next move, for Classic and for scripts; and where a game of Stacks went wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _, plural
from game.messages import chance_in_words
from game.twofiftysix.ideas.plans import Plan
from game.twofiftysix.moves import Move
from game.twofiftysix.odds import find_chance
from game.twofiftysix.position import Position
from game.twofiftysix.solver import node_of, search
from game.work import Work


class Hint(NamedTuple):
    move: Move | None
    """None when the game is over, or no win was found in Stacks."""
    reason: str
    win_chance: float | None = None
    solution: list[Move] | None = None
    winnable: bool | None = None
    """None in Classic, and where the search reached its limit."""
    twin: int | None = None
    """Where in `upcoming` the draw is that becomes, or completes, the twin of a parked crate."""


def advise(game: Position) -> Work[Hint]:
    return (yield from _stacks_hint(game) if game.stacked else _classic_hint(game))


def last_winnable(line: Sequence[Position]) -> Work[int | None]:
    """The index of the last position in a line of Stacks that is known to have a win."""
    # No move turns a lost position into a winnable one, so bisection finds the edge.
    winnable, lost = -1, len(line)
    while lost - winnable > 1:
        middle = (winnable + lost) // 2
        found = yield from search(line[middle])
        if found.winnable is None:  # each further search could take as long, and tell as little
            return None
        winnable, lost = (middle, lost) if found.winnable else (winnable, middle)
    return winnable if winnable >= 0 else None


def _classic_hint(game: Position) -> Work[Hint]:
    chance = yield from find_chance(game)
    if game.status.over:
        return Hint(None, _("The game is over."), chance)
    odds = chance_in_words(chance)
    if merges := game.merges():
        why = _(
            "{move}: a merge always frees a slot. Odds: {odds}.", move=merges[0].label, odds=odds
        )
        return Hint(merges[0], why, chance)
    # Not legal_moves(): a record without a seed has a best split even with no draw on file.
    move = next(Move.of(side, merge=False) for side in game.sides if not game.buffer(side).full)
    return Hint(
        move, _("{move}: nothing matches. Odds: {odds}.", move=move.label, odds=odds), chance
    )


def _stacks_hint(game: Position) -> Work[Hint]:
    winnable, solution = yield from search(game)
    if winnable is None:
        return Hint(None, _("The search reached its limit with no win found. There may be one."))
    if not solution:
        reason = _("The game is over.") if winnable else _("No win from here.")
        return Hint(None, reason, None, solution, winnable)
    plan = Plan(node_of(game), solution, game.draws, game.setup)
    if solution[0].is_merge or (crate := plan.parked[0]).spare:
        return Hint(solution[0], _purpose(game, solution), None, solution, winnable)
    reason = plural(
        "{move}: this {tile} will merge there {n} move from now.",
        "{move}: this {tile} will merge there with a twin {n} moves from now.",
        int(crate.leaves),
        move=solution[0].label,
        tile=game.total,
    )
    twin = max(part.coming or 0 for part in crate.twin) - game.drawn
    return Hint(solution[0], reason, None, solution, winnable, twin)


def _purpose(game: Position, solution: list[Move]) -> str:
    """What the first move does for the win that follows it, unless it parks a crate to merge."""
    first, tile = solution[0], game.total
    if len(solution) == 1:
        return _("{move}: that wins the game.", move=first.label)
    if first.is_merge:
        return plural(
            "{move}: it makes {total}, and a win is {n} move on.",
            "{move}: it makes {total}, and a win is {n} moves on.",
            len(solution) - 1,
            move=first.label,
            total=tile * 2,
        )
    if game.setup.lean:
        return _("{move}: this {tile} stays there, as ballast.", move=first.label, tile=tile)
    return _(
        "{move}: the win does not need this {tile}, and there it is out of the way.",
        move=first.label,
        tile=tile,
    )

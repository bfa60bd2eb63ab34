"""The next move and its reason, and where a lost game of Stacks went wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import _, plural
from game.messages import chance_in_words
from game.twofiftysix.moves import Move
from game.twofiftysix.odds import find_chance
from game.twofiftysix.position import Position
from game.twofiftysix.solver import search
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
    twin_reason: str | None = None
    """The reason as scripts have it in that case, which counts the moves until the merge."""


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
    hint = Hint(solution[0], _purpose(game, solution), None, solution, winnable)
    wait = _moves_until_merged(game, solution)
    return hint if wait is None else _awaiting_twin(game, hint, solution[:wait])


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


def _moves_until_merged(game: Position, solution: list[Move]) -> int | None:
    """None unless the first move parks a crate, and the win comes back for it."""
    first, barge = solution[0], game.buffer(solution[0].side)
    if first.is_merge:
        return None
    in_the_way = len(barge.tiles) if barge.ferry else 0
    for wait, move in enumerate(solution[1:], 1):
        if move.side is first.side:
            in_the_way += -1 if move.is_merge else 0 if barge.ferry else 1
        if in_the_way < 0:
            return wait
    return None


def _awaiting_twin(game: Position, hint: Hint, moves: list[Move]) -> Hint:
    """`moves` park the crate and bring its twin to the hook. Each split among them draws once."""
    twin = sum(not move.is_merge for move in moves) - 1
    fields = {"move": moves[0].label, "tile": game.total}
    if (draw := game.upcoming[twin]) == game.total:
        reason = _(
            "{move}: this {tile} waits there for its twin, crate {place} of those to come.",
            place=twin + 1,
            **fields,
        )
    else:
        reason = _(
            "{move}: this {tile} waits there for a twin made from the {draw}, crate {place} of "
            "those to come.",
            draw=draw,
            place=twin + 1,
            **fields,
        )
    for_scripts = plural(
        "{move}: this {tile} will merge there {n} move from now.",
        "{move}: this {tile} will merge there with a twin {n} moves from now.",
        len(moves),
        **fields,
    )
    return hint._replace(reason=reason, twin=twin, twin_reason=for_scripts)

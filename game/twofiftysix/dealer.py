"""Deals Stacks puzzles that can be won, but not without thought."""

from itertools import count

from game.errors import BadInputError
from game.language import _
from game.rng import RNG
from game.state import Status
from game.twofiftysix.game import Game
from game.twofiftysix.moves import Move, Side
from game.twofiftysix.setup import DEFAULT_SET, Mode, Setup
from game.twofiftysix.solver import search
from game.work import Work, finish

_SPARE_DRAWS = 4
_EASIEST_TARGET = 64
# A count, never a time, so that a seed gives the same deal on every machine.
# Changing it, or the solver's order of moves, changes which deal a seed gives.
_SEARCH_LIMIT = 8000


def new_game(setup: Setup, seed: str) -> Game:
    """A game in either mode, with all its draws decided by `seed`."""
    return finish(prepare(setup, seed))


def deal(target: int, seed: str) -> tuple[int, ...]:
    """The Stacks deal for this target and seed."""
    return new_game(Setup(target=target, mode=Mode.STACKS), seed).draws


def prepare(setup: Setup, seed: str) -> Work[Game]:
    """`new_game` in slices."""
    if setup.mode is Mode.CLASSIC:
        return Game.start(setup, seed)
    if setup.slots:
        raise BadInputError(
            _("a puzzle with its own slots is not dealt; give Game.start its draws")
        )
    attempts = count()
    while True:
        rng = RNG(seed, "deal", setup.target, next(attempts))
        game = Game.start(setup, seed, _candidate(setup.target, rng))
        yield None
        if setup.target > _EASIEST_TARGET and (yield from thumb_win(game)):
            continue
        if (yield from search(game, _SEARCH_LIMIT)).winnable:
            return game


def rule_of_thumb(game: Game) -> Move:
    """The obvious move: merge, or else cover the nearest larger tile."""
    moves = game.legal_moves()
    if moves[0].is_merge:
        return moves[0]

    def rank(side: Side) -> tuple[int, int]:
        tiles = game.buffer(side).tiles
        if not tiles:
            return 1, 0
        return (0, tiles[-1]) if tiles[-1] > game.total else (2, -tiles[-1])

    return min(moves, key=lambda move: rank(move.side))


def thumb_win(game: Game) -> Work[int | None]:
    """The number of moves in which the rule of thumb wins, if it does."""
    moves = 0
    while not game.status.over:
        game, moves = game.play(rule_of_thumb(game))[0], moves + 1
        yield None
    return moves if game.status is Status.WON else None


def _candidate(target: int, rng: RNG) -> list[int]:
    draws: list[int] = []
    while sum(draws) < target:
        draws.append(rng.pick(DEFAULT_SET))
    return draws + [rng.pick(DEFAULT_SET) for _spare in range(_SPARE_DRAWS)]

"""How the computer aims. It is handed a `View`, so it cannot peek at the fleet."""

from collections.abc import Callable

from game.battleship.aiming.tactics import most_telling_shot
from game.battleship.game import Game
from game.battleship.grid import Cell
from game.battleship.position import Position
from game.battleship.setup import Level, Seat
from game.battleship.view import View
from game.errors import IllegalMoveError
from game.language import later
from game.rng import RNG
from game.work import Work, finish


def choose_shot(view: View, level: Level, rng: RNG) -> Cell:
    """The shot that a computer of this level makes, knowing only `view`."""
    return finish(aim(view, level, rng))


def computer_shot(game: Game) -> Cell:
    """The shot that the game's computer would make for the side to move."""
    return finish(computer_for(game)(game))


def computer_for(game: Game) -> Callable[[Position], Work[Cell]]:
    """Its shots depend on the seed and the round, so undo never re-rolls one."""
    seed, replies = game.seed or "", game.replies

    def choose(seen: Position) -> Work[Cell]:
        if seen.status.over:
            raise IllegalMoveError(later("the game is over"))
        if seen.to_move is Seat.SECOND and seen.round <= len(replies):
            return replies[seen.round - 1]
        return (yield from aim(seen.view, seen.setup.level, RNG(seed, "shot", seen.shots)))

    return choose


def aim(view: View, level: Level, rng: RNG) -> Work[Cell]:
    """`choose_shot` in slices."""
    if not view.afloat:
        raise IllegalMoveError(later("the game is over"))
    if not view.sonar and level == Level.EASY:
        return rng.pick(view.grid.cells)
    targets = view.damaged or view.possible
    if view.sonar and not view.damaged:
        if level == Level.HARD:
            return (yield from most_telling_shot(view, rng))
        if level == Level.NORMAL and (pings := view.unexplained):
            targets &= pings[-1].ring
    return rng.pick(view.grid.cells_in(targets))

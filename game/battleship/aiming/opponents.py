"""How the computer aims. It is handed a `View`, so it cannot peek at the fleet."""

from game.battleship.aiming.tactics import most_telling_shot
from game.battleship.game import Game
from game.battleship.grid import Cell
from game.battleship.setup import Level
from game.battleship.view import View
from game.errors import IllegalMoveError
from game.language import _
from game.rng import RNG
from game.work import Work, finish


def choose_shot(view: View, level: Level, rng: RNG) -> Cell:
    """The shot that a computer of this level makes, knowing only `view`."""
    return finish(aim(view, level, rng))


def computer_shot(game: Game) -> Cell:
    """The shot that the game's computer would make for the side to move."""
    return finish(reply(game))


def reply(game: Game) -> Work[Cell]:
    """`computer_shot` in slices. It depends on the seed and the round, so undo never re-rolls."""
    if game.status.over:
        raise IllegalMoveError(_("the game is over"))
    if not game.players_turn and game.round <= len(game.replies):
        return game.replies[game.round - 1]
    return (yield from aim(game.view, game.setup.level, RNG(game.seed or "", "shot", game.shots)))


def aim(view: View, level: Level, rng: RNG) -> Work[Cell]:
    """`choose_shot` in slices."""
    if not view.afloat:
        raise IllegalMoveError(_("the game is over"))
    if not view.sonar and level == Level.EASY:
        return rng.pick(view.grid.cells)
    targets = view.damaged or view.possible
    if view.sonar and not view.damaged:
        if level == Level.HARD:
            return (yield from most_telling_shot(view, rng))
        if level == Level.NORMAL and (pings := view.unexplained):
            targets &= pings[-1].ring
    return rng.pick(view.grid.cells_in(targets))

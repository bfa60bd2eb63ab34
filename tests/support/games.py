"""Small games and records that many tests start from."""

from contextlib import closing
from pathlib import Path

from game import battleship, twofiftysix
from game.battleship import Cell, Settings, Ship
from game.storage.session import Session
from game.storage.store import Store

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"

RECORD_256 = {
    "format": 1, "game": "256", "mode": "classic", "player": "Ada", "set": [2, 4, 8],
    "target": 64, "buffers": 2, "seed": "k7m2", "draws": [8, 4, 2, 4],
    "moves": ["SL", "SL", "SR", "ML", "ML"],
}  # fmt: skip
RECORD_SONAR = {
    "format": 1, "game": "battleship", "mode": "sonar", "level": "hard", "size": 5,
    "multiple_hits": True, "visible": False, "seed": "k7m2",
    "player_ships": [{"name": "Otter", "x": 0, "y": 4, "hull": 2}],
    "computer_ships": [{"name": "Ship 1", "x": 3, "y": 1, "hull": 2}],
    "moves": ["2,2", "1,1", "3,1"],
}  # fmt: skip


def after(game, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        game, _ = game.play(move)
    return game


def tiles(draws, **setup):
    """A game of 256 with exactly these draws."""
    return twofiftysix.Game.start(twofiftysix.Setup("Ada", **setup), draws=draws)


def battle(ours, theirs, mode="classic", level="normal", size=5, visible=False):
    """A battle between fleets given as (x, y, hull)."""

    def fleet(name, ships):
        return [Ship(f"{name} {n}", Cell(x, y), hull) for n, (x, y, hull) in enumerate(ships, 1)]

    setup = battleship.Setup(Settings(size, True, visible, len(ours)), mode, level)
    return battleship.Game.start(setup, "seed", fleet("Otter", ours), fleet("Ship", theirs))


def best_moves(game):
    """The moves of best play in Classic 256, to the end."""
    while not game.status.over:
        move = game.legal_moves()[0]
        yield move
        game, _ = game.play(move)


def worst_moves(game):
    """Splitting whenever possible, which soon loses."""
    while not game.status.over:
        move = game.legal_moves()[-1]
        yield move
        game, _ = game.play(move)


def fill_with_finished_games(folder, games):
    """Short battles, all of one mode: the worst case for its statistics."""
    with closing(Store(folder)) as store:
        for _ in range(games):
            Session.begin(battle([(0, 0, 1)], [(0, 0, 1)]), store, folder).play("0,0")

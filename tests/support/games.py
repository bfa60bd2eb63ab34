"""Small games and records that many tests start from."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game import History, battleship, twofiftysix
from game.battleship import Cell, Settings, Ship
from game.catalog import MODES, mode_at
from game.links.codes import read_link
from game.progress import queries
from game.sessions import opening
from game.sessions.match import Match, Turn
from game.storage.store import Store
from game.twofiftysix.solver import node_of, successors
from game.work import finish

ROOT = Path(__file__).parents[2]
HERE = Path()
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


RECORD_PUZZLE = {
    "format": 2, "game": "256", "mode": "stacks", "player": "Ada", "set": [2, 4], "target": 16,
    "buffers": 2, "slots": [3, 2], "draws": [4, 2, 2, 4, 4], "moves": [],
}  # fmt: skip
RECORD_CHART = {
    "format": 2, "game": "battleship", "mode": "charts", "size": 3, "ships": 1,
    "pings": [{"x": 0, "y": 0, "distance": 3}], "rows": [None, 1, None], "columns": [None] * 3,
    "moves": ["water 1,1", "ship 2,1"],
}  # fmt: skip
RECORD_DUEL = {
    "format": 2, "game": "battleship", "mode": "sonar", "size": 5, "multiple_hits": True,
    "players": [
        {"name": "Ada", "ships": [{"name": "Otter", "x": 0, "y": 4, "hull": 2}]},
        {"name": "Ben", "ships": [{"name": "Heron", "x": 3, "y": 1, "hull": 2}]},
    ],
    "moves": ["2,2", "1,1", "3,1"],
}  # fmt: skip


def history_of(game, moves):
    history = History(game)
    for move in moves.split():
        history.play(move)
    return history


def seen(game):
    """What the screen may show of this position."""
    match = Match(History(game))
    return match.view(match.seat_here)


def after(game, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        game, _ = game.play(move)
    return game


def tiles(draws, **setup):
    """A game of 256 with exactly these draws."""
    return twofiftysix.Game.start(twofiftysix.Setup("Ada", **setup), draws=draws)


def short_game():
    """Won by SL ML."""
    return tiles([27, 27, 3], multiples=(3, 9, 27), target=40)


def play(session, moves):
    """For whichever seat is to move."""
    for move in moves.split() if isinstance(moves, str) else moves:
        session.take(Turn(session.match.to_move, move, session.history.position))
    return session


def battle(ours, theirs, mode="classic", level="normal", size=5, visible=False, seed="seed"):
    """A battle between fleets given as (x, y, hull)."""
    setup = battleship.Setup(Settings(size, True, visible, len(ours)), mode, level)
    return battleship.Game.start(setup, seed, _fleet("Otter", ours), _fleet("Ship", theirs))


def duel(first, second, mode="sonar", size=5, names=("Ada", "Ben")):
    setup = battleship.Setup(Settings(size, True, False, len(first)), mode)
    return battleship.Game.between(setup, names, [_fleet("Otter", first), _fleet("Heron", second)])


def _fleet(name, ships):
    return [Ship(f"{name} {n}", Cell(x, y), hull) for n, (x, y, hull) in enumerate(ships, 1)]


def best_moves(game):
    """The moves of best play in Classic 256, to the end."""
    while not game.status.over:
        move = game.legal_moves()[0]
        yield move
        game, _ = game.play(move)


def _wins(game):
    """A line to each position that wins in Stacks, the shortest first."""
    lines, target = {node_of(game): []}, game.setup.target
    while lines:
        yield from (moves for at, moves in lines.items() if at[2] >= target)
        lines = {
            after: [*moves, move]
            for at, moves in lines.items()
            if at[2] < target
            for move, after in successors(at, game.draws, game.setup)
        }


def par_moves(game):
    return next(_wins(game))


def losing_moves(game):
    """A line that loses this deal of Stacks, or None if every line wins."""
    if game.status.over:
        return [] if game.status == "lost" else None
    for move in reversed(game.legal_moves()):
        if (rest := losing_moves(game.play(move)[0])) is not None:
            return [move, *rest]
    return None


def slow_win(game):
    """A win of Stacks that takes more moves than par, or None if there is none."""
    wins = list(_wins(game))
    return wins[-1] if len(wins[-1]) > len(wins[0]) else None


def without_twists(game):
    setup = replace(game.setup, ferry=False, lean=None, cargo=((), ()))
    return twofiftysix.Game.start(setup, None, game.draws)


def perfect_moves(game):
    """Those that earn three stars in a puzzle of either kind."""
    if isinstance(game, twofiftysix.Game):
        return par_moves(game)
    return [f"ship {cell}" for cell in game.chart.grid.cells_in(game.fleet & ~game.ships)]


def ace(session):
    return play(session, perfect_moves(session.state))


def lose(session):
    return play(session, losing_moves(session.state))


def empty_cells(game):
    """Those of a chart that hold no ship and no ping."""
    grid = game.chart.grid
    return grid.cells_in(grid.everywhere & ~(game.fleet | game.chart.buoys))


def worst_moves(game):
    """Splitting whenever possible, which soon loses."""
    while not game.status.over:
        move = game.legal_moves()[-1]
        yield move
        game, _ = game.play(move)


begin = opening.begin


def read_code(text):
    return read_link(text).activity


def read(store, query, key=None, *arguments):
    """The answer to a query; about the mode with this key, if one is given."""
    return finish(store.read(query, *([mode_at(key)] if key else []), *arguments))


def saved_games(store, key):
    """Oldest first."""
    return sorted(read(store, queries.listings, key, 0, 1000), key=lambda listing: listing.serial)


def resume(store, listing=None):
    """The save that is listed, or else the latest unfinished."""
    listing = listing or read(store, queries.latest_unfinished, None, MODES)
    return finish(opening.resume(listing.sitting, store))


def fill_with_finished_games(folder, games):
    """Short battles, all of one mode: the worst case for its statistics."""
    with closing(Store(folder)) as store:
        for number in range(games):
            start = battle([(0, 0, 1)], [(0, 0, 1)], seed=str(number))
            begin(start, store).play("0,0")

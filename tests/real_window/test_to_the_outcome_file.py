"""Each game, played in a real window with real key presses and clicks."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from game import twofiftysix
from game.battleship import Cell
from tests.support.driver import driving
from tests.support.games import after, best_moves
from tests.support.program import MAIN
from tests.support.xserver import RealWindow, eventually, running, virtual_screen

KEYS = {"SL": "Left", "SR": "Right", "ML": "a", "MR": "d"}


@contextmanager
def real_window():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.getenv("REQUIRE_REAL_WINDOW") else pytest.skip)("needs Xvfb and xdotool")
    # CI points this at the installed wheel's command too.
    program = [os.environ["INSTALLED_PROGRAM"]] if "INSTALLED_PROGRAM" in os.environ else MAIN
    command = [*program, "--seed", "k7m2", "--data-dir", "data"]
    with virtual_screen() as env, running(command, env=env) as process:
        yield RealWindow(process, env)
        process.terminate()
        assert process.wait(30) == 0


def outcome(name):
    eventually(Path(name).exists)
    return Path(name).read_text("utf-8")


def test_256_by_keyboard():
    Path("multiples.txt").write_text("2,4,8\r\n4,16,64\r\n")
    game = twofiftysix.new_game(twofiftysix.Setup("Ada", (4, 16, 64)), "k7m2")
    moves = list(best_moves(game))
    with real_window() as window:
        window.press("1", "A", "d", "a", "Tab", "Right", "Return", *(KEYS[move] for move in moves))
        assert outcome("outcome.txt") == f"{after(game, moves).outcome}\n"


def test_battleship_by_mouse():
    Path("gamesettings.txt").write_text("6,false,false,2")
    # A rehearsal in a window of the same size finds where to click.
    with driving("rehearsal", seed="k7m2") as rehearsal:
        clicks = []

        def click(target):
            clicks.append(rehearsal.pixel(target))
            return rehearsal.click(target).scene

        click([w for w in rehearsal.scene.widgets if w.label == "Classic"][1])
        board = click("Start").board
        for corner in (Cell(0, 0), Cell(5, 5)):
            click(board.cell_area(corner))
        battle = click("Start")
        for ship in battle.game.computer.fleet:
            click(battle.enemy.board.cell_area(ship.cell))
    with real_window() as window:
        for x, y in clicks:
            window.click(x, y)
        assert (
            outcome("gameoutcome.txt") == "Player wins. Final Score Player (20) and Computer (0)\n"
        )

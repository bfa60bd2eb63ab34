"""Only the desktop host needs pygame, or threads."""

import os
import subprocess
import sys

from tests.support.games import ROOT

BARE = """
import _thread, importlib, pkgutil, sys, threading
sys.modules["pygame"] = None
threading.Thread.start = _thread.start_new_thread = None
"""


def run_bare(program):
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.check_output([sys.executable, "-c", BARE + program], env=env, text=True)


def test_every_other_module_imports_with_pygame_blocked():
    imported = run_bare("""
for package in map(importlib.import_module, ("game", "config", "sprites", "scenes")):
    for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
        if not module.name.startswith("scenes.hosts."):
            print(importlib.import_module(module.name).__name__)
""")
    assert {"scenes.router", "sprites.battleship.cells"} < set(imported.split())


def test_a_game_is_played_saved_and_written_out_with_no_pygame_and_no_threads():
    assert run_bare("""
from tests.support.driver import driving
from tests.support.games import best_moves
with driving(".", command="256", target="64") as window:
    window.press("enter", "left")
with driving(".", resume=True) as window:
    window.play(best_moves(window.game)).wait()
print(open("outcome.txt").read())
""").startswith("Player has won")


def test_the_menu_appears_before_any_game_is_loaded():
    loaded = run_bare("""
from config.flags import Flags
from game.storage.store import Store
from pathlib import Path
from scenes.framework.loop import Loop
from scenes.start import open_app
from tests.support.host import SmallHost
Loop(open_app(Flags(), Store(Path("data")), SmallHost)).step(0)
print(*sys.modules)
""").split()
    assert "scenes.screens.menu" in loaded
    assert {"game.battleship", "game.twofiftysix"}.isdisjoint(loaded)

import os
import subprocess
import sys
from contextlib import closing

import pytest

from config.flags import Flags
from game.storage.store import Store
from scenes.screens.menu import MenuScene
from scenes.start import open_app
from tests.support.games import ROOT


@pytest.mark.parametrize(
    "flags", [{"command": "256"}, {"command": "battleship"}, {"code": "charts-1"}]
)
def test_the_screen_that_flags_ask_for_is_there_before_the_first_frame(tmp_path, flags):
    with closing(Store(tmp_path)) as store:
        app = open_app(Flags(data_dir=tmp_path, language="en", **flags), store)
        with closing(app.display):
            assert not isinstance(app.scenes.top, MenuScene)


LOADED_FOR_THE_MENU = """
import sys, main
from game import catalog

real = catalog.import_module

def import_module(name):
    module = real(name)
    if name == "scenes.start":
        module.Loop.run = lambda loop: (loop.step(0), print(*sys.modules))
    return module

catalog.import_module = import_module
main.main(["--data-dir", "data"])
import pygame.system, importlib.resources
"""


def test_the_menu_appears_without_what_only_a_game_needs():
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    printed = subprocess.check_output([sys.executable, "-c", LOADED_FOR_THE_MENU], env=env)
    loaded = set(printed.decode().split())
    assert "scenes.screens.menu" in loaded
    late = {"pygame.mixer", "pygame.system", "game.battleship", "game.twofiftysix", "scenes.router"}
    assert loaded & late == set()

"""The cost of an animated frame, from taking input to the flip, on a real X server."""

import gc
import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

from game import History
from game.battleship import Game, Settings, Setup, computer_shot
from game.catalog import mode_at
from game.sessions.session import Session
from game.storage.records import Record
from game.twofiftysix import solve
from tests.support import screens
from tests.support.desktop import in_pygame
from tests.support.games import read_code
from tests.support.measuring import p99
from tests.support.xserver import virtual_screen

pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")

FRAMES = 1000


@pytest.fixture(scope="module", autouse=True)
def x_server():
    pygame.display.quit()
    with virtual_screen("3840x2160") as env, patch.dict(os.environ, env):
        yield
        pygame.display.quit()


def tiles(window):
    for _ in count():
        screens.classic(window)
        while not window.game.status.over:
            yield window.play(window.game.legal_moves()[:1])


def stacks(window):
    for _ in count():
        screens.stacks(window, 256)
        for move in solve(window.game)[:-1]:
            yield window.play([move])


def shots(window, size, ships, rounds=0):
    for _ in count():
        table = screens.battle(window, size, ships, rounds=rounds)
        while not window.game.status.over:
            yield window.fire(computer_shot(window.game))
            table.playback.finish_showing()


def late_shots(window):
    """Near the end of a battle on a full sea."""
    history = History(Game.start(Setup(Settings(50, False, False, 2500), "sonar", "easy"), "s"))
    for cell in history.state.legal_moves()[:2400]:
        history.play(cell)
        history.play(cell)
    window.app.router.show(Session(Record(history), window.app.store))
    window.wait()
    for cell in history.state.legal_moves()[2400:-1]:
        yield window.fire(cell)


def marks(window):
    for _ in count():
        table = window.start("charts-48")
        for cell in window.game.chart.grid.cells_in(window.game.fleet)[1:] * 2:
            table.board.point_to(cell)
            yield window.press("enter")


def screen_changes(window):
    """To the pause screen and back, at each game's table."""
    for table in cycle((screens.stacks, screens.battle)):
        table(window)
        for _ in range(20):
            yield window.press("esc")


def tour(window, *keys):
    """From the menu and back to it, after a week of play."""
    screens.a_week_of_play(window)
    for key in cycle(keys):
        yield window.press(key)


SCENES = {
    "256": tiles,
    "Stacks at 256": stacks,
    "Sonar 10×10": lambda window: shots(window, 10, 5),
    "Charts 10×10": marks,
    "two 50×50 grids": lambda window: shots(window, 50, 60, rounds=50),
    "late on full 50×50 grids": late_shots,
    "a change of screen": screen_changes,
    "the menu": lambda window: tour(window, "m", "esc"),
    "the sea map": lambda window: tour(window, "1", "2", "esc", "esc"),
}


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)], ids=str)
@pytest.mark.parametrize("scene", SCENES)
def bench_animated_frame(report, tmp_path, scene, size):
    times, goal = [], 16 if size[0] > 1280 else 8
    with ThreadPoolExecutor(1) as saver, in_pygame(tmp_path, size, saver=saver) as window:
        for _ in SCENES[scene](window):
            gc.freeze()  # as the program does, or the test runner's own objects would count
            while window.scene.motion.running:
                window.loop.work(1)
                start = time.perf_counter()
                if window.step():
                    times.append(1000 * (time.perf_counter() - start))
            if len(times) >= FRAMES:
                break
    report(f"Animated frame, {scene}, {size[0]}×{size[1]}, p99", p99(times), "ms", goal)


def finished_full_sea():
    history = History(Game.start(Setup(Settings(50, False, False, 2500), "sonar", "easy"), "s"))
    while not history.state.status.over:
        history.play(computer_shot(history.state))
    Path("full.json").write_text(Record(history).to_json())
    return lambda router: router.open_file(Path("full.json"))


OPENINGS = {
    "a finished 50×50 Sonar game of 2,500 ships": finished_full_sea,
    "a hard chart": lambda: lambda router: router.start(read_code("charts-hard-k7m2")),
    "a sea map": lambda: lambda router: router.voyage(mode_at("256/stacks")),
    "a numbered puzzle": lambda: lambda router: router.start(read_code("charts-48")),
}


@pytest.mark.parametrize("what", OPENINGS)
def bench_opening(report, tmp_path, what):
    begin = OPENINGS[what]()
    with ThreadPoolExecutor(1) as saver, in_pygame(tmp_path, saver=saver) as window:
        menu = window.scene
        window.patient, turns, start = False, [], time.perf_counter()
        begin(window.app.router)
        while window.scene is menu:
            before = time.perf_counter()
            window.loop.work(0.002)
            window.step()
            turns.append(1000 * (time.perf_counter() - before))
        report(f"Opening {what}", 1000 * (time.perf_counter() - start), "ms")
        report(f"Opening {what}, longest turn of the loop", max(turns), "ms")

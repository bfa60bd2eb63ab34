"""The cost of an animated frame, from taking input to the flip, on a real X server."""

import gc
import os
import shutil
import time
from itertools import count
from unittest.mock import patch

import pygame
import pytest

from game.battleship import computer_shot
from tests.support import screens
from tests.support.driver import driving
from tests.support.measuring import p99
from tests.support.xserver import virtual_screen

pytestmark = pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")

FRAMES = 1500


@pytest.fixture(scope="module", autouse=True)
def x_server():
    pygame.display.quit()
    with virtual_screen("3840x2160") as env, patch.dict(os.environ, env):
        yield
        pygame.display.quit()


def tiles(window):
    for _ in count():
        table = screens.classic(window)
        while not table.game.status.over:
            window.play(table.game.legal_moves()[:1])
            yield table


def shots(window, size, ships):
    for _ in count():
        table = screens.battle(window, size, ships, rounds=size if size == 50 else 0)
        while not table.game.status.over:
            window.fire(computer_shot(table.game))
            yield table
            table.catch_up()


SCENES = {
    "256": tiles,
    "Sonar 10×10": lambda window: shots(window, 10, 5),
    "two 50×50 grids": lambda window: shots(window, 50, 60),
}


@pytest.mark.parametrize(
    ("scene", "size", "goal"),
    [
        ("256", (1280, 720), 4),
        ("Sonar 10×10", (1280, 720), 4),
        ("two 50×50 grids", (1280, 720), 8),
        ("256", (3840, 2160), 16),
        ("Sonar 10×10", (3840, 2160), 16),
        ("two 50×50 grids", (3840, 2160), 16),
    ],
)
def bench_animated_frame(report, tmp_path, scene, size, goal):
    times = []
    with driving(tmp_path, size) as window:
        gc.freeze()  # as the program does once its window is open
        for table in SCENES[scene](window):
            while table.motion.running:
                window.loop.work(1)
                start = time.perf_counter()
                if window.step():
                    times.append(1000 * (time.perf_counter() - start))
            if len(times) >= FRAMES:
                break
    report(f"Animated frame, {scene}, {size[0]}×{size[1]}, p99", p99(times), "ms", goal)

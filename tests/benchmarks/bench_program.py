"""The running program, beside an empty pygame-ce window and two of Debian's games."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from itertools import cycle, islice
from random import Random
from statistics import median, quantiles

import pytest

from game import RNG
from tests.support.databases import sql
from tests.support.games import fill_with_finished_games
from tests.support.measuring import cpu_percents, resident_megabytes, watched_screen
from tests.support.program import MAIN
from tests.support.xserver import RealWindow, eventually, running

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)

EMPTY_WINDOW = """
import pygame
pygame.display.init()
window, clock = pygame.Window(size=(1280, 720)), pygame.Clock()
window.get_surface().fill("white")
window.flip()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    clock.tick(60)
"""
EMPTY, OURS = [sys.executable, "-c", EMPTY_WINDOW], [*MAIN, "--data-dir", "data"]
OTHERS = {
    name: [path]
    for name in ("gnome-2048", "knavalbattle")
    if (path := shutil.which(name, path=f"{os.environ['PATH']}:/usr/games"))
}
# The keys that lead from the menu to a screen at rest.
ROUTES = {
    "menu": [],
    "256 set-up": ["3"],
    "Stacks": ["1", "Left"],
    "Sonar": ["m", "3", "Return"],
    "Charts": ["2"],
    "Progress": ["s"],
}


@pytest.fixture
def screen(monkeypatch):
    # An installed program starts from bytecode, as pygame itself does.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    with watched_screen() as watched:
        yield watched


@contextmanager
def started(screen, command, keys=()):
    """Yields the process, and the milliseconds until it first drew."""
    eventually(lambda: not any(screen.sample()))
    with ExitStack() as stack:
        processes = []

        def launch():
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            processes.append(stack.enter_context(running(command, env=screen.env, **quiet)))

        delay = screen.time_to_change(launch)
        if keys:
            RealWindow(processes[0], screen.env).press(*keys)
        yield processes[0], delay


def bench_start(report, screen, tmp_path):
    fill_with_finished_games(tmp_path / "full", 10_000)
    ours = {"Split & Sink": OURS, "Split & Sink, 10,000 games": [*MAIN, "--data-dir", "full"]}
    programs = {"empty window": EMPTY, **ours, **OTHERS}
    times = {name: [] for name in programs}
    for turn in range(61):  # in shuffled turns, so that a busy moment slows them all alike
        for name in Random(turn).sample(list(programs), len(programs)):
            with started(screen, programs[name]) as (_, delay):
                times[name].append(delay)
    # Other work on the machine only ever adds time, so the quick starts are the true ones.
    quick = {name: quantiles(delays)[0] for name, delays in times.items()}
    empty = quick.pop("empty window")
    report("Start, empty window, lower quartile of 61", empty, "ms")
    for name, delay in quick.items():
        report(f"Start, {name}", delay / empty, "×", 1.8 if name in ours else None)


def bench_idle(report, screen):
    """The empty window runs all along on a screen of its own, so a slow spell costs both alike."""
    programs = {name: (OURS, keys) for name, keys in ROUTES.items()}
    programs |= {name: (command, []) for name, command in OTHERS.items()}
    with watched_screen() as beside, started(beside, EMPTY) as (empty, _):
        for name, (command, keys) in programs.items():
            with started(screen, command, keys) as (process, _):
                time.sleep(3)
                cpu, baseline = cpu_percents([process.pid, empty.pid], 10)
                goal = 1.5 if command is OURS else None
                report(f"Idle, {name}, {cpu:.2f}% of a core", cpu / baseline, "×", goal)
                if name in OTHERS:
                    report(f"Memory, {name}", resident_megabytes(process.pid), "MB")
        report("Memory, empty window", resident_megabytes(empty.pid), "MB")


def bench_memory(report, screen):
    """After all three tables, with sound, hints, rules and statistics."""
    tour = [
        ["3", "Return", *["Up", "Left", "Right"] * 20], ["F1", "Escape", "Escape", "m"],
        ["1", "h", "Left", "h", "Escape", "m"], ["s", "Escape", "o", "Escape", "m", "Escape"],
        ["2", "h", "h", "Escape", "m"], ["m", "3", *["h", "Return"] * 8],
    ]  # fmt: skip
    # With this seed the first game is still on after its keys. An ending would swallow the rest.
    with started(screen, [*OURS, "--seed", "k7m2"]) as (process, _):
        window = RealWindow(process, screen.env)
        for keys in tour:
            window.press(*keys)
            time.sleep(1)
        assert sql("SELECT count(DISTINCT mode) FROM Line") == [(4,)]
        report("Memory, Split & Sink, after both games", resident_megabytes(process.pid), "MB", 60)


LATENCIES = {
    "256, a move or its undo": (OURS, ["3", "Return"], ["Left", "u"]),
    "battle, the cursor": (OURS, ROUTES["Sonar"], ["Left", "Right"]),
    "gnome-2048, a move": (OTHERS.get("gnome-2048"), ["shift"], ["Left", "Up", "Right", "Down"]),
}


@pytest.mark.parametrize("name", LATENCIES)
def bench_input(report, screen, name):
    command, route, keys = LATENCIES[name]
    if not command:
        pytest.skip("not installed")
    times, rng = [], RNG(name)
    with started(screen, command, route):
        time.sleep(2)
        for key in islice(cycle(keys), 60):
            time.sleep(rng.between(500, 520) / 1000)  # at rest, and at any point of a frame
            try:
                times.append(screen.time_to_change(lambda key=key: screen.press(key), 0.5))
            except TimeoutError:
                if command is OURS:  # in 2048 a move may be blocked
                    raise
    goal = 20 if command is OURS else None
    report(f"Input to frame, {name}, median", median(times), "ms", goal)
    report(f"Input to frame, {name}, slowest of {len(times)}", max(times), "ms", goal)

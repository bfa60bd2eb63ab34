"""The loop never waits for the disk, a lock, a device or a long replay."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from pathlib import Path

import pygame
import pytest

from game.clock import Clock
from game.progress import queries
from tests.support import screens
from tests.support.databases import locked, sql
from tests.support.desktop import in_pygame
from tests.support.driver import driving
from tests.support.games import RECORD_SONAR, read
from tests.support.screens import STACKS
from tests.support.xserver import eventually


@pytest.fixture
def window(tmp_path):
    with ThreadPoolExecutor(1) as saver, driving(tmp_path, saver=saver) as driver:
        yield driver


def test_moves_are_made_and_drawn_while_the_disk_does_not_answer(window):
    screens.stacks(window)
    disk = threading.Event()
    window.app.store.run(disk.wait)
    try:
        pictures = {
            window.press(key).picture() for key in ("left", "right", "left", "right", "esc", "m")
        }
    finally:
        disk.set()
    assert len(pictures) == 6
    assert read(window.app.store, queries.latest, "256/stacks").moves == 4


def test_under_a_lock_a_win_keeps_its_stars_and_all_is_saved_when_it_goes(window):
    window.press(STACKS).app.store.flush()
    with locked():
        window.press("left", "right", "right", "a", "up")
        eventually(lambda: window.wait().screen == "ending")
        assert window.scene.ending.stars == 3
        window.wait().app.scenes.go_home()
        eventually(lambda: "Puzzle 2" in window.redraw().wait().text)
    eventually(lambda: window.wait(0) and sql("SELECT puzzle, stars FROM Solved") == [(1, 3)])


def test_play_goes_on_while_the_sound_device_does_not_answer(tmp_path, monkeypatch):
    device = threading.Event()
    pygame.mixer.quit()
    monkeypatch.setattr("scenes.hosts.desktop.sdl.audio_answers", lambda rate: device.wait(60))
    with ThreadPoolExecutor() as waiters, in_pygame(tmp_path) as window:
        window.host.speaker._executor = waiters
        assert window.press(STACKS, "left").history.moves == ["SL"]
        window.loop.work(0.01)
        assert pygame.mixer.get_init() is None
        device.set()
        eventually(lambda: window.wait(0) and pygame.mixer.get_init())


def test_a_long_record_is_replayed_in_slices_and_the_player_may_go_elsewhere(window):
    Path("long.json").write_text(json.dumps(RECORD_SONAR | {"moves": ["1,1"] * 20_000}))
    window.patient = False
    window.post_drop("long.json")
    for _ in range(100):
        window.loop.work(0)
        window.step()
    assert (window.screen, "Opening…" in window.text) == ("menu", True)
    assert window.press("o").wait().screen == "options"


def test_keys_pressed_while_a_screen_opens_are_meant_for_it(window):
    window.patient = False
    for key in ("1", "left", "right"):
        window.post_key(key)
    window.step()
    window.app.opening.finish()
    assert window.wait().history.moves == ["SL", "SR"]


def test_the_clock_stops_out_of_sight_and_keeps_its_time_through_a_wrong_drop(desktop):
    window = desktop
    session = screens.stacks(window).playback._session
    window.now = ceil(window.now)  # whole seconds add up exactly
    window.step(0)
    session.clock = Clock()
    session.start_clock()
    for seconds_later, event in (
        (2, pygame.DROPFILE),
        (1, pygame.WINDOWMINIMIZED),
        (15, pygame.WINDOWRESTORED),
        (1, pygame.WINDOWHIDDEN),
        (31, pygame.WINDOWSHOWN),
    ):
        window.post(event, file="absent.json")
        window.step(seconds_later)
        window.loop.work(1)
    window.post_key("f1")
    window.step(1)
    window.step(48)
    assert session.clock.seconds == 5

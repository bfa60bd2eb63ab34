"""The loop never waits for the disk, a lock, a device or a long replay."""

import json
import subprocess
import sys
import threading
from math import ceil
from pathlib import Path

import pygame

from game.sessions.clock import Clock
from game.storage import queries
from tests.support import screens
from tests.support.databases import locked, sql
from tests.support.driver import driving
from tests.support.games import RECORD_SONAR, ROOT, read
from tests.support.screens import STACKS
from tests.support.xserver import eventually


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
        assert window.press("left", "right", "right", "a", "up").wait().scene.ending.stars == 3
        assert "3 stars" in window.press("esc", "esc").wait().text
    eventually(lambda: sql("SELECT puzzle, stars FROM stars") == [("1", 3)])


def test_play_goes_on_while_the_sound_device_does_not_answer(tmp_path, monkeypatch):
    device = threading.Event()
    pygame.mixer.quit()
    monkeypatch.setattr("sprites.sdl.audio_answers", lambda rate: device.wait(60))
    with driving(tmp_path) as window:
        assert window.press(STACKS, "left").history.moves == ["SL"]
        window.loop.work(0.01)
        assert pygame.mixer.get_init() is None
        device.set()
        window.wait(0)
        assert pygame.mixer.get_init()


def test_a_long_record_is_replayed_in_slices_and_the_player_may_go_elsewhere(window):
    Path("long.json").write_text(json.dumps(RECORD_SONAR | {"moves": ["1,1"] * 20_000}))
    window.patient = False
    window.post(pygame.DROPFILE, file="long.json")
    for _ in range(100):
        window.loop.work(0)
        window.step()
    assert (window.screen, "Opening…" in window.text) == ("MenuScene", True)
    assert window.press("o").wait().screen == "OptionsScene"


def test_keys_pressed_while_a_screen_opens_are_meant_for_it(window):
    window.patient = False
    for key in (STACKS, "left", "right"):
        window.post_key(key)
    assert window.wait().history.moves == ["SL", "SR"]


def test_the_clock_stops_out_of_sight_and_keeps_its_time_through_a_wrong_drop(window):
    session = screens.stacks(window).play.session
    window.now = ceil(window.now)  # whole seconds add up exactly
    window.step(0)
    session.clock = Clock()
    session.sit_down()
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


def test_exit_waits_for_the_try_of_the_sound_device():
    program = """
import atexit, time
from types import SimpleNamespace
from sprites import sdl
from sprites.audio.sound import Sounds
sdl.audio_answers = lambda rate: time.sleep(0.3) or print("tried")
atexit.register(print, "pygame may shut down")
next(Sounds(SimpleNamespace()).open())
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.splitlines() == ["tried", "pygame may shut down"]

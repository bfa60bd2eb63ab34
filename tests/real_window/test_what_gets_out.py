"""What reaches the screen and the speakers, which a test inside the process cannot see."""

import time
from pathlib import Path

from tests.support.xserver import eventually


def test_the_screen_after_many_small_changes_is_the_whole_picture(real_window):
    with real_window() as window:  # it leads to Stacks 1, which shows no clock and so can rest
        before = window.picture_at_rest()
        window.press("Return", "Left", "Right", "Escape", "Escape", "Left", "u")
        patched = window.picture_at_rest()
        window.xdotool("windowunmap", "--sync", window.id, "windowmap", "--sync", window.id)
        assert before != patched
        eventually(lambda: window.picture() == patched, 10)


def test_a_move_is_heard(real_window, monkeypatch):
    heard = Path("heard.raw")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    with real_window("256") as window:
        window.press("Return")

        def a_move_made_a_sound():
            window.press("Left", "u")
            time.sleep(0.2)
            return heard.exists() and any(heard.read_bytes())

        eventually(a_move_made_a_sound)

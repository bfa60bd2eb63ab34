"""Fonts and sound on a Linux that is slow or bare. Each case needs a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scenes.hosts.desktop import fonts
from tests.support.games import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs fontconfig and ALSA")

CHINESE = """
import pygame
from scenes.hosts.desktop import fonts
pygame.font.init()
print(fonts.can_draw("简体中文"))
"""
SOUND = """
import pygame
from game.work import InlineExecutor, finish
from scenes.hosts.desktop.speaker import Mixer
finish(Mixer(InlineExecutor()).open())
print(bool(pygame.mixer.get_init()))
"""


def printed(program, **variables):
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=ROOT,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        check=True,
    )
    return done.stdout.strip(), done.stderr


def test_a_font_is_found_however_slowly_fontconfig_lists_it(tmp_path):
    if printed(CHINESE)[0] != "True":
        pytest.skip("needs a Chinese font")
    slow = tmp_path / "fc-list"
    slow.write_text(f'#!/bin/sh\nsleep 1.5\nexec {shutil.which("fc-list")} "$@"\n')
    slow.chmod(0o755)
    assert printed(CHINESE, PATH=f"{tmp_path}:{os.environ['PATH']}") == ("True", "")


def test_with_no_fontconfig_there_is_no_font_and_no_complaint(tmp_path):
    assert printed(CHINESE, PATH=str(tmp_path)) == ("False", "")


@pytest.mark.parametrize(("devices", "plays"), [("pcm.default { type null }", True), ("", False)])
def test_alsas_default_device_is_tried_quietly_though_none_is_listed(devices, plays):
    settings = Path("alsa.conf").absolute()
    settings.write_text(devices)
    heard = printed(SOUND, SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH=str(settings))
    assert heard == (str(plays), "")


def test_the_chinese_font_is_open_only_while_a_screen_shows_it(desktop):
    def is_open():
        return "NotoSansCJK" in Path("/proc/self/maps").read_text()

    if "NotoSansCJK" not in fonts.font_for("简", "regular"):
        pytest.skip("needs Noto Sans CJK")
    fonts.measure.cache_clear()
    desktop.press("o")
    assert is_open()
    desktop.press("escape")
    assert not is_open()

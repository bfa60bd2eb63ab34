import os
from contextlib import closing

import pytest
from hypothesis import settings

from game.storage.files import into_folders
from game.storage.store import Store
from tests.support.driver import driving

os.environ |= {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "LANGUAGE": "en",
}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test sees the real user's files, or leaves any."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setattr("config.paths.config_dir", lambda: tmp_path / "config")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "data", into_folders(tmp_path, tmp_path / "data"))) as opened:
        yield opened


@pytest.fixture
def window(tmp_path):
    with driving(tmp_path) as driver:
        yield driver


@pytest.fixture
def desktop(tmp_path):
    from tests.support.desktop import in_pygame

    with in_pygame(tmp_path) as driver:
        yield driver


@pytest.fixture
def real_window():
    from tests.support.real_window import window_starter

    return window_starter()

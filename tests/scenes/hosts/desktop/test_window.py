"""Other systems' windows, by the values that their documentation gives."""

from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from config.flags import Flags
from tests.support.desktop import in_pygame


@pytest.fixture
def screen(monkeypatch):
    def set_to(usable, frame=(0, 0, 0, 0)):
        monkeypatch.setattr("scenes.hosts.desktop.sdl.usable_area", lambda: pygame.Rect(usable))
        monkeypatch.setattr("scenes.hosts.desktop.sdl.frame_of", lambda window: frame)

    return set_to


def test_on_windows_at_150_percent_the_title_bar_is_on_screen_and_only_sizes_that_fit_are_offered(
    tmp_path, screen, monkeypatch
):
    screen((0, 0, 1280, 672), (45, 11, 11, 11))
    monkeypatch.setattr("scenes.hosts.desktop.window.SystemWindow.density", 1.5)
    with in_pygame(tmp_path, size=None) as window:
        assert (window.host.window.native.position, window.surface.size) == ((8, 30), (1264, 634))
        text = window.press("o").text
        assert ("800×560" in text, "1280×720" in text) == (True, False)


@pytest.mark.parametrize("events", [("size", "word"), ("word", "size"), ("whole screen",)])
def test_maximising_is_remembered_with_the_size_before_it(tmp_path, screen, events):
    screen((0, 0, 1920, 1040))
    with in_pygame(tmp_path, (1000, 600)) as window:
        window.wait()
        for event in events:
            if event == "word":
                window.post(pygame.WINDOWMAXIMIZED)
                window.step()
            else:
                window.resize(*((1900, 1000) if event == "size" else (1920, 1080)))
    with in_pygame(tmp_path, size=None) as window:
        options = window.app.options
        assert (options.maximised, options.window_width, options.window_height) == (True, 1000, 600)
        window.wait().post(pygame.WINDOWRESTORED)
        window.resize(1100, 650)
    with in_pygame(tmp_path, size=None) as window:
        assert (window.app.options.maximised, window.surface.size) == (False, (1100, 650))


@pytest.mark.parametrize(
    ("system", "place"), [("win32", (150, 300, 450, 60)), ("darwin", (100, 200, 300, 40))]
)
def test_the_input_method_is_placed_in_the_unit_that_the_system_takes(desktop, system, place):
    with (
        patch("scenes.hosts.desktop.window.SystemWindow.density", 1.5),
        patch("pygame.key.set_text_input_rect") as placed,
        patch("sys.platform", system),
    ):
        desktop.host.events(0)
        desktop.host.expect_text((150, 300, 450, 60))
    placed.assert_called_once_with(pygame.Rect(place))


def test_a_width_of_nothing_is_survived(desktop):
    window = desktop.host.window
    with patch.object(
        window, "native", SimpleNamespace(size=(0, 0), get_surface=window.native.get_surface)
    ):
        assert window.density == 1


def test_a_built_game_started_from_an_icon_puts_its_files_under_documents(monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    monkeypatch.setattr("sys.frozen", True, raising=False)
    assert Flags().out_folder == Path()
    monkeypatch.setattr("sys.executable", str(Path.cwd() / "split-and-sink.exe"))
    assert Flags().out_folder == tmp_path / "Documents" / "Split & Sink"

"""What must hold on every screen."""

from itertools import combinations

import pygame
import pytest

from sprites.render.cache import cached
from sprites.widgets.controls import Button
from tests.support import screens
from tests.support.driver import driving
from tests.support.monkey import Monkey
from tests.support.screens import SCREENS


@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_overlaps_or_is_cut_off_and_nothing_redraws_at_rest(window, screen):
    SCREENS[screen](window)
    for size in ((800, 560), (1280, 720), (2600, 600), (820, 1500)):
        window.resize(*size).wait(2)
        assert not window.step()
        whole, widgets = window.app.display.canvas().area, window.scene.widgets
        assert all(whole.contains(widget.area) and min(widget.area.size) > 20 for widget in widgets)
        assert not [(a, b) for a, b in combinations(widgets, 2) if a.area.colliderect(b.area)]
        labels = [(text, area.inset(0.5, area.h / 4)) for text, area in window.labels()]
        assert all(whole.contains(area) for _, area in labels)
        if screen != "pause" and not screen.endswith("rules"):  # these cover the table on purpose
            assert not [(s, t) for (s, a), (t, b) in combinations(labels, 2) if a.colliderect(b)]


@pytest.mark.parametrize("screen", SCREENS)
def test_tab_reaches_every_control_and_each_button_has_its_own_key(window, screen):
    SCREENS[screen](window)
    widgets = window.wait().scene.widgets
    reached = {window.press("tab").scene.focus for _ in widgets}
    assert reached >= {widget for widget in widgets if widget.takes_focus and not widget.refusal}
    keys = [widget.key for widget in widgets if isinstance(widget, Button)]
    assert len(keys) == len(set(keys))


def test_a_button_looks_different_in_every_state(window):
    button = window.button("Statistics")
    area = pygame.Rect(button.area).inflate(12, 12)

    def look():
        window.post(pygame.USEREVENT)
        return pygame.image.tobytes(window.wait(0).surface.subsurface(area), "RGB")

    looks = [look()]
    window.hover(button)
    looks.append(look())
    window.post(pygame.MOUSEBUTTONDOWN, pos=window.pixel(button), button=1)
    looks.append(look())
    window.scene.on_leave()
    window.scene.give_focus(button)
    looks.append(look())
    button.refusal = "not now"
    assert len({*looks, look()}) == 5


def test_painting_only_the_changes_gives_the_same_picture_as_painting_it_all(window):
    scene = screens.battle(window)
    for cell in ("0,0", next(iter(scene.game.computer.fleet)).cell):
        window.fire(cell).loop.work(1)
        for _ in range(8):
            window.step(0.04)
            window.step(0.04)
            patched = window.picture()
            window.post(pygame.WINDOWEXPOSED)
            window.step(0)
            assert window.picture() == patched


def test_options_apply_at_once_and_are_remembered(tmp_path):
    with driving(tmp_path) as window:
        window.press("o", "right", "down", "left", "down", "right", "down", "left")
        assert window.surface.get_at((1, 1)) == pygame.Color("#E6ECF5")
        window.resize(900, 600)
    with driving(tmp_path, size=None) as window:
        options = window.app.options
        assert (options.theme, options.volume, options.muted, options.motion) == (
            "light",
            50,
            True,
            "off",
        )
        assert window.surface.size == (900, 600)
        screens.classic(window)
        assert not window.press("left").scene.motion.running


def test_statistics_show_the_results_and_open_a_past_game(window):
    scene = screens.battle(window, 5, 3, rounds=99)
    hits = scene.game.computer.view.hits
    window.press("esc", "s")
    assert f"Shot accuracy {hits / scene.game.player_shots:.0%}" in window.text
    assert "Played 1 " in window.text
    assert window.press("tab", "enter").wait().scene.table.game.outcome == scene.game.outcome


def test_a_short_monkey_run_visits_every_scene(window):
    monkey = Monkey(window, "short")
    monkey.send(8000)
    assert monkey.unvisited == set()
    assert cached.used <= cached.budget

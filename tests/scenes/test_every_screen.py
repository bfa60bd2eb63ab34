"""What must hold on every screen."""

from itertools import combinations

import pygame
import pytest

from config.options import THEMES
from scenes.hosts.desktop.cache import cached
from scenes.hosts.desktop.compositor import Compositor
from sprites.render.layout import Area
from sprites.render.marks import Box
from sprites.render.theme import contrast
from sprites.widgets.controls import Button
from tests.support import screens
from tests.support.desktop import in_pygame
from tests.support.driver import listed_misses
from tests.support.geometry import contains, overlap
from tests.support.legibility import cut_short, too_small
from tests.support.monkey import Monkey
from tests.support.screens import SCREENS

SMALLEST_PHONES = ((320, 568), (750, 300))


def check_layout(window):
    """A column that scrolls is checked at its whole length, between its header and its foot."""
    whole, column = window.app.new_canvas().area.inset(-0.5), window.scene.column
    column.scroll_to(0)
    at_the_top, more = window.labels_in_front(), column.overflow
    places = [widget.area for widget in window.scene.widgets]
    column.scroll_to(more)
    at_the_end = window.labels_in_front()

    def unrolled(before, after):
        return before.move(0, more) if before == after and before.y > middle else before

    middle = whole.centre[1]
    whole = whole._replace(h=whole.h + more)
    areas = [
        unrolled(place, widget.area).inset(0.1)
        for place, widget in zip(places, window.scene.widgets, strict=True)
    ]
    assert [a for a in areas if not (contains(whole, a) and min(a.w, a.h) > 20)] == []
    assert not [(a, b) for a, b in combinations(areas, 2) if overlap(a, b)]
    labels = [
        (label.text, unrolled(label.area, later.area).inset(0.5, label.area.h / 4))
        for label, later in zip(at_the_top, at_the_end, strict=True)
    ]
    assert [text for text, area in labels if not contains(whole, area)] == []
    assert not [(s, t) for (s, a), (t, b) in combinations(labels, 2) if overlap(a, b)]


@pytest.fixture
def window(desktop):
    """These tests need real fonts and pixels."""
    return desktop


def in_view(window):
    """The labels that have not scrolled off the screen, or under what stays in place."""
    labels, canvas = window.labels_in_front(), window.canvas
    strips = [
        (at, Area(*(n / canvas.scale for n in rect)))
        for at, (shape, rect, _) in enumerate(canvas.marks)
        if window.scene.column.overflow and isinstance(shape, Box) and rect[2] == canvas.size[0]
    ]
    return [
        label
        for label in labels
        if contains(canvas.window, label.area)
        and not any(at > label.mark and overlap(strip, label.area) for at, strip in strips)
    ]


def check_contrast(window):
    column = window.scene.column
    for offset in range(0, int(column.overflow) + 150, 150):
        column.scroll_to(offset)
        check_contrast_in_view(window)


def check_contrast_in_view(window):
    """Each label against the pixels that are really behind it."""
    labels, canvas = in_view(window), window.canvas
    behind, words = pygame.Surface(canvas.size), {label.mark for label in labels}
    Compositor().paint(behind, [mark for n, mark in enumerate(canvas.marks) if n not in words])
    for label in labels:
        rect = pygame.Rect(canvas.marks[label.mark][1])
        spots = (
            (rect.x + rect.w * x // 6, rect.y + rect.h * y // 4)
            for x in (1, 3, 5)
            for y in (1, 2, 3)
        )
        ratios = sorted(contrast(label.color, behind.get_at(spot).hex[:7]) for spot in spots)
        # One spot may be a star in the sky, or the line across a chart.
        assert ratios[1] >= 4.5 or label.color == canvas.theme.disabled or label.text == "×", label


def check_keys(window):
    widgets = window.scene.widgets
    reached = {window.press("tab").scene.focus for _ in widgets}
    assert reached >= {widget for widget in widgets if widget.takes_focus and not widget.refusal}
    keys = [w.key for w in widgets if isinstance(w, Button) and w not in listed_misses(window)]
    assert (len(keys), all(keys)) == (len(set(keys)), True)


@pytest.mark.parametrize("screen", SCREENS)
def test_a_screen_fits_is_readable_rests_and_can_be_used_by_keyboard(window, screen):
    SCREENS[screen](window)
    for size in ((1280, 720), (2600, 600), (820, 1500), (800, 560)):
        window.resize(*size).wait(2)
        assert not (window.step() and window.step())  # a clock on screen may tick in one
        check_layout(window)
    for window.app.options.theme in THEMES:
        check_contrast(window)
    check_keys(window)
    window.host.window.native.minimum_size = (1, 1)  # with no window manager, none is kept to
    for size in ((1280, 60), (60, 720), (1, 1)):
        assert window.resize(*size).press("tab").surface.size == size


@pytest.mark.parametrize("size", SMALLEST_PHONES, ids=["upright", "sideways"])
@pytest.mark.parametrize("screen", SCREENS)
def test_on_the_smallest_phone_in_german_all_can_be_read_and_touched(tmp_path, screen, size):
    with in_pygame(tmp_path, language="de") as phone:
        SCREENS[screen](phone)
        phone.host.window.native.minimum_size = (1, 1)
        phone.app.keyboard = False
        phone.resize(*size).wait(2)
        faults = sorted({*too_small(phone), *cut_short(phone)})
        assert not faults, " | ".join(faults)
        check_layout(phone)
        for phone.app.options.theme in THEMES:
            check_contrast(phone)


def test_a_button_looks_different_in_every_state(window):
    button = window.button("Classic 256")

    def look():
        window.post_shown()
        return pygame.image.tobytes(window.wait(0).surface.subsurface(button.area.inset(-6)), "RGB")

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
    screens.battle(window)
    for cell in ("0,0", next(iter(window.game.computer.fleet)).cell):
        window.fire(cell).loop.work(1)
        for _ in range(8):
            window.step(0.04)
            window.step(0.04)
            patched = window.picture()
            window.post(pygame.WINDOWEXPOSED)
            window.step(0)
            assert window.picture() == patched


def test_what_a_new_layout_brings_under_the_mouse_answers_it_in_that_frame(window):
    window.start("stacks-14")
    barge = window.resize(1700, 560).pixel("Park right")
    window.resize(800, 560).post_hover(barge)
    assert window.wait().resize(1700, 560).picture_is_fresh()


def test_no_drawing_that_is_kept_between_frames_has_words_of_a_language(window):
    screens.battle(window)
    window.app.use_language("de")
    assert window.redraw().picture_is_fresh()


def test_options_apply_at_once_and_are_remembered(tmp_path):
    with in_pygame(tmp_path) as window:
        window.press("o", "right", "down", "down", "left", "down", "right", "down", "left")
        assert window.surface.get_at((0, 0)) == pygame.Color("#A9D3F7")
        window.resize(900, 600)
    with in_pygame(tmp_path, size=None) as window:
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


def test_the_licences_can_be_written_out(window, tmp_path):
    assert "licences.txt" in window.press("o", "l").wait(0).text
    text = (tmp_path / "licences.txt").read_text("utf-8")
    assert ("MIT License" in text, "Manrope" in text) == (True, True)


def test_a_short_monkey_run_visits_every_scene(tmp_path):
    with in_pygame(tmp_path) as window:
        window.host.window.native.minimum_size = (1, 1)
        monkey = Monkey(window, "short")
        monkey.send(8000)
        assert cached.used <= cached.budget
    for name, reach in SCREENS.items():  # it is led to those that its walk has missed
        if monkey.unvisited:
            with in_pygame(tmp_path / name) as window:
                reach(window)
                if monkey.note_visit(window):
                    Monkey(window, name).send(100)
    assert monkey.unvisited == set()

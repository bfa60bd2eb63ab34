import struct
import wave

import pygame
import pytest

from config.options import THEMES as THEME_NAMES
from scenes.hosts.desktop import fallback, fonts
from scenes.hosts.desktop.cache import SurfaceCache
from sprites.audio.sound import SOUNDS
from sprites.audio.synth import recipes
from sprites.battleship.ships import ship_color
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.marks import Text
from sprites.render.scales import Type
from sprites.render.text import figure, fitted, wrapped
from sprites.render.theme import THEMES, contrast, mix


@pytest.fixture(autouse=True)
def font_module():
    pygame.font.init()


def test_contrast_is_the_wcag_ratio():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#767676", "#FFFFFF") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", THEME_NAMES)
def test_text_that_carries_meaning_is_readable(name):
    theme = THEMES[name]
    inks = (theme.text, theme.quiet, theme.accent, theme.good, theme.bad, theme.ping)
    pairs = [
        (ink, fill)
        for ink in inks
        for fill in (theme.background, theme.panel, theme.slot, theme.button)
    ]
    pairs += [
        (theme.ink, fill) for fill in (theme.action, *(theme.tile(2 << n) for n in range(20)))
    ]
    pairs += [
        (theme.readable_on(fill), fill)
        for fill in (*theme.heat, *(ship_color(theme, letter) for letter in "ODX"))
    ]
    pairs += [(ship_color(theme, letter), theme.ruled_out) for letter in "DX"]
    pairs += [(theme.ship, theme.sea[0]), (theme.on_ping, theme.ping), (theme.on_ping, theme.bad)]
    pairs += [(theme.text, mix(theme.button, theme.text, 0.1))]
    assert [(pair, contrast(*pair)) for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("text", ["1999998", "W" * 15])
def test_a_long_label_shrinks_and_stays_whole(text):
    assert (
        90 < fonts.render(*fitted(fonts, Text(text, 60, "bold", "#FFFFFF"), 110, 6)[0]).width <= 110
    )


@pytest.mark.parametrize("density", [1, 3])
def test_text_that_cannot_fit_is_cut_short_sooner_than_drawn_under_12_points(density):
    canvas = Canvas((390 * density, 664 * density), THEMES["dark"], fonts, density)
    words = "Split the total, or merge it with its twin. " * 3
    canvas.text(words, Area(0, 0, 100, 20))
    canvas.paragraph(words, Area(0, 20, 100, 40))
    assert [mark.shape.text[-1] == "…" for mark in canvas.marks] == [True, False, True]
    assert {mark.shape.size for mark in canvas.marks} == {12 * density}
    assert max(mark.rect[2] for mark in canvas.marks) <= 100 * density
    assert [node.name for node in canvas.words] == [words, words]


@pytest.mark.parametrize("points", [(320, 568), (375, 548), (360, 560), (667, 331), (750, 300)])
def test_no_phone_scales_its_controls_down(points):
    assert Canvas((3 * points[0], 3 * points[1]), THEMES["dark"], fonts, 3).scale >= 3


def test_a_short_paragraph_lies_in_the_middle_of_a_tall_area():
    canvas = Canvas((1024, 720), THEMES["dark"], fonts)
    canvas.paragraph("Split", Area(0, 0, 100, 200), middle=True)
    ((_shape, (_x, y, _width, height), _opacity),) = canvas.marks
    assert y + height / 2 == pytest.approx(100, abs=1)


def test_a_figure_is_left_out_sooner_than_shrunk():
    line = Text("35%", 8, "display", "#FFFFFF")
    assert [mark.shape.size for mark in figure(fonts, line, 40, 12, (0, 0))] == [12]
    assert figure(fonts, line, 18, 12, (0, 0)) == []


@pytest.mark.parametrize(
    "text", ["", "\0", "\u200b", "\u200d", "\u0301", "\ud800", "a\nb", "😀", "\U0010ffff"]
)
def test_any_text_can_be_drawn_on_one_line(text):
    width, height = fonts.measure(text, 20, "regular")
    assert fonts.render(text, 20, "regular", "#FFFFFF").size == (width, height)
    assert height == fonts.measure("a", 20, "regular")[1]


def test_a_script_that_inter_lacks_uses_a_system_font():
    if not pygame.font.match_font("dejavusans"):
        pytest.skip("needs DejaVu Sans as a fallback font")
    assert "Inter" in fonts.font_for("ж", "regular")
    assert "Inter" not in fonts.font_for("ש", "regular")


def test_hebrew_runs_from_right_to_left_and_arabic_is_joined():
    if not fonts.can_draw("שلا"):
        pytest.skip("needs a font with Hebrew and Arabic")

    def ink(text):
        picture = fonts.render(text, 40, "regular", "#FFFFFF")
        return pygame.mask.from_surface(picture)

    first, second = sorted(ink("שי").get_bounding_rects(), key=lambda rect: -rect.x)
    assert first.w > 2 * second.w  # the wide letter is typed first, and so stands on the right
    assert max(rect.w for rect in ink("سسس").get_bounding_rects()) > 1.5 * ink("س").get_size()[0]


def test_on_a_mac_fonts_go_by_their_files_names(monkeypatch):
    dejavu = pygame.font.match_font("dejavusans") or pytest.skip("needs DejaVu Sans")
    monkeypatch.setattr(
        fallback,
        "_system_font",
        lambda name, bold=False: dejavu if name == "arialunicode" else None,
    )
    assert fallback.system_font_for.__wrapped__("ש", False) == dejavu


def test_chinese_wraps_between_characters_but_not_before_a_stop():
    room = fonts.measure("一二三", 20, "regular")[0] + 1
    assert wrapped(fonts, "一二三。四五六", 20, "regular", room) == ("一二", "三。四", "五六")


def test_no_two_doublings_look_alike_and_nor_do_tiles_that_never_meet():
    tile = THEMES["dark"].tile
    assert len({tile(2 << n) for n in range(20)}) == 20
    assert len({tile(value) for value in (2, 3, 4, 6, 8, 12)}) == 6


def test_a_dense_display_gets_text_drawn_at_its_own_size():
    widths = []
    for density in (1, 2):
        canvas = Canvas((1280 * density, 720 * density), THEMES["dark"], fonts, density)
        canvas.text("Split & Sink", Area(0, 0, 400, 40), Type.HEADING)
        widths.append(canvas.marks[0].rect[2])
    assert widths[1] == pytest.approx(2 * widths[0], rel=0.03)


def test_the_cache_keeps_the_recently_used_within_its_budget():
    cache = SurfaceCache()
    cache.budget = 100_000
    square = cache(lambda _: pygame.Surface((100, 100)))
    first, second = square(1), square(2)
    square(1)
    square(3)
    assert (square(1) is first, square(2) is second, cache.used <= 100_000) == (True, False, True)


def test_the_sound_files_are_the_recipes_short_and_soft():
    made = recipes()
    assert {path.stem for path in SOUNDS.iterdir()} == set(made)
    for name, samples in made.items():
        with wave.open(str(SOUNDS / f"{name}.wav")) as file:
            stored = [n / 32767 for (n,) in struct.iter_unpack("<h", file.readframes(10**6))]
            assert len(stored) < file.getframerate()
        assert max(abs(a - b) for a, b in zip(stored, samples, strict=True)) < 1e-4
        assert 0.1 < max(map(abs, stored)) < 0.7

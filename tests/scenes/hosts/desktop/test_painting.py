"""Painting only what changed, and listing only what changed."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from scenes.hosts.desktop.compositor import Compositor
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area
from sprites.render.marks import Box, Group, Mark, Shade, Wash
from sprites.render.theme import THEMES
from tests.support.host import RuledFonts

SIZE = (700, 500)
BACKDROP = Mark(Wash(((0, "#0D1630"), (1, "#E88B6B"))), (0, 0, *SIZE))

boxes = st.builds(
    Box, st.sampled_from(["#FF0000", "#2080C0"]), st.integers(0, 9), st.integers(0, 2)
)
rects = st.tuples(*[st.integers(-80, 720)] * 2, *[st.integers(1, 160)] * 2)
row = Group(Mark(Group([Mark(Box("#00FF00", 5), (0, 0, 30, 30))]), (x, 0, 30, 30)) for x in (0, 30))
corners = st.tuples(*[st.integers(-80, 720)] * 2)
marks = st.builds(Mark, boxes | st.just(Shade(120)), rects, st.just(1)) | corners.map(
    lambda corner: Mark(row, (*corner, 60, 30))
)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def painted(frame):
    surface = pygame.Surface(SIZE)
    Compositor().paint(surface, frame)
    return surface


@given(st.lists(st.tuples(marks, st.booleans(), st.booleans()), unique_by=lambda entry: entry[0]))
def test_showing_the_patches_alone_gives_the_whole_new_picture(entries):
    before = [BACKDROP, *(mark for mark, in_first, _ in entries if in_first)]
    after = [BACKDROP, *(mark for mark, _, in_second in entries if in_second)]
    surface, compositor = pygame.Surface(SIZE), Compositor()
    compositor.paint(surface, before)
    shown = surface.copy()
    for patch in compositor.paint(surface, after):
        assert surface.get_rect().contains(patch)  # or X11 ends the program
        shown.blit(surface, patch, patch)
    assert pixels(shown) == pixels(painted(after))
    assert compositor.paint(surface, after) == []


def test_a_mark_that_is_there_once_more_is_a_change():
    surface, compositor = pygame.Surface(SIZE), Compositor()
    shade = Mark(Shade(120), (10, 10, 50, 50))
    for frame in ([BACKDROP, shade], [BACKDROP, shade, shade], [BACKDROP, shade]):
        compositor.paint(surface, frame)
        assert pixels(surface) == pixels(painted(frame))


def test_changes_far_apart_leave_the_ground_between_them_alone():
    surface, compositor = pygame.Surface(SIZE), Compositor()
    compositor.paint(surface, [BACKDROP])
    places = [(0, 0, 600, 20), (0, 0, 20, 400), (680, 480, 9, 9), (690, 480, 9, 9)]
    frame = [BACKDROP, *(Mark(Box("#FF0000", 0, 0), place) for place in places)]
    patches = sorted(map(tuple, compositor.paint(surface, frame)))
    assert patches == [(0, 0, 20, 400), (0, 0, 600, 20), (680, 480, 19, 9)]


def test_a_great_many_changes_become_one_patch():
    surface, compositor = pygame.Surface(SIZE), Compositor()
    compositor.paint(surface, [BACKDROP])
    specks = [(x, y, 2, 2) for x in range(0, 700, 70) for y in range(0, 500, 70)]
    frame = [BACKDROP, *(Mark(Box("#FF0000", 0, 0), speck) for speck in specks)]
    assert compositor.paint(surface, frame) == [(0, 0, 632, 492)]


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
def test_a_box_covers_what_was_there_with_its_own_colour(flags):
    surface = pygame.Surface((60, 60), flags)
    surface.fill("#40F0F0")
    Compositor().paint(surface, [Mark(Box("#C02080", 8), (10, 10, 40, 40))])
    seen = [surface.get_at(at) for at in ((30, 30), (10, 30), (9, 30), (10, 10))]
    assert seen == [pygame.Color(color) for color in ("#C02080",) * 2 + ("#40F0F0",) * 2]


def test_a_kept_drawing_is_made_again_only_if_the_last_frame_lacked_it():
    made = []

    @kept
    def draw(canvas, x):
        made.append(x)
        canvas.box(Area(x, 0, 10, 10), "#FF0000")

    drawings = {}
    for places in ([10, 20], [20, 10], [10], [10, 20]):
        canvas = Canvas((1024, 720), THEMES["dark"], RuledFonts())
        canvas.earlier_drawings, drawings = drawings, canvas.drawings
        for x in places:
            draw(canvas, x)
        canvas.end_scenes()
        assert [rect for _, rect, _ in canvas.slid(5)] == [(x, 5, 10, 10) for x in places]
    assert made == [10, 20, 20]

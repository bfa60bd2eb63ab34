"""Several fingers, double taps and Back, whatever the host."""

import pytest

from game.battleship import Cell
from tests.support import screens
from tests.support.driver import driving


@pytest.fixture
def phone(tmp_path):
    with driving(tmp_path, (390, 664)) as driver:
        yield driver


@pytest.fixture
def cell(phone):
    board = phone.start("charts-48").board
    return lambda x, y: board.cell_area(Cell(x, y))


@pytest.mark.parametrize(("order", "moves"), [((1, 2), ["SL", "SR"]), ((2, 1), ["SR", "SL"])])
def test_two_buttons_act_as_their_fingers_lift(phone, order, moves):
    phone.start("stacks-9")
    phone.touch(1, "Park left").touch(2, "Park right").lift(order[0]).lift(order[1])
    assert phone.history.moves == moves


def test_a_button_is_judged_by_what_it_can_do_at_the_release(phone):
    phone.start("stacks-9")
    assert phone.touch(1, "Park left").touch(2, "Undo").lift(1).history.position == 1
    assert phone.lift(2).history.position == 0
    phone.tap("Park left").touch(1, "Undo").touch(2, "Undo").lift(1).lift(2)
    assert (phone.history.position, phone.frame.playback.message.refused) == (0, True)


def test_a_disabled_button_refuses_only_at_a_release_over_it(phone):
    phone.start("stacks-9")
    message = phone.frame.playback.message
    assert not phone.touch(1, "Undo").slide(1, (5, 5)).lift(1).frame.playback.message.refused
    phone.touch(1, "Undo").lift(1)
    assert message.refused


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_two_fingers_on_one_board_each_mark_their_own_cell(phone, cell, order):
    phone.touch(1, cell(1, 0)).touch(2, cell(2, 0)).lift(order[0]).lift(order[1])
    assert phone.history.moves == [f"ship {x},0" for x in order]


def test_a_stroke_and_a_touch_that_overlap_both_count(phone, cell):
    phone.touch(1, cell(0, 0)).slide(1, cell(1, 0)).touch(2, cell(2, 0)).lift(2).lift(1)
    assert phone.history.moves == ["water 0,0 1,0", "ship 2,0"]


@pytest.mark.parametrize("moving", [(1,), (2,), (1, 2)])
def test_a_pinch_on_a_board_leaves_no_mark_even_when_a_finger_comes_back(phone, cell, moving):
    before = phone.nodes("gridcell")
    phone.touch(1, cell(2, 0)).touch(2, cell(3, 0))
    for finger in moving:
        phone.slide(finger, cell(0 if finger == 1 else 5, 0))
    phone.lift(2).touch(2, cell(3, 0)).slide(2, cell(5, 0)).lift(1).lift(2)
    assert phone.history.moves == []
    assert [node.name for node in phone.nodes("gridcell")] == [node.name for node in before]


def test_a_pinch_within_two_buttons_presses_neither(phone):
    phone.start("stacks-9")
    left, right = (phone.button(name).area for name in ("Park left", "Park right"))
    phone.touch(1, left.right(8)).touch(2, right.left(8))
    assert phone.slide(1, left.left(8)).slide(2, right.right(8)).lift(1).lift(2).history.moves == []


def test_a_thumb_that_trembles_at_the_edge_does_not_stop_the_other_scrolling(phone):
    phone.tap("Options").wait().touch(1, (2, 300)).touch(2, (388, 500)).slide(2, (388, 440))
    assert phone.slide(1, (3, 302)).scene.column.offset == pytest.approx(60)


@pytest.mark.parametrize(("pause", "moves"), [(0.2, ["suppose"]), (0.5, ["suppose", "keep"])])
def test_a_button_that_appears_under_a_finger_ignores_a_double_tap(phone, cell, pause, moves):
    x, y = phone.pixel(phone.button("Suppose").area.left(40))
    assert phone.tap((x, y)).tap((x + 12, y - 9), pause).history.moves == moves


def test_a_double_tap_is_timed_from_the_lifting_and_whatever_other_fingers_do(phone, cell):
    place = phone.button("Suppose").area.left(40)
    phone.touch(1, place).wait(1).lift(1).touch(2, (2, 2)).lift(2).touch(3, place).lift(3)
    assert phone.history.moves == ["suppose"]


def test_a_button_that_stays_takes_every_tap(phone):
    phone.start("stacks-9")
    assert phone.tap("Park left", 0.1).tap("Park left", 0.1).history.position == 2


def test_a_notice_goes_at_a_tap_but_not_when_it_is_touched(phone):
    phone.app.toast.show("A notice")
    words = next(label.area for label in phone.labels() if label.text == "A notice")
    assert phone.touch(1, words).app.toast.text
    assert (phone.lift(1).app.toast.text, phone.screen) == ("", "menu")


@pytest.mark.parametrize("name", screens.SCREENS)
def test_back_always_gets_nearer_to_the_menu(phone, name):
    screens.SCREENS[name](phone)
    scenes = phone.wait().app.scenes
    while depth := scenes.depth:
        assert phone.back().wait().app.scenes.depth < depth
    assert phone.screen == "menu"


def test_back_leads_from_a_table_to_where_it_was_opened(phone):
    screens.sea_map(phone)
    ladder = phone.wait().scene.title
    assert phone.press("enter").wait().screen == "table"
    assert phone.back().scene.title == ladder
    assert phone.back().tap("Stacks").back().screen == "menu"

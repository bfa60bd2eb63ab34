"""Playing with a finger, on a phone."""

import pytest

from game import twofiftysix
from game.battleship import Cell
from game.progress import queries
from sprites.widgets.inputs import NOWHERE, Hover, Press, Release
from tests.support import screens
from tests.support.driver import driving
from tests.support.geometry import contains


@pytest.fixture
def phone(tmp_path):
    with driving(tmp_path, (390, 664)) as driver:
        yield driver


def swipe(phone, first, last, *, cancelled=False):
    """Between two points, in pixels."""
    way = [tuple(a + (b - a) * n / 4 for a, b in zip(first, last, strict=True)) for n in range(5)]
    for event in (
        Press(first, touch=True),
        *map(Hover, way),
        Release(NOWHERE if cancelled else last),
        Hover(NOWHERE),
    ):
        phone.now += 0.02
        phone.loop.step(phone.now, [event])
    return phone.wait(0)


def enemy(phone, x, y):
    return phone.table.target.board.cell_area(Cell(x, y))


def shots(phone):
    return [str(move) for move in phone.wait().history.moves[::2]]


def chart(phone, x, y):
    return phone.table.board.cell_area(Cell(x, y))


def tool(phone, name):
    return next(node for node in phone.nodes("radio") if node.name == name)


def test_a_small_cell_is_aimed_at_by_one_touch_and_fired_at_by_a_second(phone):
    assert screens.battle(phone, 12).target.board.pitch < 36
    assert shots(phone.tap(enemy(phone, 2, 3))) == []
    assert "2,3" in phone.message
    assert shots(phone.tap(enemy(phone, 3, 3))) == []
    assert shots(phone.tap(enemy(phone, 3, 3))) == ["3,3"]
    assert shots(phone.tap(enemy(phone, 2, 3))) == ["3,3"]


def test_the_cell_that_the_cursor_starts_on_needs_aiming_too(phone):
    start = screens.battle(phone, 12).target.board.cursor
    assert shots(phone.tap(enemy(phone, *start))) == []


def test_a_quick_second_touch_fires(phone):
    screens.battle(phone, 12)
    assert shots(phone.tap(enemy(phone, 2, 3), 0.1).tap(enemy(phone, 2, 3), 0.1)) == ["2,3"]


def test_a_large_cell_is_fired_at_by_one_touch_and_a_small_one_by_one_click(phone):
    assert screens.battle(phone, 8).target.board.pitch >= 36
    assert shots(phone.tap(enemy(phone, 2, 3))) == ["2,3"]
    screens.battle(phone, 12)
    assert shots(phone.click(enemy(phone, 2, 3))) == ["2,3"]


@pytest.mark.parametrize(("to", "cancelled"), [((2, 3), True), ((4, 3), False), ((2, -2), False)])
def test_a_touch_that_slides_off_its_cell_or_is_cancelled_fires_nothing(phone, to, cancelled):
    screens.battle(phone, 8)
    first, last = phone.pixel(enemy(phone, 2, 3)), phone.pixel(enemy(phone, *to))
    assert shots(swipe(phone, first, last, cancelled=cancelled)) == []


def test_a_sea_too_large_for_a_finger_pans_and_panning_fires_nothing(phone):
    board = screens.battle(phone, 30).target.board
    assert board.pitch >= 28
    for _ in range(3):
        swipe(
            phone,
            phone.pixel(enemy(phone, board.across.first + 8, board.down.first + 8)),
            phone.pixel(enemy(phone, board.across.first, board.down.first)),
        )
    assert (board.shows(Cell(29, 29)), shots(phone)) == (True, [])


@pytest.mark.parametrize("cancelled", [False, True], ids=["slid-off", "cancelled"])
def test_a_button_acts_only_on_a_release_over_it(phone, cancelled):
    at, elsewhere = phone.pixel("Options"), phone.pixel("Progress")
    assert swipe(phone, at, at if cancelled else elsewhere, cancelled=cancelled).screen == "menu"
    assert phone.tap("Options").screen == "options"


def test_a_long_page_scrolls_under_a_finger_and_presses_nothing(phone):
    page, whole = phone.tap("Options").wait().scene, phone.app.new_canvas().area

    def last_in_view():
        (last,) = [node for node in phone.nodes("button") if node.name == "Licences"]
        return contains(whole, last.area)

    assert not last_in_view()
    for _ in range(8):
        swipe(phone, (100, 500), (100, 150))
    assert (phone.scene, last_in_view()) == (page, True)
    for _ in range(8):
        swipe(phone, (100, 150), (100, 500))
    assert (phone.scene, last_in_view()) == (page, False)


def test_scrolling_the_options_changes_none(phone):
    phone.tap("Options").wait()
    before = dict(phone.read(queries.options))
    assert phone.scene.column.overflow
    for widget in phone.scene.widgets:
        phone.scene.column.offset = 0
        x, y = phone.redraw().pixel(widget)
        swipe(phone, (x + 60, y), (x + 60, y - 120))
        assert (widget, phone.screen, phone.read(queries.options)) == (widget, "options", before)


def test_the_tool_says_whether_a_touch_marks_a_ship_or_water(phone):
    phone.start("charts-48")
    assert tool(phone, "Ship").checked
    phone.tap(chart(phone, 1, 0)).tap(tool(phone, "Water").area)
    assert tool(phone, "Water").checked
    phone.tap(chart(phone, 2, 0)).tap(chart(phone, 2, 0))
    phone.tap(tool(phone, "Ship").area).tap(chart(phone, 1, 0))
    assert "would begin try 2" in phone.text
    phone.tap(chart(phone, 1, 0))
    assert phone.history.moves == ["ship 1,0", "water 2,0", "clear 2,0", "clear 1,0"]


@pytest.mark.parametrize("name", ["Ship", "Water"])
def test_a_drag_paints_water_with_either_tool(phone, name):
    phone.start("charts-48")
    phone.tap(tool(phone, name).area)
    swipe(phone, phone.pixel(chart(phone, 0, 0)), phone.pixel(chart(phone, 2, 0)))
    assert phone.game.marks[0][:4] == "~~~."


def test_a_puzzle_is_won_by_touch_alone(phone):
    for move in twofiftysix.solve(phone.tap("Stacks").game):
        phone.tap(move.stacks_label)
    assert "Puzzle 2" in phone.wait().tap("Next puzzle").text


def test_turning_the_phone_keeps_the_game_and_the_tool(phone):
    phone.start("charts-20")
    phone.tap(tool(phone, "Water").area).tap(chart(phone, 0, 0))
    phone.resize(664, 390).tap(chart(phone, 0, 1))
    assert phone.history.moves == ["water 0,0", "water 0,1"]


@pytest.mark.parametrize("keyboard", [True, False])
def test_key_labels_show_only_where_a_keyboard_is_in_use(window, keyboard):
    window.app.keyboard = keyboard
    window.start("stacks-1")
    assert ("Esc" in [label.text for label in window.labels()]) is keyboard


def test_a_finger_sets_the_volume_by_a_touch_or_along_the_slider(phone):
    (slider,) = phone.tap("Options").wait().nodes("slider")
    left, right = phone.pixel(slider.area.left(8)), phone.pixel(slider.area.right(8))
    assert phone.tap(slider.area.left(8)).app.options.volume == 0
    assert swipe(phone, right, right, cancelled=True).app.options.volume == 0
    assert swipe(phone, left, right).app.options.volume == 100

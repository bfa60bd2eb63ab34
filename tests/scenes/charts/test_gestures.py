"""What the pointer does on a chart, and its tools: trials, and filling a line."""

import pytest

from game.battleship import Cell
from sprites.widgets.inputs import NOWHERE


def cell(window, x, y):
    return window.table.board.cell_area(Cell(x, y))


def cells(window):
    """What each cell shows, as a screen reader is told it."""
    return dict(node.name.split(", ", 1) for node in window.nodes("gridcell"))


def showing(window, words):
    return [place for place, shown in cells(window).items() if shown == words]


def gesture(window, first, *way, release=True):
    window.post_press(first)
    for point in way:
        window.step()
        window.post_hover(point)
    if release:
        window.post_release(way[-1])
    window.step()
    return window


def count(window, name):
    return next(node for node in window.nodes("button") if node.name.startswith(name))


def ships_of(game):
    return game.chart.grid.cells_in(game.fleet)


@pytest.fixture
def sea(window):
    """On the largest chart."""
    window.start("charts-48")
    return window


@pytest.mark.parametrize(
    ("x", "y", "across", "down"), [(0, 9, -1, 0), (0, 9, 0, 1), (0, 9, -4, 0), (9, 0, 0, -1)]
)
def test_a_press_that_slides_off_the_board_marks_nothing(sea, x, y, across, down):
    gesture(sea, sea.pixel(cell(sea, x, y)), sea.pixel(cell(sea, x + across, y + down)))
    assert sea.history.moves == []


def test_a_slip_over_the_edge_of_the_board_marks_nothing(sea):
    x, y = sea.pixel(cell(sea, 0, 9).left(2))
    assert gesture(sea, (x, y), (x - 4, y)).history.moves == []


@pytest.mark.parametrize("how", ["pause", "rules", "hidden", "cancelled"])
def test_a_drag_that_is_interrupted_leaves_no_marks(sea, how):
    before, end = cells(sea), sea.pixel(cell(sea, 3, 0))
    assert cells(gesture(sea, sea.pixel(cell(sea, 0, 0)), end, release=False)) != before
    if how == "hidden":
        sea.post_shown(False)
        sea.step()
        sea.post_shown()
    elif how == "cancelled":
        sea.post_release(NOWHERE)
    else:
        sea.press("esc" if how == "pause" else "f1", "esc")
    sea.post_release(end)
    assert (cells(sea.wait(0.3)), sea.history.moves) == (before, [])
    assert sea.picture_is_fresh()


@pytest.mark.parametrize("motion", [True, False], ids=["one-motion", "no-motion"])
@pytest.mark.parametrize(
    "line",
    [[(n, 0) for n in range(10)], [(4, n) for n in range(9, -1, -1)]],
    ids=["along-a-row", "up-a-column"],
)
def test_a_flick_marks_every_cell_that_it_crosses(sea, line, motion):
    crossed = {f"{x},{y}" for x, y in line} & set(showing(sea, "open sea"))
    first, last = (sea.pixel(cell(sea, *place)) for place in (line[0], line[-1]))
    sea.post_press(first)
    if motion:
        sea.post_hover(last)
    sea.post_release(last)
    sea.step()
    assert (set(showing(sea, "water")), len(sea.history.moves)) == (crossed, 1)


@pytest.mark.parametrize(("edge", "across", "down"), [("right", 2, 0), ("bottom", 0, 2)])
def test_a_slip_of_two_pixels_into_the_next_cell_is_a_click(sea, edge, across, down):
    x, y = sea.pixel(getattr(cell(sea, 1, 0), edge)(2))
    assert gesture(sea, (x, y), (x + across, y + down)).history.moves == ["ship 1,0"]


def test_supposed_marks_look_tentative_until_they_are_kept(sea):
    sea.click(cell(sea, 0, 9), secondary=True).click("Suppose")
    sea.click(cell(sea, 1, 0)).click(cell(sea, 2, 0), secondary=True)
    shown = cells(sea)
    assert (shown["0,9"], shown["1,0"], shown["2,0"]) == (
        "water",
        "ship, supposed",
        "water, supposed",
    )
    shown = cells(sea.click("Keep"))
    assert (shown["0,9"], shown["1,0"], shown["2,0"]) == ("water", "ship", "water")
    assert sea.button("Suppose")


def test_drop_brings_back_the_chart_as_it_was_and_undo_the_trial(sea):
    before = cells(sea.click(cell(sea, 0, 9), secondary=True))
    sea.press("s").click(cell(sea, 0, 9)).drag(cell(sea, 0, 0), cell(sea, 5, 0))
    during = cells(sea)
    assert cells(sea.press("x")) == before != during
    assert cells(sea.press("u")) == during
    assert sea.button("Keep")


def test_a_trial_is_still_open_when_the_chart_is_opened_again(sea):
    during = cells(sea.press("s").click(cell(sea, 1, 0)))
    sea.press("esc", "m").start("charts-48")
    assert cells(sea) == during
    assert showing(sea.click("Drop"), "ship") == []


def test_clues_react_to_supposed_ships_but_only_real_ones_solve_a_chart(window):
    window.start("charts-3")
    window.click("Suppose")
    for ship in ships_of(window.game):
        window.click(cell(window, *ship))
    pings = [shown for shown in cells(window.wait()).values() if shown.startswith("ping")]
    assert pings
    assert all(shown.endswith(", met") for shown in pings)
    assert window.screen == "table"
    assert window.click("Keep").wait().scene.ending.stars == 3


@pytest.mark.parametrize("by", ["pointer", "keyboard"])
@pytest.mark.parametrize("upright", [False, True], ids=["row", "column"])
def test_pressing_a_met_count_fills_the_rest_of_its_line_with_water(sea, upright, by):
    game, axis = sea.game, 0 if upright else 1
    line = next(
        c for c in game.chart.clues if getattr(c, "upright", None) is upright and c.ships == 1
    )
    name = f"{'column' if upright else 'row'} {line.index}:"
    assert sea.click(count(sea, name).area).history.moves == []
    assert "once its count is met" in sea.message
    (ship,) = (each for each in ships_of(game) if each[axis] == line.index)
    before = cells(sea.click(cell(sea, *ship)))
    sea.click(count(sea, name).area) if by == "pointer" else sea.press("f")
    on_line = {place for place in before if int(place.split(",")[axis]) == line.index}
    rest = {place for place in on_line if before[place] == "open sea"}
    water = set(showing(sea, "water"))
    assert (water if by == "pointer" else water & on_line) == rest
    assert showing(sea, "ship") == [str(ship)]
    assert cells(sea.press("u")) == before

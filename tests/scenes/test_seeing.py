"""What the screen must make plain, with or without colour, and what it must not tell."""

import re
from itertools import combinations

import pytest

from game.battleship import Cell
from sprites.render.marks import Box, Group, Text, Vector
from tests.support import screens
from tests.support.games import battle, duel, tiles
from tests.support.geometry import contains, overlap


def forms_in(window, area):
    """What is drawn inside `area`, less its colours, words and place."""
    window.labels()
    canvas, forms = window.canvas, set()
    around = area.inset(-8)
    for shape, rect, _opacity in canvas.marks:
        if contains(around, type(area)(*(n / canvas.scale for n in rect))):
            if isinstance(shape, Vector):
                forms.add(re.sub(r"#[0-9A-Fa-f]{6}", "", shape.body))
            elif isinstance(shape, Box):
                forms.add("outline" if shape.line else "plate")
    return frozenset(forms)


def mark_ships(window, *cells):
    for cell in cells:
        window.click(window.table.board.cell_area(Cell(*cell)))
    return window.wait(0)


def test_a_full_chart_that_is_wrong_says_so_and_shows_the_unmet_ping(window):
    window.start("charts-3")
    mark_ships(window, (0, 0), (1, 0), (2, 0))
    assert "3 / 3" in window.text
    assert "Not solved" in window.text
    assert [node for node in window.nodes("gridcell") if node.name.endswith(", broken")]


def test_too_many_ships_show_as_too_many(window):
    window.start("charts-3")
    grid, chart = window.game.chart.grid, window.game.chart
    mark_ships(window, *grid.cells_in(grid.everywhere & ~(chart.buoys | window.game.fleet))[:4])
    assert ("4 / 3" in window.text, "Too many ships" in window.text) == (True, True)


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)], ids=["desktop", "phone"])
def test_open_met_and_broken_counts_differ_in_shape(window, size):
    window.resize(*size).start("charts-20")
    chart, looks = window.game.chart, {}
    line = next(clue for clue in chart.clues if getattr(clue, "ships", 0) == 1)
    name = f"{'column' if line.upright else 'row'} {line.index}:"
    for cell in chart.grid.cells_in(chart.cells_of(line) & ~chart.buoys)[:3]:
        node = next(node for node in window.nodes("button") if node.name.startswith(name))
        looks[node.name.split(", ")[-1]] = forms_in(window, node.area)
        mark_ships(window, cell).wait()
    assert list(looks) == ["open", "met", "broken"]
    assert len(set(looks.values())) == 3


def crates(window):
    """The number, colour and rectangle of each."""
    for shape, rect, _opacity in window.host.marks:
        if isinstance(shape, Group) and isinstance(number := shape.marks[-1].shape, Text):
            yield int(number.text), shape.marks[2].shape.color, rect


@pytest.mark.parametrize("multiples", [(3, 9, 27), (9, 27, 108), (2, 5, 7), (6, 10, 14)], ids=str)
def test_crates_of_one_game_differ_in_colour(window, multiples):
    table = window.begin(tiles(list(multiples) * 3, multiples=multiples, target=256))
    values = window.game.setup.tile_values
    assert len({table.crate(value).color for value in values}) == len(values)
    shown = {(value, color) for value, color, _ in crates(window.play(["SL", "SR"]).wait())}
    assert shown == {table.crate(value)[:2] for value, _ in shown}
    assert {value for value, _ in shown} >= set(multiples)


@pytest.mark.parametrize("size", [(800, 560), (390, 664)], ids=str)
@pytest.mark.parametrize("screen", ["stacks-review", "sonar-review", "charts-review"])
def test_the_bars_of_a_review_have_move_numbers_that_lead_to_those_moves(window, screen, size):
    screens.SCREENS[screen](window.resize(*size))
    bars = window.wait().scene.widgets[-1].area
    numbers = [n for n in window.labels() if bars.holds(n.area.centre) and n.text.isdigit()]
    assert len(numbers) >= 2
    assert not [(a, b) for a, b in combinations(numbers, 2) if overlap(a.area, b.area)]
    for number in numbers:
        assert window.click(number.area).scene.stop + 1 == int(number.text)


def told(window):
    return [node._replace(children=()) for node in window.wait().nodes()], window.redraw().picture()


@pytest.mark.parametrize("size", [(1280, 720), (390, 664)], ids=["desktop", "phone"])
@pytest.mark.parametrize("mode", ["classic", "sonar"])
def test_nothing_that_is_told_or_drawn_depends_on_a_hidden_ship(window, mode, size):
    window.resize(*size)

    def with_ships(*theirs, visible=False):
        window.begin(battle([(0, 0, 3), (4, 4, 2)], theirs, mode, visible=visible))
        window.frame.coach.dismiss()
        opening = told(window)
        for x in (1, 0):  # a ping, and then a hit
            window.click(window.table.target.board.cell_area(Cell(x, 0))).wait()
        assert len(window.history.moves) == 4
        return opening, told(window)

    one, other = [(0, 0, 3), (4, 1, 2)], [(0, 0, 3), (2, 4, 2)]
    assert with_ships(*one) == with_ships(*other)
    assert with_ships(*one, visible=True)[0][0] != with_ships(*other, visible=True)[0][0]


@pytest.mark.parametrize("mode", ["classic", "sonar"])
def test_two_players_are_told_of_neither_fleet(window, mode):
    def with_ships(first, second):
        window.begin(duel([(0, 0, 2), first], [(0, 0, 2), second], mode))
        return [told(window.fire(shot)) for shot in ("1,0", "0,1", "0,0")]

    assert with_ships((4, 4, 1), (3, 4, 1)) == with_ships((3, 3, 1), (4, 2, 1))

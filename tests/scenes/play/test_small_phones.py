"""Tables on the smallest phones, with real fonts."""

from contextlib import contextmanager

import pytest

from game import twofiftysix
from game.battleship import Cell
from sprites.render.marks import Group, Text
from sprites.widgets.inputs import Hover, Press, Release
from tests.support import screens
from tests.support.desktop import in_pygame
from tests.support.games import duel
from tests.support.legibility import cut_short, too_small

UPRIGHT, SIDEWAYS = (320, 568), (750, 300)
either_way = pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
HITS = [f"{x},{y}" for x, y, hull in screens.FLEETS[1] for _ in range(hull)]
WIN = ["9,9", "8,8", *(shot for x, hit in enumerate(HITS) for shot in (hit, f"{x},7"))][:-1]


@contextmanager
def phone(folder, size, reach, language="en"):
    """`reach` plays on a desktop, where cells can be typed."""
    with in_pygame(folder, language=language) as window:
        reach(window)
        window.host.window.native.minimum_size = (1, 1)
        window.app.keyboard = False
        yield window.resize(*size).wait(2)


def large_duel(shots, names=("Ada", "Ben")):
    def reach(window):
        window.begin(duel(*screens.FLEETS, size=10, names=names))
        window.fire(*shots).wait()

    return reach


def drawn(window):
    window.labels()
    marks = list(window.canvas.marks)
    for shape, _rect, _opacity in marks:
        marks += shape.marks if isinstance(shape, Group) else ()
    return [mark[0] for mark in marks if isinstance(mark[0], Text)]


def swipe(window, start, end):
    first, last = window.pixel(start), window.pixel(end)
    for event in (Press(first, touch=True), Hover(last), Release(last)):
        window._events.append(event)
        window.step()


@either_way
@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("stacks-1", ["waits for 16", "Press a barge"]),
        ("charts-1", ["Find the hidden ships", "press a ping"]),
        ("stacks-49", ["waits for 32", "Press a barge", "ferry"]),
    ],
)
def test_a_first_puzzle_says_its_goal_and_its_first_press(tmp_path, size, code, words):
    with phone(tmp_path, size, lambda window: window.start(code), "en") as window:
        assert [each for each in words if each not in window.text] == []


@either_way
def test_two_players_fire_at_a_whole_sea_whose_cells_fit_a_finger(tmp_path, size):
    with phone(tmp_path, size, large_duel(WIN[:5]), "de") as window:
        assert (window.table.target.board.pans, too_small(window)) == (False, [])


@either_way
@pytest.mark.parametrize("keys", [[], ["v", "home", "right"]], ids=["ending", "review"])
def test_a_large_duel_ends_and_is_reviewed_on_its_whole_sea(tmp_path, size, keys):
    with phone(tmp_path, size, large_duel(WIN), "de") as window:
        board = window.press(*keys).wait().table.target.board
        texts = drawn(window)
        assert (board.pans, min(text.size for text in texts) >= 12) == (False, True)
        assert "8" in [text.text for text in texts]  # the ping in its far corner
        assert not keys or sum(text.text.rstrip("%") in ("3", "13") for text in texts) > 40


@either_way
@pytest.mark.parametrize(("shots", "keys"), [(WIN[:5], []), (WIN, []), (WIN, ["v", "right"])])
def test_two_names_of_16_letters_fit(tmp_path, size, shots, keys):
    reach = large_duel(shots, ("Wolfgang-Amadeus", "Maximiliane-Anna"))
    with phone(tmp_path, size, reach, "de") as window:
        assert (cut_short(window.press(*keys).wait()), too_small(window)) == ([], [])


def test_a_sea_that_pans_in_play_is_whole_at_its_ending(tmp_path):
    with phone(
        tmp_path, UPRIGHT, lambda window: screens.battle(window, 16, 2, rounds=99)
    ) as window:
        assert (window.screen, window.table.target.board.pans) == ("ending", False)


def test_a_swipe_pans_a_chart_that_does_not_fit_and_marks_nothing(window):
    board = window.resize(*SIDEWAYS).start("charts-48").board
    assert not board.shows(Cell(0, 9))
    swipe(window, board.cell_area(Cell(0, 6)), board.cell_area(Cell(0, 3)))
    assert (board.shows(Cell(0, 9)), window.history.position) == (True, 0)
    window.tap(board.cell_area(Cell(0, 9)))
    assert window.history.moves == ["ship 0,9"]


def test_with_the_water_tool_a_swipe_still_marks_such_a_chart(window):
    board = window.resize(*SIDEWAYS).start("charts-48").board
    window.tap(next(node for node in window.nodes("radio") if node.name == "Water").area)
    swipe(window, board.cell_area(Cell(0, 0)), board.cell_area(Cell(3, 0)))
    assert window.game.water.bit_count() == 4


def test_a_count_is_as_large_as_a_control_where_the_cells_are(window):
    table = window.resize(390, 664).start("charts-14")
    assert table.board.pitch >= 44
    assert min(min(count.area[2:]) for count in table.counts.values()) >= 44


@either_way
@pytest.mark.parametrize("large", [128, 4096, 499_999])
def test_every_crate_in_view_shows_its_number(tmp_path, size, large):
    setup = twofiftysix.Setup("Ada", (2, large), 2 * large, mode="stacks", slots=(3, 3))
    game = twofiftysix.Game.start(setup, draws=[large] * 9)
    with phone(tmp_path, size, lambda window: window.begin(game)) as window:
        numbers = [text for text in drawn(window) if text.text == str(large)]
        assert (len(numbers), min(text.size for text in numbers) >= 12) == (9, True)

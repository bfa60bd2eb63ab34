"""A press acts on release, over the same thing, and once."""

from game.battleship import Cell
from tests.support import screens


def test_the_mouse_fires_on_release_over_the_same_cell(window):
    board = screens.battle(window).target.board
    here, there = (window.pixel(board.cell_area(Cell(x, 0))) for x in (0, 2))
    window.post_press(here)
    window.step()
    window.post_release(there)
    assert window.wait().history.position == 0
    assert window.click(here).history.moves[0] == "0,0"


def test_a_double_tap_on_suppose_leaves_the_trial_open(window):
    window.resize(390, 664).start("charts-20")
    place = window.button("Suppose").area.left(20)
    assert window.tap(place).tap(place, pause=0.1).wait().game.supposing


def test_each_refusal_in_the_same_words_is_new_to_a_screen_reader(window):
    window.start("stacks-3")
    told = [window.press("a").nodes("status")[-1].name for _ in range(3)]
    assert told[0] != told[1] != told[2]
    assert len({words.strip() for words in told}) == 1


def test_back_leaves_a_table_and_an_ending(window):
    window.start("stacks-3")
    assert window.back().screen == "menu"
    assert screens.SCREENS["stacks-lost"](window).back().screen == "menu"

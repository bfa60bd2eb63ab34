from pathlib import Path

import pytest

from game.battleship import Cell, Seat
from tests.support.desktop import in_pygame
from tests.support.games import duel
from tests.support.screens import FRIENDS

SHOTS = ["1,1", "0,0", "1,2", "0,1", "2,0", "1,0"]


def frames(folder, mode, hidden, hulls):
    """Every picture of a match in which the ships at `hidden` are never hit."""
    first = [(0, 0, hulls[0]), (0, 2, 1), (*hidden, hulls[1])]
    second = [(*hidden, hulls[1]), (1, 1, hulls[0]), (2, 2, 1)]
    pictures = []

    def watch(window, frames=8):
        for _ in range(frames):
            window.loop.work(9)
            window.step(0.12)
            pictures.append(window.picture())

    with in_pygame(folder, (800, 560)) as window:
        table = window.begin(duel(first, second, mode, size=8))
        for shot in SHOTS:
            watch(window.fire(shot))
        for board in (table.home.board, table.target.board):
            for cell in (Cell(7, 7), Cell(7, 6), Cell(0, 0)):
                watch(window.hover(board.cell_area(cell)), 1)
        watch(window.click(table.home.board.cell_area(Cell(7, 7))), 4)
        for key in ("h", "u", "f", "a", "f1", "esc", "esc", "e", "c", "m", "s"):
            watch(window.press(key), 3)
    with in_pygame(folder, (800, 560), resume=True) as window:
        watch(window, 2)
        assert window.history.moves == SHOTS
    return pictures


@pytest.mark.parametrize("mode", ["classic", "sonar"])
def test_games_that_differ_only_in_what_is_hidden_draw_identical_frames(tmp_path, mode):
    one = frames(tmp_path / "one", mode, (7, 7), (2, 5))
    other = frames(tmp_path / "other", mode, (7, 6), (4, 1))
    assert len(set(one)) > 30
    assert [
        index for index, pair in enumerate(zip(one, other, strict=True)) if pair[0] != pair[1]
    ] == []


def test_a_match_by_keyboard_with_its_review_and_a_rematch(window):
    Path("gamesettings.txt").write_text("3,false,true,1")
    window.press(FRIENDS, "h").type("Ada").press("tab").type("ada").press("enter")
    assert "need different names" in window.text
    window.press("ctrl+a").type("Ben").press("enter")

    def place(name, cell):
        assert f"{name} places a fleet." in window.wait().text
        window.press("enter").fire(cell).press("enter")

    place("Ada", "0,0")
    place("Ben", "2,2")
    assert "Ada's turn" in window.wait().press("enter").text
    assert "Ben's turn" in window.fire("1,1").wait().text
    assert "Ben wins!" in window.fire("0,0").wait().text
    assert "Ada (0) – Ben (1)" in window.text
    assert "Ben destroyed Otter" in window.press("v").wait().text
    assert "Round 1: Ada missed" in window.press("p").wait().text
    window.press("esc", "enter")
    place("Ben", "1,1")
    place("Ada", "1,0")
    assert "Ben (2) – Ada (0)" in window.wait().press("enter").fire("1,0").wait().text
    assert list(Path().glob("*outcome.txt")) == []


def test_a_surviving_ship_shows_only_once_the_match_is_over(window):
    board = window.begin(duel([(3, 3, 1)], [(0, 0, 1)])).home.board
    window.fire("1,1").wait().fire("1,1").wait()
    assert board.look(Cell(3, 3)).label == ""
    assert (window.fire("0,0").wait().screen, board.look(Cell(3, 3)).label) == ("ending", "O")


def test_a_match_by_mouse(window):
    Path("gamesettings.txt").write_text("2,false,false,1")
    window.click("More games").click("With a friend").click("On this screen").click("Start")
    for _ in Seat:
        board = window.wait().click("Place my fleet").scene.board
        window.click(board.cell_area(Cell(1, 1))).click("Done")
    table = window.wait().click("Start the battle").table
    for cell in (Cell(0, 0), Cell(1, 1)):
        window.click(table.target.board.cell_area(cell)).wait()
    assert "Player 2 wins!" in window.text


@pytest.mark.parametrize("motion", ["normal", "off"])
def test_a_double_click_or_a_second_enter_never_fires_the_other_players_shot(window, motion):
    window.app.options.motion = motion
    table = window.begin(duel([(0, 0, 5)], [(0, 0, 5)]))
    at = window.pixel(table.target.board.cell_area(Cell(4, 0)))
    window.click(at).click(at, pause=0.05).click(at, pause=0.3).press("enter").wait()
    assert window.history.moves == ["4,0"]
    window.press("enter", "enter").wait(0.3).press("enter").wait()
    assert window.history.moves == ["4,0", "2,2"]


def test_drumming_or_a_double_click_never_lifts_a_cover(window):
    window.press(FRIENDS, "h", "enter").wait().press("enter", "r")
    for _ in range(12):
        window.press("enter").wait(0.2)
    assert "Player 2 places a fleet." in window.text
    assert window.wait().press("esc").screen == "cover"
    lift = window.pixel("Place my fleet")
    window.press("enter", "r").click("Done").click(lift, pause=0.1).click(lift, pause=0.1)
    assert "Both fleets are hidden" in window.text

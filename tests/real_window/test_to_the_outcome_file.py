"""Each game, played in a real window with real key presses and clicks."""

from pathlib import Path

from game import twofiftysix
from game.battleship import Cell
from tests.support.databases import sql, stored_record
from tests.support.desktop import in_pygame
from tests.support.games import after, best_moves
from tests.support.screens import CLASSIC_256
from tests.support.xserver import eventually

KEYS = {"SL": "Left", "SR": "Right", "ML": "a", "MR": "d"}


def outcome(name):
    eventually(Path(name).exists)
    return Path(name).read_text("utf-8")


def test_256_by_keyboard(real_window):
    Path("multiples.txt").write_text("2,4,8\r\n4,16,64\r\n")
    game = twofiftysix.new_game(twofiftysix.Setup("Ada", (4, 16, 64)), "k7m2")
    moves = list(best_moves(game))
    with real_window() as window:
        window.press(
            CLASSIC_256, "A", "d", "a", "Tab", "Right", "Return", *(KEYS[move] for move in moves)
        )
        assert outcome("outcome.txt") == f"{after(game, moves).outcome}\n"


def test_battleship_by_mouse(real_window):
    Path("gamesettings.txt").write_text("6,false,false,2")
    # A rehearsal in a window of the same size finds where to click.
    with in_pygame("rehearsal", seed="k7m2") as rehearsal:
        clicks = []

        def click(target):
            clicks.append(rehearsal.pixel(target))
            return rehearsal.click(target).scene

        click("Classic Battleship")
        board = click("Start").board
        for corner in (Cell(0, 0), Cell(5, 5)):
            click(board.cell_area(corner))
        table = click("Start").table
        for ship in rehearsal.game.computer.fleet:
            click(table.target.board.cell_area(ship.cell))
    with real_window() as window:
        for x, y in clicks:
            window.click(x, y)
        assert (
            outcome("gameoutcome.txt") == "Player wins. Final Score Player (20) and Computer (0)\n"
        )


def test_a_match_for_two_by_double_clicks(real_window):
    Path("gamesettings.txt").write_text("3,false,false,1")
    with in_pygame("rehearsal", seed="k7m2") as rehearsal:
        clicks = []

        def click(target, times=2):
            clicks.append((*rehearsal.pixel(target), times))
            return rehearsal.click(target).wait().scene

        click("More games")
        click("With a friend")
        click("On this screen")
        click("Start")
        for cell in (Cell(0, 0), Cell(2, 2)):
            click(click("Place my fleet").board.cell_area(cell), times=1)
            click("Done")
        table = click("Start the battle").table
        for cell in (Cell(2, 0), Cell(0, 1), Cell(2, 2)):
            click(table.target.board.cell_area(cell))
    with real_window() as window:
        for x, y, times in clicks:
            window.click(x, y, times, pause=1.1)
        eventually(lambda: sql("SELECT status FROM Line") == [("won",)])
    assert (stored_record()["moves"], list(Path().glob("*outcome.txt"))) == (
        ["2,0", "0,1", "2,2"],
        [],
    )

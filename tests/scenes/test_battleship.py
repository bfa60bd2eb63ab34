from pathlib import Path

import pygame
import pytest

from game.battleship import Cell
from sprites.battleship.cells import RULED_OUT, SEA, Kind, Look
from tests.support import screens
from tests.support.driver import driving
from tests.support.games import battle

FLEET = [(0, 0, 5), (4, 4, 3)]


def look_at(scene, x, y):
    return scene.enemy.board.look(Cell(x, y))


def test_a_whole_game_by_keyboard_from_a_settings_file(window):
    Path("gamesettings.txt").write_text("4,false,false,2")
    window.press("3", "enter", "n").type("Nautilus").press("enter", "right", "enter").fire("3,3")
    scene = window.press("enter").scene
    assert [(s.name, s.cell) for s in scene.game.player.fleet] == [
        ("Nautilus", (1, 0)),
        ("Heron", (3, 3)),
    ]
    window.fire(*(ship.cell for ship in scene.game.computer.fleet)).wait()
    assert Path("gameoutcome.txt").read_text().startswith("Player wins. Final Score Player (20)")
    assert Path("gamesettings.txt").read_text() == "4,false,false,2"
    assert "Nautilus" in window.press("esc", "3", "enter").text


def test_a_whole_game_by_mouse_lost_with_the_fleet_revealed(tmp_path):
    with driving(tmp_path, command="battleship", seed="s") as window:
        setup = window.scene
        size, ships = (row.widget for row in setup.rows()[2:4])
        window.click(size.ends[-1]).click(ships.ends[-1]).click("Start").click("Random fleet")
        scene = window.click("Start").scene
        enemy = scene.game.computer.fleet
        spared, *others = (ship.cell for ship in enemy for _ in range(ship.hull))
        water = [cell for cell in scene.game.view.grid.cells if not enemy.at(cell)]
        for cell in water + others:
            window.click(scene.enemy.board.cell_area(cell))
        window.wait()
        assert (scene.game.view.size, len(enemy)) == (4, 2)
        assert Path("gameoutcome.txt").read_text().startswith("Computer wins")
        assert look_at(scene, *spared).hull == enemy.at(spared).hull


def test_a_placed_ship_can_be_moved_and_a_bad_name_is_refused(window):
    scene = window.press("3", "enter").fire("1,1", "1,1", "2,2").scene
    assert scene.yard.cells == {0: (2, 2)}
    window.press("n").type("x").press("enter").click(scene.board.cell_area(Cell(0, 0)))
    assert "3 to 15 characters" in scene.message.text
    assert (scene.yard.cells, window.press("esc", "s").scene) == ({0: (2, 2)}, scene)


def test_the_reply_is_saved_at_once_and_shown_after_a_beat(window):
    scene = window.begin(battle(FLEET, FLEET))
    window.fire("1,1").wait(0.1)
    assert (scene.session.history.position, scene.shown) == (2, 1)
    window.wait(0.3)
    assert scene.message.text.startswith("You missed 1,1. Computer ")
    assert window.press("u").scene.shown == 0


def test_a_wasted_shot_is_guarded(window):
    scene = window.begin(battle(FLEET, FLEET))
    window.fire("1,1", "1,1").wait()
    assert (scene.shown, scene.message.text) == (2, "You have already missed at 1,1.")


def test_a_damaged_enemy_shows_hits_made_and_never_its_hull(window):
    scene = window.begin(battle(FLEET, FLEET))
    window.fire("4,4").press("enter").wait()
    assert (look_at(scene, 4, 4), look_at(scene, 0, 0)) == (Look(Kind.SHIP, "D", 0, 2), SEA)


def test_one_key_keeps_firing_a_round_at_a_time_until_the_ship_sinks(window):
    scene = window.begin(battle(FLEET, FLEET))
    window.fire("0,0").press("right", "f")
    assert scene.game.player_score == 20
    window.wait(6)
    assert (scene.game.player_score, scene.shown) == (50, 10)


def test_sonar_shading_pings_and_heat(window):
    scene = window.begin(battle(FLEET, FLEET, "sonar"))
    window.fire("1,1").wait()
    assert (look_at(scene, 1, 1), look_at(scene, 1, 0)) == (Look(Kind.PING, "2"), RULED_OUT)
    assert look_at(window.press("s").scene, 1, 0) == SEA
    window.press("h").wait()
    assert look_at(scene, 0, 0).kind is Kind.HEAT
    window.fire("0,0").wait()
    assert (look_at(scene, 1, 1).kind, scene.heat) == (Kind.EXPLAINED_PING, None)


def test_a_ping_shows_its_ring_on_hover(window):
    scene = window.begin(battle(FLEET, FLEET, "sonar"))
    window.fire("1,1").press("right").wait()
    ring_cell = pygame.Rect(scene.enemy.board.cell_area(Cell(0, 0)))

    def pixels():
        return pygame.image.tobytes(window.surface.subsurface(ring_cell), "RGB")

    plain = pixels()
    window.hover(scene.enemy.board.cell_area(Cell(1, 1)))
    assert pixels() != plain


def test_the_review_flags_a_shot_at_a_ruled_out_cell(window):
    window.begin(battle([(0, 0, 3)], [(4, 4, 3)], "sonar", "easy"))
    window.fire("0,0", "0,1", *["4,4"] * 3).wait().press("v").wait().press("right")
    assert [bar.bad for bar in window.scene.analysis.bars[:3]] == [False, True, False]
    assert "That cell was ruled out" in window.text


@pytest.mark.parametrize("size", [(800, 560), (1280, 720)])
def test_a_large_grid_zooms_and_pans_by_cursor_wheel_and_bar(window, size):
    board = screens.battle(window.resize(*size), 50, 3).enemy.board
    assert board.pitch * window.app.display.canvas().scale >= 20
    assert window.press(*["shift+right"] * 6).scene.enemy.board.shows(Cell(49, 25))
    window.hover(board.cells_area)
    window.post(pygame.MOUSEWHEEL, x=0, y=20)
    window.click(board.across.track.inset(1).take_left(2))
    assert board.shows(Cell(0, 0))


def test_a_game_saved_before_the_reply_gets_it_on_continue(tmp_path):
    with driving(tmp_path) as window:
        window.begin(battle(FLEET, FLEET)).session.play("1,1")
    with driving(tmp_path, resume=True) as window:
        assert window.wait().scene.shown == 2


def test_continue_on_a_large_grid_shows_the_last_round(window):
    window.begin(battle(FLEET, FLEET, size=50))
    reply = Cell.parse(window.fire("48,1").wait().scene.session.history.moves[1], 50)
    scene = window.press("esc", "m", "b").scene
    assert (scene.enemy.board.cursor, scene.own.board.shows(reply)) == ((48, 1), True)
    assert scene.enemy.board.shows(Cell(48, 1))


def test_escape_from_a_name_puts_the_old_one_back(window):
    assert window.press("3", "enter", "n").type("Nemo").press("esc").scene.yard.names[0] == "Otter"

from pathlib import Path

import pytest

from game.battleship import Cell, Settings, computer_shot
from scenes.battleship.sea import Sea, Sight
from sprites.battleship.cells import RULED_OUT, SEA, Kind, Look
from sprites.battleship.ships import design_at
from tests.support import screens
from tests.support.driver import driving
from tests.support.games import battle, saved_games
from tests.support.screens import CLASSIC, SONAR

FLEET = [(0, 0, 5), (4, 4, 3)]


def look_at(window, x, y):
    return window.table.target.board.look(Cell(x, y))._replace(design=0)


def test_a_whole_game_by_keyboard_from_a_settings_file(window):
    Path("gamesettings.txt").write_text("4,false,false,2")
    window.press(CLASSIC, "enter", "n").type("Nautilus").press("enter", "right", "enter").fire(
        "3,3"
    )
    game = window.press("enter").game
    assert [(s.name, s.cell) for s in game.player.fleet] == [
        ("Nautilus", (1, 0)),
        ("Heron", (3, 3)),
    ]
    window.fire(*(ship.cell for ship in game.computer.fleet)).wait()
    assert Path("gameoutcome.txt").read_text().startswith("Player wins. Final Score Player (20)")
    assert Path("gamesettings.txt").read_text() == "4,false,false,2"
    assert window.button("Try Sonar")
    assert "Nautilus" in window.press("esc", CLASSIC, "enter").text


def test_a_whole_game_by_mouse_lost_with_the_fleet_revealed(tmp_path):
    with driving(tmp_path, command="battleship", seed="s") as window:
        size, ships = window.scene.form.widgets[1:3]
        window.click(size.ends[-1]).click(ships.ends[-1]).click("Start").click("Random fleet")
        table, enemy = window.click("Start").table, window.game.computer.fleet
        spared, *others = (ship.cell for ship in enemy for _ in range(ship.hull))
        water = [cell for cell in window.game.view.grid.cells if not enemy.at(cell)]
        for cell in water + others:
            if not window.history.state.status.over:
                window.click(table.target.board.cell_area(cell))
        assert (window.wait().game.view.size, len(enemy)) == (4, 2)
        assert Path("gameoutcome.txt").read_text().startswith("Computer wins")
        assert look_at(window, *spared).hull == enemy.at(spared).hull


def test_sonar_starts_in_one_press_with_a_fleet_that_can_be_rearranged(window):
    before = window.press(SONAR).game
    assert before.setup.settings == Settings(8, multiple_hits=False, ships=4)
    game = window.press("a", "r", "s").game
    assert (game.computer.fleet, game.player.fleet != before.player.fleet) == (
        before.computer.fleet,
        True,
    )
    assert len(saved_games(window.app.store, "battleship/sonar")) == 1
    assert "Rearrange" not in window.press("enter").text


def test_a_placed_ship_can_be_dragged_to_a_free_cell(window):
    scene = window.press(CLASSIC, "enter").fire("0,0", "0,1", "0,2").scene
    window.drag(*(scene.board.cell_area(Cell(x, 1)) for x in (0, 3)))
    assert scene.yard.cells == {0: (0, 0), 1: (3, 1), 2: (0, 2)}


def test_sonar_remembers_how_it_was_customised(window):
    screens.set_up(window, SONAR).press("right", "f4", "enter", "s")
    window.fire(*(ship.cell for ship in window.game.computer.fleet)).wait()
    setup = window.press("esc", SONAR).game.setup
    assert (setup.settings.size, setup.settings.ships, setup.level) == (10, 5, "hard")


def test_random_fleet_is_for_the_first_game_only(tmp_path):
    with driving(tmp_path, command="battleship", random_fleet=True) as window:
        assert len(window.press("enter").scene.yard.cells) == 3
        assert window.press("enter", "esc", "n", "enter").scene.yard.cells == {}


def test_an_occupied_cell_and_a_bad_name_are_refused_and_a_placed_ship_can_be_moved(window):
    scene = window.press(CLASSIC, "enter").fire("1,1", "1,1").scene
    assert (window.message, scene.selected) == ("Otter is already at 1,1.", 1)
    window.fire("0,1", "0,2", "1,1", "2,2")
    assert scene.yard.cells == {0: (2, 2), 1: (0, 1), 2: (0, 2)}
    window.fire("2,2").press("n").type("x").press("enter").click(scene.board.cell_area(Cell(0, 0)))
    assert "3 to 15 characters" in window.message
    assert (window.press("esc").scene.yard.names[0], scene.yard.cells[0]) == ("Otter", (2, 2))


def test_the_reply_is_saved_at_once_and_shown_after_a_beat(window):
    window.begin(battle(FLEET, FLEET))
    window.fire("1,1").wait(0.1)
    assert (window.history.position, window.game.shots) == (2, 1)
    assert window.wait(0.3).message.startswith("You missed 1,1. Computer ")
    assert window.press("u").game.shots == 0


def test_a_wasted_shot_is_guarded(window):
    window.begin(battle(FLEET, FLEET))
    window.fire("1,1", "1,1").wait()
    assert (window.game.shots, window.message) == (2, "You have already missed at 1,1.")


def test_a_damaged_enemy_shows_hits_made_and_never_its_hull(window):
    window.begin(battle(FLEET, FLEET))
    window.fire("4,4").press("enter").wait()
    assert (look_at(window, 4, 4), look_at(window, 0, 0)) == (Look(Kind.SHIP, "D", 0, 2), SEA)


def test_one_key_keeps_firing_a_round_at_a_time_until_the_ship_sinks(window):
    window.begin(battle(FLEET, FLEET))
    assert window.fire("0,0").press("right", "f").game.player_score == 20
    assert (window.wait(6).game.player_score, window.game.shots) == (50, 10)
    assert "You destroyed Kraken at 0,0." in window.text


def test_sonar_shading_pings_and_heat(window):
    table = window.begin(battle(FLEET, FLEET, "sonar"))
    window.fire("1,1").wait()
    assert (look_at(window, 1, 1), look_at(window, 1, 0)) == (Look(Kind.PING, "2"), RULED_OUT)
    assert look_at(window.press("s"), 1, 0) == SEA
    assert look_at(window.press("h").wait(), 0, 0).kind is Kind.HEAT
    assert (look_at(window.fire("0,0").wait(), 1, 1).kind, table.heat) == (
        Kind.EXPLAINED_PING,
        None,
    )


def test_a_ping_shows_its_ring_on_hover(window):
    board = window.begin(battle(FLEET, FLEET, "sonar")).target.board
    window.fire("1,1", "4,3").wait()

    def marks():
        return [mark for mark in window.picture() if ring.holds(mark.rect[:2])]

    ring = board.cell_area(Cell(0, 0)).inset(-1)
    plain = marks()
    window.hover(board.cell_area(Cell(1, 1)))
    assert marks() != plain


def test_the_review_flags_a_shot_at_a_ruled_out_cell(window):
    window.begin(battle([(0, 0, 3)], [(4, 4, 3)], "sonar", "easy"))
    window.fire("0,0", "0,1", *["4,4"] * 3).wait().press("v").wait()
    assert [bar.bad for bar in window.scene.analysis.bars[:3]] == [False, True, False]
    assert ("The costliest shot." in window.text, window.scene.stop) == (True, 1)
    assert "That cell was ruled out" in window.text


@pytest.mark.parametrize("size", [(800, 560), (1280, 720)])
def test_a_large_grid_zooms_and_pans_by_cursor_wheel_and_bar(window, size):
    board = screens.battle(window.resize(*size), 50, 3).target.board
    assert board.pitch * window.app.new_canvas().scale >= 20
    window.press(*["shift+right"] * 6)
    assert board.shows(Cell(49, 25))
    window.hover(board.cells_area).post_wheel(0, -20)
    window.click(board.across.track.inset(1).left(2))
    assert board.shows(Cell(0, 0))


def test_a_game_saved_before_the_reply_gets_it_on_continue(tmp_path):
    with driving(tmp_path) as window:
        window.begin(battle(FLEET, FLEET)).playback._session.play("1,1")
    with driving(tmp_path, resume=True) as window:
        assert window.wait().game.shots == 2


def test_continue_on_a_large_grid_shows_the_last_round(window):
    window.begin(battle(FLEET, FLEET, size=50))
    reply = Cell.parse(window.fire("48,1").wait().history.moves[1], 50)
    table = window.press("esc", "m", CLASSIC).table
    assert (table.target.board.cursor, table.home.board.shows(reply)) == ((48, 1), True)
    assert table.target.board.shows(Cell(48, 1))


@pytest.mark.parametrize("mode", ["classic", "sonar"])
def test_a_sea_that_follows_a_battle_looks_like_one_that_is_shown_it_afresh(window, mode):
    table = screens.battle(window, 6, 5, mode)
    cells = window.game.view.grid.cells

    def check():
        for seat, sea in enumerate(table.seas):
            sight = Sight(not seat, True)
            fresh = Sea(sea.known, print, own=not seat)
            fresh.lettered = mode == "classic"
            fresh.show(sea.known, sight, None, window.scene.motion)
            assert list(map(sea.board.look, cells)) == list(map(fresh.board.look, cells))

    while not window.wait().game.status.over:
        check()
        window.fire(computer_shot(window.game))
        if window.game.round % 4 == 0 and not window.wait().game.status.over:
            window.press("u").wait()
            check()
            window.press("r")


def test_the_row_of_enemy_ships_shows_only_those_that_the_sea_shows(window, monkeypatch):
    rows = []
    monkeypatch.setattr(
        "scenes.battleship.sidebar.draw_fleet", lambda *drawn: rows.append(drawn[3])
    )
    window.begin(battle(FLEET, [(2, 2, 2), (4, 3, 1)]))
    assert rows[-2] == ()
    window.fire("2,2").wait()
    assert rows[-2] == ((design_at((2, 2)), "D"),)
    window.press("f").wait(3).fire("4,3").wait()
    assert rows[-2] == ((design_at((2, 2)), "X"), (design_at((4, 3)), "X"))


def test_a_cell_changes_as_the_shot_lands_and_at_once_with_motion_off(window):
    window.begin(battle(FLEET, [(2, 2, 2), (4, 3, 1)]))
    assert look_at(window.fire("0,0"), 0, 0) == SEA
    window.step(0.05)
    assert look_at(window, 0, 0).kind is Kind.SPLASH
    window.app.options.motion = "off"
    assert look_at(window.fire("1,0"), 1, 0).kind is Kind.SPLASH

"""Things that players do which break games of this kind.

Those that need no window are tested where they belong; docs/testing.md lists them all.
"""

import os
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.battleship import Cell
from game.catalog import MODES
from game.progress import queries
from game.storage.database import FILE_NAME
from main import main
from tests.support import screens
from tests.support.driver import driving
from tests.support.games import battle, best_moves, read
from tests.support.program import run
from tests.support.screens import CLASSIC, CLASSIC_256

FLEET = [(0, 0, 5), (4, 4, 1)]


def test_no_audio_device(desktop, monkeypatch):
    window = desktop
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    screens.classic(window)
    assert (window.press("left").wait().history.position, pygame.mixer.get_init()) == (1, None)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display():
    env = {
        k: v
        for k, v in os.environ.items()
        if k not in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    }
    status, _, errors = run(env=env)
    (line,) = errors.splitlines()
    assert (status, "--text" in line) == (1, True)


def test_pygame_in_place_of_pygame_ce(monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    assert main([]) == 1
    assert "pip install pygame-ce" in capsys.readouterr().err


def test_a_folder_that_cannot_be_written(tmp_path):
    Path("file").touch()
    with driving(tmp_path, out_dir=Path("file")) as window:
        window.play(best_moves(screens.classic(window, target=40).playback._session.state)).wait()
        assert "The output folder cannot be written" in window.text
    assert Path("data/outcome.txt").exists()


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("Zoë", "Zoë"),
        ("李小龍", "李小龍"),
        ("😀😀😀", "😀😀😀"),
        ("A\0d\u200ba\n", "Ada"),
        ("\u200dab\u0301c", "\u200dab\u0301c"),
    ],
)
def test_odd_characters_in_a_name_now_and_when_it_is_loaded(tmp_path, pasted, name):
    with driving(tmp_path, command="256") as window:
        window.type(pasted).press("enter")
    with driving(tmp_path, resume=True) as window:
        assert name in window.text


def test_shortcut_letters_in_a_field_are_only_text(window):
    scene = window.press(CLASSIC, "enter", "n", *"rsn1").scene
    assert (scene.name.text, scene.yard.cells) == ("rsn1", {})


def test_the_key_that_opens_a_screen_is_not_typed_into_it(window):
    assert window.press(CLASSIC_256).scene.typing.text == "Player"


def test_cyrillic_azerty_and_number_pad_keys(desktop):
    window = desktop

    def press(key, scancode=0):
        window.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=pygame.KMOD_NUM)
        return window.wait(0)

    assert press(ord("ы"), pygame.KSCAN_S).screen == "progress"
    window.press("esc")
    assert press(ord("'"), pygame.KSCAN_4).screen == "Battleship set-up"
    assert press(pygame.K_KP_ENTER).screen == "placing"
    press(pygame.K_KP_2).type(",3")
    assert press(pygame.K_KP_ENTER).scene.yard.cells == {0: (2, 3)}


def test_composed_text_enters_once_and_its_keys_do_nothing_else(window):
    field = window.press(CLASSIC_256).scene.typing
    window.post_composition("li")
    assert "li" in window.wait(0).press("enter", "esc").text
    assert (window.type("李").scene.typing, field.text, field.composition) == (field, "李", "")


def test_the_wheel_and_the_other_buttons_press_nothing(desktop):
    window = desktop
    scene = window.begin(battle(FLEET, FLEET))
    for target in (scene.target.board.cell_area(Cell(1, 1)), "Rules"):
        window.hover(target).post(pygame.MOUSEWHEEL, x=0, y=1)
        for button in (2, 3, 4, 5):
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                window.post(kind, pos=window.pixel(target), button=button)
            window.step(0.4)
    assert (window.screen, window.history.moves) == ("table", [])


def test_a_double_click_is_one_shot_even_on_a_damaged_ship(window):
    scene = window.begin(battle(FLEET, FLEET))
    ship = scene.target.board.cell_area(Cell(0, 0))
    for score in (10, 20):
        window.click(ship).click(ship, pause=0.1)
        assert window.game.player_score == score


def test_a_click_in_the_computers_turn_completes_it_and_fires_at_once(window):
    scene = window.begin(battle(FLEET, FLEET))
    for x in (1, 2):
        window.click(scene.target.board.cell_area(Cell(x, 2)), pause=0.01)
    assert scene.playback.shown == 3
    assert window.wait(5).history.moves[::2] == ["1,2", "2,2"]


def test_the_second_click_on_start_does_nothing_on_the_next_screen(window):
    start = window.press(CLASSIC, "enter", "r").pixel("Start")
    scene = window.click(start).click(start, pause=0.1).scene
    assert (window.screen, scene.session.record.helped) == ("table", False)


@pytest.mark.parametrize("motion", ["normal", "off"])
def test_a_second_click_or_enter_on_the_winning_shot_leaves_the_result_up(window, motion):
    window.app.options.motion = motion
    board = window.begin(battle([(0, 0, 1)], [(0, 4, 1)])).target.board
    at = window.pixel(board.cell_area(Cell(0, 4)))
    assert window.click(at).click(at, pause=0.1).press("enter").wait().screen == "ending"


def test_ten_moves_in_one_frame_give_the_same_result_as_slow_play(window):
    keys = ["left", "right", "a", "left", "d", "left", "up", "u", "right", "a"]
    slow = screens.classic(window).playback
    for key in keys:
        window.press(key).wait(0.5)
    screens.classic(window)
    for key in keys:
        window.post_key(key)
    assert window.wait().game.seen() == replace(slow.view, event=None)


@pytest.mark.parametrize("size", [(100, 100), (3000, 560), (800, 1600), (3840, 2160)])
def test_after_a_resize_in_mid_animation_clicks_land_on_the_cell(desktop, size):
    window = desktop
    scene = screens.battle(window, 10, 5)
    window.fire("0,0").resize(*size)
    assert window.surface.size == (max(320, size[0]), max(320, size[1]))
    scene.target.board.reveal(Cell(9, 7))  # in the smallest window the sea pans
    corner = scene.target.board.cell_area(Cell(9, 7)).inset(3).right(1).bottom(1)
    assert window.click(corner).history.moves[2] == "9,7"


def test_a_cell_then_random_then_another_click_is_exactly_the_legal_fleet(window):
    scene = window.press(CLASSIC, "enter").scene
    window.click(scene.board.cell_area(Cell(0, 0))).click("Random fleet")
    free = next(cell for cell in map(Cell, range(5), range(5)) if cell not in scene.yard.occupants)
    window.click(scene.board.cell_area(free)).click("Start")
    assert len(window.game.player.fleet) == 3


def test_a_grid_full_of_ships(window):
    Path("gamesettings.txt").write_text("50,true,true,2500")
    assert window.press(CLASSIC, "enter", "r", "enter", "enter").game.player_score == 10


@pytest.mark.parametrize("text", ["", "a", "7", "-1,0", "2,²", "1.5,2", "9" * 5000])
def test_a_wrong_cell_gets_the_range_and_costs_no_turn(window, text):
    window.begin(battle(FLEET, FLEET))
    window.host.clipboard.copy(text)
    window.press("1", "backspace", "ctrl+v", "enter")
    assert ("0 to 4" in window.message, window.history.moves) == (True, [])
    assert window.press("ctrl+a").type("(3, 4)").press("enter").history.moves == ["3,4"]


def test_a_new_game_in_the_computers_turn_starts_clean_and_the_old_can_be_had_back(window):
    window.begin(battle(FLEET, FLEET))
    window.fire("1,1").press("esc", "n", "enter", "r", "enter").wait()
    assert window.history.moves == []
    window.press("esc", "m", "s", "g").wait().press("tab", "down", "enter")
    assert window.history.moves[::2] == ["1,1"]


def test_a_damaged_database_is_reported_and_the_game_starts(tmp_path):
    Path("data").mkdir()
    Path("data", FILE_NAME).write_text("not a database" * 99)
    with driving(tmp_path) as window:
        assert "set aside" in window.text
        assert window.press("1").screen == "table"


def test_an_unforeseen_error_leaves_the_game_saved_and_says_where_the_log_is(
    monkeypatch, capsys, store
):
    def fail(*_):
        raise ZeroDivisionError

    monkeypatch.setattr("scenes.twofiftysix.stacks.table.StacksTable.draw", fail)
    boxes = []
    monkeypatch.setattr("pygame.display.message_box", lambda _, text, __: boxes.append(text))
    assert main(["--daily", "--data-dir", "data"]) == 1
    (log,) = Path("data").glob("crash-*.log")
    assert "ZeroDivisionError" in log.read_text()
    assert log.name in capsys.readouterr().err
    assert log.name in boxes[0]
    assert read(store, queries.latest_unfinished, None, MODES).daily


@pytest.mark.parametrize(
    ("flags", "key", "screen"),
    [
        ({"command": "256", "target": "64"}, CLASSIC, "Battleship set-up"),
        ({"command": "battleship", "mode": "sonar"}, CLASSIC_256, "256 set-up"),
        ({"command": "battleship", "name": "x"}, "1", "table"),
    ],
)
def test_flags_for_one_game_do_not_reach_the_other(tmp_path, flags, key, screen):
    with driving(tmp_path, **flags) as window:
        assert window.press("esc", key).wait().screen == screen


def test_clicking_on_and_on_stops_at_the_result(window):
    window.begin(battle([(0, 0, 5)], [(2, 2, 1)]))
    window.fire("2,2")
    while window.screen != "ending":
        window.wait(0.1)
    for _ in range(8):
        window.click("Play again", pause=0.3)
    assert window.screen == "ending"
    assert window.wait().click("Play again").screen == "placing"


def test_drumming_on_enter_stops_at_the_result(window):
    window.begin(battle([(0, 0, 5)], [(2, 2, 2)]))
    for _ in range(20):
        window.press("enter").wait(0.2)
    assert window.screen == "ending"
    assert window.wait().press("enter").screen == "placing"

"""Keys and text on any layout. tests/real_window repeats some of this with real layouts."""

import pygame
import pytest

from game.battleship import Cell
from scenes.hosts.desktop.translator import Translator
from sprites.widgets.inputs import Wheel
from tests.support.games import battle
from tests.support.screens import CLASSIC_256

NUM, SHIFT, CTRL = pygame.KMOD_NUM, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


@pytest.fixture
def window(desktop):
    return desktop


def strike(window, key, scancode=0, text="", mod=0, release=True):
    window.post(
        pygame.KEYDOWN, key=ord(key) if isinstance(key, str) else key, scancode=scancode, mod=mod
    )
    if text:
        window.post(pygame.TEXTINPUT, text=text)
    if release:
        window.post(pygame.KEYUP, key=ord(key) if isinstance(key, str) else key)
    window.step()


@pytest.mark.parametrize(
    "keys",
    [
        [('"', pygame.KSCAN_3, '"'), (",", pygame.KSCAN_M, ","), ("'", pygame.KSCAN_4, "'")],
        [
            ('"', pygame.KSCAN_3, "3", SHIFT),
            (",", pygame.KSCAN_M, ","),
            ("'", pygame.KSCAN_4, "4", SHIFT),
        ],
        [("3", pygame.KSCAN_3, "3"), ("б", pygame.KSCAN_COMMA, "б"), ("4", pygame.KSCAN_4, "4")],
        [
            (pygame.K_KP_3, 0, "3", NUM),
            (pygame.K_KP_PERIOD, 0, ".", NUM),
            (pygame.K_KP_4, 0, "4", NUM),
        ],
    ],
    ids=["AZERTY", "AZERTY with Shift", "Russian", "number pad"],
)
def test_a_cell_can_be_typed(window, keys):
    window.begin(battle([(0, 0, 1)], [(0, 0, 1)]))
    for key in keys:
        strike(window, *key)
    assert window.press("enter").history.moves == ["3,4"]


def test_azertys_digit_row_types_digits_in_a_number_field_and_letters_in_a_name(window):
    strike(window.press(CLASSIC_256), "é", pygame.KSCAN_2, "é")
    assert window.scene.typing.text == "é"
    strike(window.press("tab", "tab"), "é", pygame.KSCAN_2, "é")
    assert window.scene.typing.text == "2"


def test_without_numlock_the_pad_has_arrows(window, monkeypatch):
    monkeypatch.setattr(
        "scenes.hosts.desktop.translator.sys", type("Sys", (), {"platform": "linux"})
    )
    table = window.begin(battle([(0, 0, 1)], [(0, 0, 1)]))
    for key in (pygame.K_KP_4, pygame.K_KP_8):
        strike(window, key)
    assert (table.target.board.cursor, window.scene.typing) == (Cell(1, 1), None)


def test_a_shortcut_types_no_letter_but_altgr_does(window):
    field = window.press(CLASSIC_256, "end").scene.typing
    strike(window, "ф", pygame.KSCAN_A, "ф", CTRL)
    assert (field.text, field.text[field.selection]) == ("Player", "Player")
    strike(window, "q", pygame.KSCAN_Q, "@", CTRL | pygame.KMOD_RALT)
    assert field.text == "@"


def test_a_held_key_repeats_only_where_it_began(window, monkeypatch):
    monkeypatch.setattr("pygame.key.get_pressed", lambda: {ord(CLASSIC_256): True})
    for expected in ("Player", 3 * CLASSIC_256):
        strike(window, CLASSIC_256, text=CLASSIC_256, release=False)
        assert window.type(CLASSIC_256).type(CLASSIC_256).scene.typing.text == expected


@pytest.mark.parametrize("turn", [{"x": 0, "y": -1}, {"x": 1, "y": 0}], ids=["Linux", "macOS"])
def test_shift_and_the_wheel_pan_sideways(window, monkeypatch, turn):
    monkeypatch.setattr("pygame.key.get_mods", lambda: SHIFT)
    assert list(Translator().translate([pygame.Event(pygame.MOUSEWHEEL, turn)], 1, 0)) == [
        Wheel(1, 0)
    ]

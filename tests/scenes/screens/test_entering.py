"""Codes, names and the list of games, as they are entered in the window."""

import pytest

from tests.support.games import begin, read_code, short_game
from tests.support.screens import CLASSIC_256, FRIENDS


def paste(window, text):
    window.host.clipboard.text = text
    return window.press("c").click("Paste").click("Play").wait(0)


def offered(window):
    return [node.name for node in window.nodes("button") if "-" in node.name]


@pytest.mark.parametrize(
    "text",
    [
        "Code: charts-easy-k7m2",
        "> ★★☆ Solved in 6 moves, 0:42.\n> Code: charts-easy-k7m2\nBeat that!",
        "`charts-easy-k7m2`",
        "Try charts-easy-k7m2.",
        "charts–easy–k7m2",
        "charts-easy-k7m2, I said: CHARTS-EASY-K7M2",
    ],
)
def test_one_code_is_found_in_whatever_is_pasted(window, text):
    assert paste(window, text).frame.session.activity == read_code("charts-easy-k7m2")


@pytest.mark.parametrize("by", ["key", "pointer"])
@pytest.mark.parametrize("chosen", [0, 1])
def test_among_several_codes_the_player_chooses(window, chosen, by):
    codes = ["stacks-3", "charts-easy-k7m2"]
    assert offered(paste(window, "First stacks-3\nand then `charts-easy-k7m2`.")) == codes
    window.press(str(chosen + 1)) if by == "key" else window.click(codes[chosen])
    assert window.wait(0).frame.session.activity == read_code(codes[chosen])


def test_changing_the_text_withdraws_the_codes_that_were_offered(window):
    paste(window, "stacks-3 stacks-4").click(window.scene.field).type("5")
    assert offered(window) == []


@pytest.mark.parametrize("games", [3, 130])
def test_home_and_end_move_in_the_list_of_games(window, games):
    first, *_, last = (begin(short_game(), window.app.store).attempt.bookmark for _ in range(games))
    for keys, line in ((["end"], first), (["end", "home"], last)):
        window.home().press("s", "g").wait(0)
        window.press("tab")
        for key in keys:
            window.press(key).wait(0)
        assert window.press("enter").wait(0).frame.session.attempt.bookmark == line


def name(window, text):
    return window.press("ctrl+a", "backspace").type(text)


@pytest.mark.parametrize("names", [("Jo", "J"), ("小明", "李"), ("W" * 16, "Mary Ann")], ids=str)
def test_two_players_may_have_names_of_1_to_16_characters(window, names):
    name(name(window.press(FRIENDS, "h"), names[0]).press("tab"), names[1]).press("enter")
    for _ in names:
        window.wait().press("enter", "r", "s")
    window.wait().press("enter")
    assert tuple(window.game.names) == names


@pytest.mark.parametrize("text", ["", "   ", "W" * 17, "Player 2"])
def test_a_seat_name_that_is_empty_too_long_or_taken_is_refused(window, text):
    set_up = window.press(FRIENDS, "h").scene
    assert name(window, text).press("enter").wait(0).scene is set_up


@pytest.mark.parametrize(
    ("text", "taken"), [("Jo", False), ("Joe", True), ("W" * 10, True), ("W" * 11, False)]
)
def test_classic_256_keeps_its_names_of_3_to_10(window, text, taken):
    name(window.press(CLASSIC_256), text).press("enter").wait(0)
    assert (window.screen == "table") is taken

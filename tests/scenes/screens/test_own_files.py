"""A settings file that the player picks, or drops on a set-up."""

import pytest

from game.battleship import Level, Settings
from tests.support.driver import driving
from tests.support.screens import CLASSIC, CLASSIC_256, FRIENDS, SONAR, own_file, set_up


def picked(window, name, text):
    path = window.app.flags.out_dir / "inbox" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    window.host.pick_file = lambda on_picked: on_picked(path)
    return window.press("f7").wait(0.2)


by_either_way = pytest.mark.parametrize("hand_in", [picked, own_file], ids=["picked", "dropped"])


@by_either_way
def test_multiples_change_only_the_sets(window, hand_in):
    window.press(CLASSIC_256).type("Grace").press("tab", "tab").type("96")
    game = hand_in(window, "multiples.txt", "3,5,7\n2,2,4").press("enter").wait().game
    assert (game.setup.player, game.setup.target) == ("Grace", 96)
    assert game.setup.multiples == (3, 5, 7)


@by_either_way
def test_settings_change_only_what_the_file_holds(window, hand_in):
    window.press(CLASSIC, "left", *["tab"] * 5).type("pier")
    game = hand_in(window, "gamesettings.txt", "7,no,yes,2").press("enter", "r", "s").wait().game
    assert game.setup.settings == Settings(7, multiple_hits=False, visible=True, ships=2)
    assert (game.setup.level, game.seed) == (Level.EASY, "pier")


def test_two_players_keep_their_names_and_sonar_reads_a_file_too(window):
    own_file(window.press(FRIENDS, "h").type("Grace"), "gamesettings.txt", "7,no,no,2")
    assert "Grace" in window.press("enter").text
    assert "7×7, 2 ships" in window.wait().press("enter").text
    window.app.scenes.go_home()
    game = own_file(set_up(window, SONAR), "sea.txt", "6,no,no,3").press("enter", "s").wait().game
    assert game.setup.settings == Settings(6, multiple_hits=False, ships=3)


@by_either_way
@pytest.mark.parametrize(
    ("key", "text", "shown"), [(CLASSIC_256, "3,5,7", "3, 5, 7"), (CLASSIC, "7,no,no,2", "7×7")]
)
def test_it_goes_by_its_name_and_is_remembered_until_the_defaults_are_asked_for(
    tmp_path, hand_in, key, text, shown
):
    with driving(tmp_path) as window:
        assert "inbox" not in hand_in(window.press(key), "mine.txt", text).text
    (tmp_path / "inbox" / "mine.txt").unlink()
    with driving(tmp_path) as window:
        assert "File: mine.txt (your own)" in window.press(key).text
        assert shown in window.text
        assert shown not in window.click("Use the bundled file").text
        assert "the bundled default" in window.press("esc", key).text


def test_a_wrong_one_is_refused_by_name_line_and_cause_and_the_last_good_one_stays(window):
    own_file(own_file(window.press(CLASSIC_256), "good.txt", "3,5,7"), "bad.txt", "2,4,8\n2,4")
    assert "bad.txt: line 2 has two numbers" in window.text
    assert ("inbox" in window.text, bool(window.button("Start").refusal)) == (False, True)
    assert window.click("Keep the last file").click("Start").wait().game.setup.multiples == (
        3,
        5,
        7,
    )


def test_a_file_in_the_current_folder_still_comes_first(window, tmp_path):
    own_file(window.press(CLASSIC_256), "mine.txt", "3,5,7")
    (tmp_path / "multiples.txt").write_text("5,10,15")
    assert "5, 10, 15" in window.press("esc", CLASSIC_256).text


@pytest.mark.parametrize("stored", [[1, 2], ["a.txt"], ["a.txt", "2,4"], ["a.txt", "\ud800"], "a"])
def test_a_damaged_memory_of_one_gives_way_to_the_bundled_file(window, stored):
    window.app.options.remember("file.multiples.txt", stored)
    assert "the bundled default" in window.press(CLASSIC_256).text


def test_a_record_that_is_dropped_on_a_set_up_is_not_taken_for_settings(window):
    own_file(window.press(CLASSIC_256), "game.json", "{}")
    assert window.app.toast.text.startswith("Cannot open the game")
    assert not window.button("Start").refusal

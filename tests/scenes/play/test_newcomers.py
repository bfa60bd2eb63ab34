"""Someone whose first sight of a game is a friend's link."""

import pytest

from tests.support.hints import by_a_friends_link

TAUGHT = {
    "stacks": ["The ship waits for 64", "Press a barge", "A top crate merges", "Salvage: "],
    "charts": ["Find the hidden ships", "A ping's number", "press a ping", "Islands: ", "a column"],
}
both_games = pytest.mark.parametrize("mode", TAUGHT)


@both_games
def test_the_game_is_taught_before_the_first_move_and_again_at_the_table(window, mode):
    by_a_friends_link(window.resize(390, 844), mode)
    assert [words for words in TAUGHT[mode] if words not in window.text] == []
    assert window.click("Play").screen == "table"
    assert [words for words in TAUGHT[mode] if words not in window.text] == []


@both_games
def test_the_rules_and_the_first_puzzle_are_offered(window, mode):
    assert by_a_friends_link(window, mode).click("Rules").scene.title == "How to play"
    window.press("esc").click("Puzzle 1 first").wait(0.2)
    assert window.frame.session.activity.code == f"{mode}-1"


def test_whoever_has_played_goes_straight_to_the_table_and_meets_the_counts(window):
    window.start("charts-1")
    window.press("g")
    assert by_a_friends_link(window, "charts").screen == "table"
    assert "under a column counts the ships" in window.text
    assert "A friend's result to beat" in window.text

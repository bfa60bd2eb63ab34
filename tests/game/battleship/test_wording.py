"""A battle in words: its shots, its picture and its ending."""

import pytest

from config import languages
from game.battleship import Seat, Settings, Setup, messages
from game.battleship.spec import CLASSIC, DUEL, SONAR
from game.history import History
from game.sessions.match import Match
from game.work import finish
from tests.support.games import after, battle, duel, history_of, seen


def told(game, moves):
    history, lines = History(game), []
    for move in moves.split():
        history.play(move)
        lines.append(CLASSIC.narrator.announce(Match(history).view(None if game.names else 0)))
    return lines


def test_shots_against_the_computer_name_a_hidden_ship_only_once_it_sinks():
    game = battle([(0, 0, 2), (4, 4, 1)], [(1, 1, 2), (3, 3, 1)])
    assert told(game, "2,2 2,2 1,1 0,0 1,1 0,0 1,1 0,0 3,3") == [
        "You missed 2,2.",
        "Computer missed 2,2.",
        "You hit a ship at 1,1.",
        "Computer hit your Otter 1 at 0,0.",
        "You destroyed Ship 1 at 1,1.",
        "Computer destroyed Otter 1 at 0,0.",
        "You shot a wreck at 1,1.",
        "Computer shot a wreck at 0,0.",
        "You destroyed Ship 2 at 3,3.",
    ]


def test_shots_between_two_players_are_told_by_name():
    assert told(duel([(0, 0, 2)], [(1, 1, 2)]), "3,1 0,0 1,1 0,0") == [
        "Ada missed 3,1 (ping 2).",
        "Ben hit a ship at 0,0.",
        "Ada hit a ship at 1,1.",
        "Ben destroyed Otter 1 at 0,0.",
    ]


@pytest.mark.parametrize(
    ("make", "moves", "ending"),
    [
        (battle, "1,1 0,0 1,1", "Player wins. Final Score Player (20) and Computer (10)"),
        (battle, "1,1 0,0 2,2 0,0", "Computer wins. Final Score Player (10) and Computer (20)"),
        (duel, "1,1 0,0 1,1", "Ada wins, by 20 to 10."),
        (duel, "2,2 0,0 2,2 0,0", "Ben wins, by 20 to 0."),
    ],
)
def test_the_ending_names_the_winner(make, moves, ending):
    assert CLASSIC.narrator.ending(after(make([(0, 0, 2)], [(1, 1, 2)]), moves)) == ending


def test_the_picture_has_both_seas_the_pings_and_the_players_hulls():
    game = after(battle([(0, 0, 2), (2, 2, 1)], [(1, 0, 1), (2, 1, 2)], "sonar", size=3), "0,2 0,0")
    assert messages.picture(seen(game)).splitlines() == [
        "Round 2   Player 0   Computer 10",
        "Your fleet      Their fleet",
        "  0 1 2           0 1 2",
        "0 D ~ ~         0 ~ ~ ~",
        "1 ~ ~ ~         1 ~ ~ ~",
        "2 ~ ~ O         2 3 ~ ~",
        "Your hulls: Otter 1 1/2, Otter 2 1/1",
    ]


def test_the_picture_for_two_has_their_names_and_no_hulls():
    assert messages.picture(seen(duel([(0, 0, 2)], [(1, 1, 2)], size=2))).splitlines() == [
        "Round 1   Ada 0   Ben 0",
        "Ada's fleet      Ben's fleet",
        "  0 1              0 1",
        "0 ~ ~            0 ~ ~",
        "1 ~ ~            1 ~ ~",
    ]


@pytest.mark.parametrize(
    ("mode", "size", "heading"),
    [
        ("sonar", 5, "  0 1 2"),
        ("sonar", 6, "    0  1  2"),
        ("classic", 10, "  0 1 2"),
        ("classic", 11, "    0  1  2"),
    ],
)
def test_columns_are_as_wide_as_the_largest_number_in_them(mode, size, heading):
    lines = messages.picture(seen(battle([(0, 0, 1)], [(0, 0, 1)], mode, size=size))).splitlines()
    assert lines[2].startswith(heading)


@pytest.mark.parametrize(("size", "beside"), [(11, True), (12, False)])
def test_seas_too_wide_for_80_columns_go_one_above_the_other(size, beside):
    lines = messages.picture(seen(battle([(0, 0, 1)], [(0, 0, 1)], size=size))).splitlines()
    assert ("Their fleet" in lines[1]) is beside
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(("ships", "end"), [(12, "Otter 12 1/1"), (14, "Otter 12 1/1, +2")])
def test_a_long_list_of_hulls_is_cut_short(ships, end):
    fleet = [(n % 5, n // 5, 1) for n in range(ships)]
    assert messages.picture(seen(battle(fleet, fleet))).endswith(end)


def test_a_set_up_in_words():
    assert CLASSIC.dealer.label(Setup()) == "5×5, 3 ships, Normal"
    assert DUEL.dealer.label(Setup(Settings(8, False, False, 1))) == "8×8, 1 ship, one hit"


def test_the_cover_screens_say_who_places_and_who_fires():
    names = ("Ada", "Ben")
    assert messages.look_away(names, Seat.SECOND) == "Ben places a fleet.\nAda, look away."
    assert messages.both_may_look(names).endswith("Ada fires first.")


def test_the_prompt_for_two_names_whoever_is_to_fire():
    game = duel([(0, 0, 1)], [(1, 1, 1)])
    games = [game, after(game, "2,2"), battle([(0, 0, 1)], [(1, 1, 1)])]
    assert list(map(DUEL.narrator.prompt, games)) == [
        "Ada, fire at (x,y):",
        "Ben, fire at (x,y):",
        "Fire at (x,y):",
    ]


@pytest.mark.parametrize("mode", ["classic", "sonar"])
def test_the_rules_give_the_range_and_explain_pings_only_in_sonar(mode):
    rules = CLASSIC.narrator.rules(battle([(0, 0, 1)], [(1, 1, 1)], mode, size=7))
    assert "each from 0 to 6" in rules
    assert ("ping" in rules) is (mode == "sonar")


@pytest.mark.parametrize(("moves", "winner"), [("2,2", None), ("2,2 0,0", "Ben")])
def test_the_summary_for_two_names_the_winner(moves, winner):
    summary = DUEL.narrator.summary(history_of(duel([(0, 0, 1)], [(1, 1, 1)]), moves))
    assert summary["winner"] == winner


@pytest.mark.parametrize("mode", ["classic", "sonar"])
def test_a_hint_after_the_end_has_no_move_and_only_sonar_gives_chances(mode):
    history = history_of(battle([(0, 0, 1)], [(1, 1, 1)], mode), "1,1")
    data = finish(SONAR.narrator.hint(history)).data
    assert (data["move"], data["reason"]) == (None, "The game is over.")
    assert ("chances" in data) is (mode == "sonar")


def test_the_player_is_addressed_in_the_second_person_in_a_language_that_tells_them_apart():
    game = battle([(0, 0, 1)], [(1, 1, 1)])
    assert [messages.seat_name(game, seat) for seat in Seat] == ["You", "Computer"]
    languages.use("es")
    try:
        assert told(game, "2,2") == ["Fallaste en 2,2."]
    finally:
        languages.use("en")

"""Which save the menu offers."""

from game.catalog import MODES
from game.progress import queries
from tests.support.games import battle, begin, play, read, short_game


def test_with_no_saves_there_is_nothing_to_continue(store):
    assert read(store, queries.latest_unfinished, None, MODES) is None
    assert read(store, queries.last_mode, None, MODES) is None
    assert read(store, queries.count_games, "256/classic") == 0


def test_continue_offers_the_unfinished_game_played_last_in_any_mode(store):
    tiles, ships = begin(short_game(), store), begin(battle([(0, 0, 1)], [(0, 0, 1)]), store)
    offered = []
    for session, move in ((tiles, "SL"), (ships, "1,1"), (tiles, "SL")):
        session.play(move)
        offered.append(read(store, queries.latest_unfinished, None, MODES).setup)
    assert offered == ["3.9.27-40-2", "normal-5x1-m", "3.9.27-40-2"]


def test_the_last_mode_and_its_latest_game_may_be_a_finished_one(store):
    waiting, winning = begin(short_game(), store), begin(short_game(), store)
    begin(battle([(0, 0, 1)], [(0, 0, 1)]), store)
    assert read(store, queries.last_mode, None, MODES).key == "battleship/classic"
    play(winning, "SL ML")
    assert read(store, queries.last_mode, None, MODES).key == "256/classic"
    assert read(store, queries.latest, "256/classic").status == "won"
    waiting.play("SL")
    assert read(store, queries.latest, "256/classic").status == "playing"

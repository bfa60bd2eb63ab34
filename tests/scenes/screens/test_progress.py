"""Progress, and the tables and lists behind it."""

from game.catalog import mode_at
from game.progress import overview
from tests.support import screens
from tests.support.driver import driving
from tests.support.games import fill_with_finished_games
from tests.support.screens import SCREENS, a_week_of_play, along_a_win, sea_map


def test_it_opens_on_figures_that_agree_with_the_menu_and_the_map(window):
    spec = mode_at("256/stacks")
    rank = a_week_of_play(window).read(overview.standing, spec).rank
    assert window.button("Stacks").detail.endswith(f"Rank {rank}")
    assert "4 days in a row" in window.text
    ports = [sea_map(window).button(chapter.name).detail for chapter in spec.ladder.chapters]
    assert sum(int(port.split()[1]) for port in ports) == 35
    spoken = window.home().press("s").spoken
    assert f"Rank {rank}, " in spoken
    assert "Solved 17 All stars 47 On the map 35 / 252 Tries, in all puzzles 17 at try 1" in spoken
    assert "4 days in a row Longest streak: 4 days" in spoken


def test_a_puzzles_table_counts_puzzles_and_not_wins(window):
    text = along_a_win(window, "stacks-1", 99).home().press("s", "g").text
    assert ("Solved 1 All stars 3" in text, "Wins" in text) == (True, False)
    assert window.press("esc").screen == "progress"


def test_a_best_score_shows(window):
    screens.squall(window, "+++").press("esc", "q").wait()
    assert window.home().press("s").button("Squall").detail == "Best: 3"


def test_statistics_show_the_results_and_open_a_past_game(window):
    screens.battle(window, 5, 3, rounds=99)
    game = window.game
    text = window.home().press("s", "g").wait().text
    assert f"Shot accuracy {game.computer.view.hits / game.player_shots:.0%}" in text
    assert "Played 1 " in text
    assert window.press("tab", "enter").wait().game.outcome == game.outcome


def test_the_chart_of_results_has_axes_and_a_trend(window):
    SCREENS["statistics"](window)
    assert "Misses, game by game line: mean of 5 games · × lost 0 3 6 9 12" in window.wait().text
    assert " 14 12 10 8 6 4 2 " in window.text


def test_the_list_of_games_reaches_past_its_first_page(tmp_path):
    fill_with_finished_games(tmp_path / "data", 130)
    with driving(tmp_path) as window:
        window.press("s", "g").wait().press("tab", *["pagedown"] * 40).wait()
        assert window.press("enter").wait().game.seed == "0"

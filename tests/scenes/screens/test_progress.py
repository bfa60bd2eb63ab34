"""The menu, the puzzle list, the calendar, codes and statistics."""

from datetime import date, timedelta

import pytest

from game.sessions import progress
from game.twofiftysix import solve
from tests.support import screens
from tests.support.databases import sql
from tests.support.driver import driving
from tests.support.games import fill_with_finished_games, read
from tests.support.screens import SCREENS, SONAR, STACKS, ladder, set_up


@pytest.fixture(autouse=True)
def day(monkeypatch):
    today = [date(2026, 12, 25)]
    monkeypatch.setattr("game.sessions.clock.today", lambda: today[0])
    return today


def win(window):
    return window.play(solve(window.game)).wait()


def test_a_first_launch_reaches_a_solved_puzzle_in_six_presses(window):
    assert (
        "Puzzle 1 solved" in window.press("enter", "left", "right", "right", "a", "up").wait().text
    )
    assert "Stars 3 / 252" in window.press("esc").wait().text
    assert "Stacks Puzzle 2 of 84" in window.press("esc").wait().text


def test_a_modes_button_resumes_and_says_where_you_are(window):
    window.press(STACKS, "left", "esc", "m", SONAR, "enter", "esc", "m").wait()
    assert "Sonar Continue · 1 move" in " ".join(
        f"{w.label} {w.detail}" for w in window.scene.widgets
    )
    assert window.press("enter").game.shots == 2
    assert window.press("esc", "m", STACKS).history.moves == ["SL"]


def test_a_puzzle_that_was_only_looked_at_does_not_lose_the_players_place(window):
    win(window.press(STACKS)).start("stacks-37")
    assert "Puzzle 2 of 84" in window.press("esc", "m").wait().text
    assert "Puzzle 2 " in window.press(STACKS).text


def test_no_puzzle_is_locked_and_each_chapters_first_has_its_lesson(window):
    assert (
        "Puzzle 13 · Reach 16. Par is 7 moves."
        in ladder(window).press("down", "left", "right").text
    )
    assert "Sometimes, park the twin." in window.press("enter").text
    assert "Sometimes, park the twin." in window.press("g", "esc", "p", "down", "enter").text
    picker = window.press("esc", "p").scene.picker
    assert "Puzzle 48 " in window.click(picker.places[48]).text


def test_over_par_the_ending_offers_a_try_for_par(window):
    window.press(STACKS).play(["SL", "SR", "SR", "SR", "MR", "MR", "MR"]).wait()
    assert "7 moves, no hints. It can be done in 6." in window.text
    assert win(window.click("Try for par")).scene.ending.stars == 3


def test_the_daily_puzzle_keeps_a_streak_and_copies_its_result(window):
    assert "Streak: 1 day. The next pair comes in" in win(window.press("d", "enter")).text
    shared = window.press("s").wait(0) and window.host.clipboard.paste()
    assert shared.splitlines()[::4] == ["Split & Sink · 2026-12-25", "stacks-day-2026-12-25"]
    assert window.press("esc").wait().scene.focus.label == "Charts"
    assert window.press("esc", "c", "ctrl+v", "enter", "1").wait().screen == "ending"


def test_the_menu_shows_the_new_day_after_midnight(window, day, monkeypatch):
    monkeypatch.setattr("game.sessions.clock.seconds_to_midnight", lambda: 20)
    screens.solve(win(window.press("d", "1")).press("esc", "2").frame.session)
    window.app.scenes.go_home()
    assert "Today Both solved · 1 day in a row" in window.wait().text
    day[0] += timedelta(2)
    assert "Today Two new puzzles 1 Stacks" in window.wait(21).text


def test_the_calendar_plays_a_past_day_and_no_day_to_come(window):
    calendar = window.press("d", "tab", "tab", "down", "right").scene
    assert calendar.day == date(2026, 12, 25)
    assert "November 2026" in window.press("pageup", "left").text
    assert win(window.press("1")).game.seed == "2026-11-24"
    assert read(window.app.store, progress.days_solved, "256/stacks").keys() == {"2026-11-24"}
    assert "Streak: 0 days." in window.text


def test_a_wrong_code_says_why_and_can_be_mended(window):
    assert "run from 1 to 48" in window.press("c").type("charts-49").press("enter").text
    assert "Puzzle 4 " in window.press("backspace", "enter").text


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"puzzle": "14"}, "Stacks Puzzle 14"),
        ({"puzzle": "3", "mode": "charts"}, "Charts Puzzle 3"),
        ({"daily": True, "mode": "charts"}, "Charts Daily 2026-12-25"),
        ({"code": "sonar-easy-6x2-m-a"}, "2 of 2 afloat"),
        ({"command": "battleship", "mode": "charts"}, "Charts New game"),
        ({"command": "battleship", "two_players": True}, "Second player"),
        ({"resume": True}, "no unfinished game"),
    ],
)
def test_flags_open_their_game(tmp_path, flags, words):
    with driving(tmp_path, **flags) as window:
        assert words in window.text
        assert not window.app.opening.pending


def test_statistics_show_the_results_and_open_a_past_game(window):
    screens.battle(window, 5, 3, rounds=99)
    game = window.game
    text = window.press("esc", "s").wait().text
    assert f"Shot accuracy {game.computer.view.hits / game.player_shots:.0%}" in text
    assert "Played 1 " in text
    assert window.press("tab", "enter").wait().game.outcome == game.outcome


def test_the_chart_of_results_has_axes_and_a_trend(window):
    SCREENS["statistics"](window)
    assert "Misses, game by game line: mean of 5 games · × lost 0 3 6 9 12" in window.wait().text
    assert " 14 12 10 8 6 4 2 " in window.text


def test_a_notice_stays_clear_of_the_title_and_does_not_follow_to_another_screen(window):
    window.press(STACKS).app.toast.show("A notice " * 40)
    assert min(label.area.y for label in window.labels() if "notice" in label.text) > 500
    assert "notice" not in window.press("esc").text


def test_a_save_of_a_newer_format_does_not_bar_its_mode(window):
    window.press(STACKS, "left", "esc", "m").app.store.flush()
    sql("""UPDATE openings SET json = replace(json, '"format": 2', '"format": 9')""")
    assert (window.press(STACKS).history.moves, "update the game" in window.text) == ([], True)


def test_flags_that_fit_reach_whichever_mode_is_chosen(tmp_path):
    with driving(tmp_path, command="battleship", level="easy", seed="abc") as window:
        game = window.press("esc", SONAR).game
        assert (game.seed, game.setup.level) == ("abc", "easy")
    with driving(tmp_path, target="72", name="Ada") as window:
        assert set_up(window, STACKS).press("enter").game.setup.target == 64


def test_the_list_of_games_reaches_past_its_first_page(tmp_path):
    fill_with_finished_games(tmp_path / "data", 130)
    with driving(tmp_path) as window:
        window.press("s").wait().press("tab", *["pagedown"] * 40).wait()
        assert window.press("enter").wait().game.seed == "0"


def test_pointing_at_a_puzzle_describes_it_in_the_same_frame(window):
    picker = ladder(window).wait().scene.picker
    assert window.hover(picker.places[16]).picture_is_fresh()


def test_the_menu_stays_with_a_puzzle_that_was_lost(window):
    window.start("stacks-2")
    window.play(["SL", "SL", "SR", "SR", "SL"]).press("up").wait(3)
    assert window.game.status == "lost"
    assert "Puzzle 2 of 84" in window.press("esc", "esc").wait().text
    assert window.press(STACKS).frame.session.record.puzzle == 2

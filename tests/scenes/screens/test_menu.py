"""The menu, More games, codes and flags: the ways into a game."""

from datetime import date, timedelta

import pytest

from game.catalog import mode_at, ranked_modes
from game.progress import overview
from game.ranks import TOP_RANK
from scenes.screens.emblems import vessel_of
from sprites.render.marks import Vector
from tests.support import screens
from tests.support.databases import sql
from tests.support.driver import driving
from tests.support.games import par_moves
from tests.support.screens import SONAR, STACKS, a_voyage
from tests.support.screens_of_the_harbour import play_the_day


@pytest.fixture(autouse=True)
def day(monkeypatch):
    today = [date(2026, 12, 25)]
    monkeypatch.setattr("game.clock.today", lambda: today[0])
    return today


def win(window):
    return window.play(par_moves(window.game)).wait()


def test_the_menu_has_eight_buttons_in_order_of_importance(window):
    assert [button.label for button in window.scene.widgets] == [
        "Today · No. 359", "Stacks", "Charts", "Classic 256", "Classic Battleship", "More games",
        "Progress", "Options",
    ]  # fmt: skip


def test_a_first_launch_goes_straight_to_puzzle_1_and_later_ones_to_the_map(window):
    assert window.press("enter").frame.session.record.puzzle == 1
    assert win(window).home().button("Stacks").detail.startswith("Puzzle 2 · Rank ")
    assert window.click("Stacks").screen == "map"
    assert window.home().click("Charts").frame.session.record.puzzle == 1


def test_today_is_one_press_from_the_next_unsolved_puzzle_and_then_from_the_card(window):
    for spec in ranked_modes():
        session = window.home().press("d").frame.session
        assert (session.spec, session.activity.day) == (spec, "2026-12-25")
        screens.solve(session)
    assert window.home().press("d").screen == "day"


def test_today_leads_once_anything_has_been_played_and_until_it_is_done(window):
    assert win(window.press(STACKS)).home().scene.focus.label.startswith("Today")
    assert play_the_day(window).press("o", "esc").wait(0).scene.focus.label in ("Stacks", "Charts")


def test_the_menu_shows_the_new_day_after_midnight(window, day, monkeypatch):
    monkeypatch.setattr("game.clock.seconds_to_midnight", lambda: 20)
    assert "No. 359 See your card · 1 day in a row" in play_the_day(window).home().text
    day[0] += timedelta(4)
    assert window.wait(22).scene.focus.label == "Today · No. 363"
    assert window.scene.focus.detail == "Trim and Wide berth"


def test_each_voyage_has_five_ships_and_the_menu_shows_the_one_for_the_rank(window):
    def shown(game):
        bodies = {mark.shape.body for mark in window.picture() if isinstance(mark.shape, Vector)}
        theme = window.app.new_canvas().theme
        ships = {vessel_of(game, rank) for rank in range(1, TOP_RANK + 1)}
        assert len({ship.art(theme) for ship in ships}) == 5
        return [ship for ship in ships if ship.art(theme) in bodies]

    assert [ship.name for ship in shown("256") + shown("battleship")] == ["Skiff", "Dinghy"]
    rank = a_voyage(window).read(overview.standing, mode_at("256/stacks")).rank
    assert shown("256") == [vessel_of("256", rank)] != [vessel_of("256", 1)]


def test_more_games_resumes_a_game_and_says_where_it_stands(window):
    window.press(SONAR, "enter").home().press("m")
    assert window.button("Sonar").detail == "Continue · 1 move"
    assert window.click("Sonar").game.shots == 2
    assert window.back().screen == "more games"


def test_a_wrong_code_says_why_and_can_be_mended(window):
    assert "run from 1 to" in window.press("m", "c").type("charts-499").press("enter").text
    assert "Puzzle 4 " in window.press("backspace", "backspace", "enter").text


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ({"puzzle": "14"}, "Stacks Puzzle 14"),
        ({"puzzle": "3", "mode": "charts"}, "Charts Puzzle 3"),
        ({"daily": True, "mode": "charts"}, "Charts Daily No. 359"),
        ({"code": "day-300"}, "27 October No. 300"),
        ({"code": "day-300", "mode": "charts"}, "Charts Daily No. 300"),
        ({"code": "sonar-easy-6x2-m-a"}, "2 of 2 afloat"),
        ({"command": "battleship", "mode": "charts"}, "Charts Puzzle 1"),
        ({"command": "battleship", "two_players": True}, "Second player"),
        ({"resume": True}, "no unfinished game"),
    ],
)
def test_flags_open_their_game(tmp_path, flags, words):
    with driving(tmp_path, **flags) as window:
        assert words in window.text
        assert not window.app.opening.pending


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ({"command": "256", "mode": "stacks", "target": "128"}, "stacks-128-abc"),
        ({"command": "battleship", "mode": "charts", "level": "normal"}, "charts-normal-abc"),
    ],
)
def test_flags_still_deal_a_free_game(tmp_path, flags, code):
    with driving(tmp_path, seed="abc", **flags) as window:
        assert window.frame.session.activity.code == code


def test_flags_that_fit_reach_whichever_mode_is_chosen(tmp_path):
    with driving(tmp_path, command="battleship", level="easy", seed="abc") as window:
        game = window.press("esc", SONAR).game
        assert (game.seed, game.setup.level) == ("abc", "easy")


def test_a_notice_stays_clear_of_the_title_and_does_not_follow_to_another_screen(window):
    window.press(STACKS).app.toast.show("A notice " * 40)
    assert min(label.area.y for label in window.labels() if "notice" in label.text) > 500
    assert "notice" not in window.press("esc").text


def test_a_save_of_a_newer_format_does_not_bar_its_mode(window):
    window.press(STACKS, "left", "esc", "m").app.store.flush()
    sql("""UPDATE Opening SET fields = replace(fields, '"format": 2', '"format": 9')""")
    assert (window.press(STACKS).history.moves, "update the game" in window.text) == ([], True)

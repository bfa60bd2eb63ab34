from itertools import pairwise
from pathlib import Path

import pygame

from game.twofiftysix import Move, Side, solve
from sprites.widgets import clipboard
from tests.support import screens
from tests.support.driver import driving
from tests.support.games import best_moves, tiles, worst_moves


def test_a_whole_game_by_keyboard(window):
    window.press("1").type("Ada").press("tab", "tab").type("64").press("enter")
    window.play(best_moves(window.scene.game)).wait()
    line = "Ada has won the game, with the highest achieved score of 64"
    assert Path("outcome.txt").read_text() == line + "\n"
    assert line in window.text
    assert str(Path("outcome.txt").absolute()) in window.text.replace(" ", "")
    seed = window.scene.table.game.seed
    window.press("enter")
    assert (window.scene.game.setup.target, window.scene.shown) == (64, 0)
    assert window.scene.game.seed != seed


def test_a_whole_game_by_mouse(window):
    table = window.click("Classic").click("Start").scene
    for move in worst_moves(table.game):
        rack = table.racks[move.side]
        window.click(
            rack.slot(rack.buffer.match(rack.total) if move.is_merge else len(rack.buffer.tiles))
        )
    assert Path("outcome.txt").read_text().startswith("Player has lost")
    assert window.wait().click(window.scene.buttons[-1]).screen == "MenuScene"


def test_a_refused_move_shakes_and_says_why(window):
    table = window.begin(tiles([2, 4, 8]))
    window.press("left").wait().press("a")
    assert (table.shown, table.message.text) == (1, "The left buffer holds no 4 to merge with.")
    assert window.step()
    assert table.message.shake != 0
    window.click(table.racks[Side.LEFT].slot(0))
    assert (table.shown, table.message.text) == (1, "2 does not match the total, 4.")


def test_set_up_shows_the_odds_and_offers_a_fair_target(window):
    assert "A sure win" in window.press("1").wait().text
    assert "About 1 in 74" in window.press("down", "down", "down", "left").wait().text
    window.press("f2", "enter").wait()
    assert window.scene.game.setup.target == 128
    assert "57%" in window.text


def test_the_fair_target_stays_on_offer_while_the_target_is_edited(window):
    window.press("1").wait().press("down", "down").type("64").press("f2", "enter")
    assert window.scene.game.setup.target == 1024


def test_a_wrong_field_says_why_and_takes_the_focus(window):
    window.press("1", "down", "down").type("33").press("up", "enter")
    assert "The target must be above 32 and a multiple of 8." in window.text
    assert window.scene.typing.text == "33"


def test_choices_are_remembered_and_flags_come_first(tmp_path):
    with driving(tmp_path, command="256", seed="s") as window:
        window.type("Zoë").press("down", "right", "enter")
        assert window.scene.game.seed == "s"
        assert window.press("esc", "n", "enter").scene.game.seed != "s"
    with driving(tmp_path, command="256", target="72") as window:
        setup = window.press("enter").scene.game.setup
    assert (setup.player, setup.multiples, setup.target) == ("Zoë", (3, 9, 27), 72)


def test_a_wrong_file_is_shown_and_the_defaults_are_a_choice(window):
    Path("multiples.txt").write_text("2,4,8\n3,9")
    assert window.press("1", "enter").screen == "Setup256Scene"
    assert "multiples.txt: line 2 has two numbers, not three" in window.text
    assert "the bundled default" in window.press("f2").text
    assert window.press("enter").screen == "TableScene"


def test_stacks_hints_a_move_or_offers_the_way_back(window):
    table = screens.stacks(window)
    window.press("h").wait()
    assert window.button(solve(table.game)[0].label).primary
    assert table.session.record.helped
    window.play(list(worst_moves(table.game))[:8]).press("h").wait()
    assert table.message.text.startswith("No win from here.")
    window.press("b")
    assert solve(table.game)
    assert solve(table.session.history.states[table.shown + 1]) is None


def test_the_review_of_stacks_opens_on_the_losing_move_and_retries_from_it(window):
    table = screens.stacks(window)
    window.play(worst_moves(table.game)).wait().press("v").wait()
    assert "This lost the game." in window.text
    window.press("t").play(solve(table.game)).wait()
    assert "You win!" in window.text
    assert "has lost" in Path("outcome.txt").read_text()
    assert [result.won for result in window.app.store.results("256", "stacks")] == [False]


def test_the_review_of_classic_steps_through_the_odds(window):
    table = screens.classic(window, target=128, buffers=1)
    window.play(worst_moves(table.game)).wait().press("v").wait()
    heights = [bar.height for bar in window.scene.analysis.bars]
    assert (len(heights), round(heights[0], 1) > 0, heights[-1]) == (
        table.session.history.position + 1,
        True,
        0,
    )
    stop = window.scene.stop
    assert heights[stop] - heights[stop + 1] == max(a - b for a, b in pairwise(heights))
    assert window.press("home", "right", "right").scene.table.shown == 2
    assert window.press("esc").screen == "EndSheet"


def test_the_daily_puzzle_keeps_a_streak_and_copies_its_result(window):
    window.press("d").wait()
    window.play(solve(window.scene.game)).wait().press("c")
    assert clipboard.paste().startswith(
        f"Split & Sink daily {window.scene.table.game.seed}: Solved in"
    )
    assert "Solved · streak 1" in window.press("esc").text
    assert window.press("d").wait().screen == "EndSheet"


def test_restart_keeps_the_deal_and_can_be_redone(window):
    table = screens.stacks(window)
    start = table.game
    assert "Seed k7m2" in window.press("left", "right", "esc").text
    assert window.press("r").scene.game == start
    assert window.press("r", "ctrl+y", "ctrl+z").scene.shown == 1


def test_an_exported_game_opens_by_dropping_it(window):
    table = screens.classic(window, target=64)
    window.play(best_moves(table.game)).wait().press("e", "esc")
    (exported,) = Path().glob("*.json")
    window.post(pygame.DROPFILE, file="outcome.txt")
    assert "outcome.txt: not a game record" in window.wait(0).text
    window.post(pygame.DROPFILE, file=str(exported))
    assert window.wait().scene.table.game.outcome == table.game.outcome
    assert len(window.app.store.results("256", "classic")) == 1


def test_the_coach_stays_for_a_few_moves_or_until_dismissed(window):
    table = screens.classic(window)
    assert "Got it" in window.text
    assert "Got it" not in window.play(list(best_moves(table.game))[:6]).text
    screens.stacks(window)
    assert "Got it" in window.text
    window.press("g")
    screens.stacks(window)
    assert "Got it" not in window.text


def test_each_move_sounds_and_merges_rise(window, monkeypatch):
    heard = []
    monkeypatch.setattr(window.app.sounds, "play", heard.append)
    window.begin(tiles([27, 9, 9, 27], multiples=(9, 9, 27), target=40))
    window.play([Move(text) for text in ("SL", "SL", "ML", "SL", "ML")])
    assert heard == ["split", "split", "merge-2", "split", "merge-3", "win"]

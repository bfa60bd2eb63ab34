from itertools import pairwise
from pathlib import Path

from game.progress import queries
from game.twofiftysix import Side, solve
from tests.support import screens
from tests.support.driver import driving
from tests.support.games import best_moves, read, tiles, worst_moves
from tests.support.geometry import overlap
from tests.support.screens import CLASSIC_256


def test_a_whole_game_by_keyboard(window):
    window.press(CLASSIC_256).type("Ada").press("tab", "tab").type("64").press("enter")
    window.play(best_moves(window.game)).wait()
    line = "Ada has won the game, with the highest achieved score of 64"
    assert Path("outcome.txt").read_text() == line + "\n"
    assert line in window.text
    assert str(Path("outcome.txt").absolute()) in window.text.replace(" ", "")
    assert window.press("o").button("Try Stacks")
    window.press("esc")
    seed = window.game.seed
    game = window.press("enter").game
    assert (game.setup.player, game.setup.target, game.drawn, game.seed != seed) == (
        "Ada",
        64,
        1,
        True,
    )


def test_a_whole_game_by_mouse(window):
    table = window.click("Classic 256").click("Start").table
    for move in worst_moves(window.game):
        barge = table.barges[move.side]
        slot = barge.buffer.match(barge.total) if move.is_merge else len(barge.buffer.tiles)
        window.click(barge.slot(slot))
    assert window.wait().click("Menu").screen == "menu"
    assert Path("outcome.txt").read_text().startswith("Player has lost")


def test_the_crate_is_dragged_to_a_stack_or_onto_its_twin(window):
    table = window.begin(tiles([2, 2, 2, 8]))
    left = table.barges[Side.LEFT]
    window.drag(table.hook, window.button("Rules").area._replace(x=600))
    assert window.history.moves == []
    for place in (left.slot(4), left.slot(3), left.slot(0)):
        window.drag(table.hook, place)
    assert window.history.moves == ["SL", "SL", "ML"]


def test_one_key_makes_a_whole_chain_link_by_link_and_stops_at_a_choice(window):
    window.begin(tiles([8, 8, 4, 2, 2, 2]))
    window.play(["SL", "SR", "SR", "SR"]).press("up")
    assert (window.history.moves[4:], window.game.total) == (["MR", "MR"], 4)
    assert window.wait().game.total == 8
    assert (window.press("up").message, window.history.position) == (
        "There is a twin on each side; choose one.",
        6,
    )


def test_no_move_is_coloured_as_the_right_one_until_a_hint_is_asked_for(window):
    table = window.begin(tiles([2, 2, 4]))
    assert window.press("left").game.merges()
    assert not any(button.primary for button in table.buttons.values())
    window.press("h").wait()
    assert [move for move, button in table.buttons.items() if button.primary] == ["ML"]


def test_a_refused_move_shakes_and_says_why(window):
    table = window.begin(tiles([2, 4, 8]))
    assert (
        window.press("left").wait().press("a").message
        == "The left buffer holds no 4 to merge with."
    )
    assert window.step()
    assert table.playback.message.shake != 0
    window.click(table.barges[Side.LEFT].slot(0))
    assert (window.history.position, window.message) == (1, "2 does not match the total, 4.")


def test_set_up_shows_the_odds_and_offers_a_fair_target(window):
    assert "a sure win" in window.press(CLASSIC_256).wait().text
    assert "about 1 in 74" in window.press("down", "down", "down", "left").wait().text
    assert window.press("f2", "enter").wait().game.setup.target == 128
    assert "57%" in window.text


def test_the_fair_target_stays_on_offer_while_the_target_is_edited(window):
    window.press(CLASSIC_256).wait().press("down", "down").type("64").press("f2", "enter")
    assert window.game.setup.target == 1024


def test_a_wrong_field_says_why_and_takes_the_focus(window):
    window.press(CLASSIC_256, "down", "down").type("33").press("up", "enter")
    assert "The target must be above 32 and a multiple of 8." in window.text
    assert window.scene.typing.text == "33"


def test_choices_are_remembered_and_flags_come_first(tmp_path):
    with driving(tmp_path, command="256", seed=" s") as window:
        assert window.type("Zoë").press("down", "right", "enter").game.seed == " s"
        assert window.press("esc", "n", "enter").game.seed != " s"
    with driving(tmp_path, command="256", target="72") as window:
        setup = window.press("enter").game.setup
    assert (setup.player, setup.multiples, setup.target) == ("Zoë", (3, 9, 27), 72)


def test_a_seed_that_is_typed_is_trimmed(window):
    def game_with(seed):
        return window.press("tab", "tab", "tab", "tab").type(seed).press("enter").game

    window.press(CLASSIC_256)
    assert game_with(" k7m2 ").seed == "k7m2"
    window.press("esc", "n")
    assert game_with(" ").seed.strip()


def test_a_wrong_file_is_shown_and_the_defaults_are_a_choice(window):
    Path("multiples.txt").write_text("2,4,8\n3,9")
    assert window.press(CLASSIC_256, "enter").screen == "256 set-up"
    assert "multiples.txt: line 2 has two numbers, not three" in window.text
    assert "the bundled default" in window.press("f2").text
    assert window.press("enter").screen == "table"


def test_after_a_loss_the_main_button_tries_the_same_deal_and_counts_no_second_game(window):
    start = screens.stacks(window).playback._session.state
    assert window.play(worst_moves(start)).wait().press("enter").game == start
    assert "Solved!" in window.play(solve(start)).wait().text
    assert "has lost" in Path("outcome.txt").read_text()
    assert [result.won for result in read(window.app.store, queries.results, "256/stacks")] == [
        False
    ]


def test_the_review_of_classic_steps_through_the_odds(window):
    screens.classic(window, target=128, buffers=1)
    review = window.play(worst_moves(window.game)).wait().press("v").wait().scene
    heights = [bar.height for bar in review.analysis.bars]
    assert (len(heights), heights[0] > 0.1, heights[-1]) == (window.history.position + 1, True, 0)
    assert heights[review.stop] - heights[review.stop + 1] == max(
        a - b for a, b in pairwise(heights)
    )
    assert window.press("home", "right", "right").game == window.history.states[2]
    assert window.press("esc").screen == "ending"
    assert window.press("enter").history.moves == []


def test_the_ending_leaves_the_table_in_view(window):
    table = window.start("stacks-1")
    panel = window.play(solve(window.game)).wait().scene.panel(window.app.new_canvas())
    assert "Moves" in [label.text for label in window.labels_in_front()]
    assert not any(overlap(panel, part.area) for part in (table.queue, table.quay))
    assert "Puzzle 2 " in window.press("enter").text


def test_restart_keeps_the_deal_and_can_be_redone(window):
    start = screens.stacks(window).playback._session.state
    assert window.press("left", "right", "esc", "t").game == start
    assert window.press("r", "ctrl+y", "ctrl+z").history.position == 1


def test_an_exported_game_opens_by_dropping_it(window):
    screens.classic(window, target=64)
    outcome = window.play(best_moves(window.game)).wait().press("e").wait().game.outcome
    (exported,) = Path().glob("*.json")
    window.press("esc").post_drop("outcome.txt")
    assert "outcome.txt: not a game record" in window.wait(0.2).text
    window.post_drop(exported)
    assert window.wait().game.outcome == outcome
    assert len(read(window.app.store, queries.results, "256/classic")) == 1


def test_the_code_that_is_copied_resumes_the_same_game(window):
    start = screens.classic(window, "Player", multiples=(9, 3, 27)).playback._session.state
    window.press("left", "esc", "c").wait(0)
    assert window.host.clipboard.paste() == "256-9.3.27-256-2-k7m2"
    window.press("m", "c").click("Paste").click("Play")
    assert (window.history.states[0].seen(), window.history.moves) == (start.seen(), ["SL"])


def test_the_coach_stays_for_a_few_moves_or_until_dismissed(window):
    screens.classic(window)
    assert "Got it" in window.text
    assert "Got it" not in window.play(list(best_moves(window.game))[:6]).text
    screens.stacks(window)
    assert "Got it" in window.text
    window.press("g")
    screens.stacks(window)
    assert "Got it" not in window.text


def test_each_move_sounds_merges_rise_and_stars_land_one_by_one(window):
    window.start("stacks-1")
    heard = window.host.speaker.heard = []
    window.play(["ML", "SL", "SR", "SR", "ML"]).press("up").wait(3)
    assert heard == [
        "refusal",
        *["split"] * 3,
        "merge-0",
        "merge-1",
        "merge-2",
        "horn-0",
        "page",
        "star-0",
        "star-1",
        "star-2",
    ]

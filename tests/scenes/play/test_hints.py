"""The coach's panel, in both games."""

import re

import pytest

from game.ideas import Stage
from game.work import finish
from tests.support.driver import driving
from tests.support.games import worst_moves
from tests.support.geometry import overlap
from tests.support.hints import ask, hint_here, play, stuck, wrong_ship

both_games = pytest.mark.parametrize("code", ["charts-40", "stacks-14"])


def one_slide(hint):
    return hint.idea and len(hint.why) == 1


def stars(window):
    return window.frame.session.tries.stars


def go_wrong(window):
    """At a real choice of Stacks. Returns its hint, and its position."""
    hint = stuck(window, "stacks-46", lambda hint: hint.idea and hint.idea.name == "leave-room")
    choice = window.history.position
    play(window, next(move for move in window.game.legal_moves() if move not in hint.moves))
    return hint, choice


def heard(window):
    return " ".join(node.name for node in window.nodes("status"))


@both_games
def test_each_stage_says_its_cost_first_and_the_last_makes_the_move(window, code):
    hint = stuck(window, code, one_slide)
    before = window.history.position
    assert (window.button("Hint").cost, stars(window)) == ("−1 star", 3)
    assert hint.look.words in ask(window).text
    assert hint.idea.title not in window.text + heard(window)
    assert (window.button("Tell me more").cost, stars(window)) == ("−1 star", 2)
    assert f"{hint.idea.title} {hint.why[0].words}" in ask(window).text
    assert (window.button("Show the move").cost, stars(window)) == ("", 1)
    assert hint.move.words in ask(window).text
    assert window.history.position == before
    window.click("Do it")
    assert (window.history.moves[before:], stars(window)) == (list(hint.moves), 1)


@both_games
def test_a_screen_reader_hears_each_stage_and_the_screen_has_no_coordinate(window, code):
    hint = stuck(window, code, one_slide)
    pictures = set()
    for stage in Stage:
        assert f"{stage} of 3 · {hint.slides(stage)[0].spoken}" in heard(ask(window))
        assert not re.search(r"\d,\d", window.text)
        pictures.add(window.picture())
    assert len(pictures) == 3


@both_games
def test_neither_an_undo_nor_a_reload_charges_a_stage_twice(tmp_path, code):
    with driving(tmp_path) as window:
        hint = stuck(window, code, one_slide)
        play(ask(window), *hint.moves).press("u")
        assert (window.button("Hint").cost, stars(ask(window))) == ("", 2)
    with driving(tmp_path) as window:
        window.start(code)
        assert (window.button("Hint").cost, stars(ask(window))) == ("", 2)
        assert window.button("Tell me more").cost == "−1 star"


def test_a_what_if_goes_link_by_link_and_back(window):
    hint = stuck(window, "charts-48", lambda hint: len(hint.why) > 1)
    ask(window)
    for number, link in enumerate(hint.why, 1):
        assert f"{number}/{len(hint.why)} {link.words}" in ask(window).text
        assert window.table.pointing == link.pointing
    assert window.press("b").table.pointing == hint.why[-2].pointing


def test_the_panel_stays_while_the_step_is_made_by_hand(window):
    hint = stuck(window, "charts-45", lambda hint: len(hint.moves[0].split()) > 3)
    mark, *cells, last = hint.moves[0].split()
    ask(window)
    for cell in cells:
        assert hint.look.words in play(window, f"{mark} {cell}").text
        assert window.table.pointing == hint.look.pointing
    assert play(window, f"{mark} {last}").table.pointing is None
    assert window.button("Hint")


def test_the_lights_outlast_the_panel_but_not_another_move(window):
    hint = stuck(window, "charts-40", one_slide)
    ask(window, 2).click("I see it")
    assert (hint.idea.title in window.text, window.table.pointing) == (False, hint.why[0].pointing)
    assert hint.idea.title in ask(window).text
    assert play(window, wrong_ship(window)).table.pointing is None


def test_a_wrong_mark_comes_first_and_its_way_back_says_that_it_is_a_try(window):
    window.start("charts-40")
    play(window, wrong_ship(window), "suppose", "drop")
    assert "A wrong mark" in ask(window).text
    assert ask(window, 2).button("Do it").cost == "try 2"
    window.click("Do it")
    assert (window.game.ships, window.frame.session.tries.number) == (0, 2)


def test_a_move_that_would_begin_a_try_must_be_made_twice(window):
    window.start("charts-40")
    ship = wrong_ship(window)
    play(window, ship, "suppose", "drop")
    play(window, ship.replace("ship", "clear"))
    assert ("try 2" in window.message, bool(window.game.ships)) == (True, True)
    assert not play(window, ship.replace("ship", "clear")).game.ships


def test_a_dead_end_leads_back_to_the_choice(window):
    hint, choice = go_wrong(window)
    play(window, window.game.legal_moves()[0])
    assert "A dead end" in ask(window).text
    assert window.button("Go back").cost == "try 2"
    window.click("Go back").wait(0)
    assert (window.history.position, stars(window)) == (choice, 2)
    assert hint.look.words in window.text


def test_routine_moves_are_played_by_hand_or_at_a_press_before_the_hint_points(window):
    window.start("stacks-40")
    while len((hint := hint_here(window)).lead_in) < 3:
        play(window, *hint.lead_in or hint.moves)
    before = window.history.position
    assert f"after {len(hint.lead_in)} routine moves" in ask(window).text
    assert f"after {len(hint.lead_in) - 1} routine" in play(window, hint.lead_in[0]).text
    window.press("h", "h").wait(3)
    assert window.history.moves[before:] == list(hint.lead_in)
    assert hint.look.words in window.text


@both_games
@pytest.mark.parametrize("size", [(320, 568), (750, 300), (1280, 720)])
def test_the_panel_covers_nothing_of_the_table(window, code, size):
    stuck(window.resize(*size), code)
    ask(window, 2)
    (panel,) = (node.area for node in window.nodes("status") if "2 of 3" in node.name)
    own = window.scene.panel().buttons
    assert [w for w in window.scene.widgets if w not in own and overlap(w.area, panel)] == []


def test_showing_the_solution_ends_a_hint(window):
    stuck(window, "charts-40")
    ask(window)
    finish(window.frame.session.show_solution())
    window.frame.playback.play_out(0)
    assert ("I see it" in window.text, window.table.pointing) == (False, None)
    assert window.wait(1).frame.playback.shown in (1, 2)


def test_a_refusal_is_seen_while_the_panel_is_up(window):
    stuck(window, "charts-40")
    assert "no trial is open" in play(ask(window), "keep").text.lower()


def test_the_review_of_a_loss_is_a_full_hint_and_opens_on_the_idea_that_was_missed(window):
    hint, lost_at = go_wrong(window)
    play(window, *worst_moves(window.game)).wait(3)
    assert window.frame.session.tries.hint == 0
    window.press("v").wait(0.5)
    assert window.frame.session.tries.hint == Stage.MOVE
    assert window.frame.playback.shown == lost_at
    assert f"went wrong. {hint.idea.title}: {hint.why[0].words}" in window.text


def test_the_review_of_a_solved_chart_opens_on_its_key_idea(window):
    stuck(window, "charts-40", lambda hint: hint.trouble)
    assert "Key idea: What if" in window.wait(3).text
    assert "What if: " in window.press("v").wait(0.5).text
    assert window.table.pointing.ghosts
    assert "Lesson" in window.press("l").scene.title
    assert window.press("esc", "esc").table.pointing is None


@pytest.mark.parametrize("code", ["stacks-2", "charts-d361"])
def test_what_is_routine_is_free_and_the_look_after_it_says_its_cost(window, code):
    window.start(code)
    hint = hint_here(window)
    assert ("Plain sailing" in ask(window).text, stars(window)) == (True, 3)
    assert window.button("Take me there").cost == "−1 star"
    assert (hint.look.words in play(window, *hint.lead_in).text, stars(window)) == (False, 3)
    ask(window.press("t")).click("Take me there").wait(3)
    assert (hint.look.words in window.text, window.frame.session.tries.hint) == (True, Stage.LOOK)


def test_someone_who_marks_no_water_is_never_sold_it(window):
    window.start("charts-d361")
    for cell in window.game.chart.grid.cells_in(window.game.fleet)[:5]:
        hint = hint_here(window)
        assert hint.idea.name not in ("drain-the-ring", "full-line", "clear-the-berth")
        play(window, f"ship {cell}")

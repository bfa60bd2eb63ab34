"""Each idea's lesson, its one offer, and the ideas in Progress."""

import pytest

from game.catalog import mode_at
from game.progress import overview, queries
from game.work import finish
from scenes.screens.ideas import read_ideas, summary
from tests.support.driver import driving
from tests.support.hints import ask, stuck

STACKS, CHARTS = mode_at("256/stacks"), mode_at("battleship/charts")
both_games = pytest.mark.parametrize("spec", [STACKS, CHARTS], ids=lambda spec: spec.name)


def by_hand(window, moves):
    window.scene.playback.move(*moves)
    return window.wait(0)


def one_slide(hint):
    return hint.idea and len(hint.why) == 1


@both_games
def test_every_lesson_can_be_done_on_the_table_and_nothing_of_it_is_kept(window, spec):
    for idea in spec.rules.coach.ideas:
        window.app.router.lesson(spec, idea)
        for exercise, onward in zip(idea.lesson(), [*["Next position"] * 2, "Done"], strict=True):
            assert exercise.task in window.wait(0).text
            assert f"✓ {idea.title} {idea.sentence}" in by_hand(window, exercise.moves).text
            window.click(onward)
        assert window.screen == "menu"
    assert (window.read(queries.latest, spec), window.read(overview.ideas, spec)) == (None, {})


def test_a_wrong_step_in_a_lesson_is_tried_again(window):
    idea = STACKS.rules.coach.ideas[0]
    first = idea.lesson()[0]
    window.app.router.lesson(STACKS, idea)
    wrong = next(move for move in first.start.legal_moves() if move != first.moves[0])
    assert "That is not the step" in by_hand(window.wait(0), [wrong]).text
    assert first.task in window.press("enter").wait(0).text
    assert by_hand(window, first.moves).button("Next position")


@pytest.mark.parametrize("code", ["charts-40", "stacks-14"])
def test_a_lesson_is_offered_once_and_the_puzzle_waits(tmp_path, code):
    with driving(tmp_path) as window:
        hint = stuck(window, code, one_slide)
        game = ask(window, 4).game
        assert hint.idea.lesson()[0].task in window.click("Take the lesson").wait(0).text
        assert window.press("esc").game == game
        assert "Take the lesson" not in window.text
        window.press("u")
    with driving(tmp_path) as window:
        window.start(code)
        assert (ask(window, 4).game, "Take the lesson" in window.text) == (game, False)


def test_the_ideas_say_which_cost_a_hint_and_deal_a_puzzle_that_needs_one(window):
    idea = stuck(window, "charts-40", one_slide).idea
    ask(window, 2)
    line = summary(window.read(read_ideas))
    assert (line[:5], line.split("met. ")[1]) == ("1 of ", f"To practise: {idea.title}.")
    window.app.router.ideas()
    assert f"{idea.title} 1 puzzle · 1 with hints" in window.wait(0).press("right").text
    card = next(widget for widget in window.scene.widgets if widget.name == idea.title)
    assert idea.lesson()[0].task in window.click(card.lesson_area).wait(0).text
    window.press("esc").wait(0.5).click(card).wait(0.5)
    history, needed = window.history, []
    assert history.position == 0
    while not history.state.status.over:
        hint = finish(CHARTS.rules.coach.hint(history))
        needed.append(hint.idea)
        history.play(*hint.moves)
    assert idea in needed

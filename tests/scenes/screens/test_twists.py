"""The rules of Stacks' last three ports, as the window shows them."""

import pytest

from game.twofiftysix import messages
from game.twofiftysix.ladder import puzzle
from tests.support.games import losing_moves, par_moves


@pytest.mark.parametrize("size", [(1280, 720), (390, 664), (664, 390)], ids=str)
@pytest.mark.parametrize("number", [50, 62, 74])
def test_a_rule_comes_with_its_sentence_until_it_has_been_met(window, number, size):
    (sentence,) = messages.twists(puzzle(number).setup).values()
    window.resize(*size).start(f"stacks-{number}")
    assert sentence in window.spoken
    assert "solved" in window.play(par_moves(window.game)).wait(2).text
    window.start(f"stacks-{number + 1}")
    assert sentence.split(":")[1] not in window.spoken


@pytest.mark.parametrize("number", [55, 67, 79])
def test_a_lost_puzzle_with_a_new_rule_can_be_reviewed_and_mended(window, number):
    window.start(f"stacks-{number}")
    window.play(losing_moves(window.game)).wait(2).press("v").wait().press("t").wait()
    assert "solved" in window.play(par_moves(window.game)).wait(2).text

"""A daily's card goes from one phone to another, by its link alone."""

import re

from game.progress import days
from tests.support.visitor import stacks_solution

_SHEET = "navigator.share = async (what) => { window.shared = what.text }"


def shared_after(visitor, moves):
    visitor.activate(*moves).sees("button", "Share").unhurried()
    visitor.page.wait_for_timeout(1000)  # a fresh ending ignores presses
    visitor.tap("Share").page.wait_for_function("window.shared")
    return visitor.page.evaluate("shared")


def test_a_try_outlives_a_reload_and_a_friend_sees_both_results(new_visitor):
    code = f"stacks-d{days.number_of(days.today())}"
    moves, (first, friend) = stacks_solution(code), (new_visitor(), new_visitor())
    for visitor in (first, friend):
        visitor.page.add_init_script(_SHEET)
    first.open(code).activate(*moves[:3], "Restart").saved()
    card = shared_after(first.reload(), moves)
    assert "\nStacks ★★\n🟦💥\n🟦🟦🟦🟦🚢\n" in card
    friend.open(card.rpartition("#")[2])
    friend.find("button", re.compile("^Stacks")).first.tap()
    friend.sees("dialog", "New to Stacks?").choose("Play").hears("to beat: Stacks ★★").unhurried()
    assert "\nStacks ★★★\n" in shared_after(friend, moves)
    assert "1 try to their 2" in friend.reading()

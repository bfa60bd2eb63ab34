"""The coach in the page, by a finger and by a screen reader."""

import pytest


@pytest.mark.parametrize(
    ("code", "hand", "opening"),
    [
        ("charts-40", "tap", ["Hint", "Take me there"]),
        ("stacks-24", "activate", ["Hint", "Take me there"]),
    ],
)
def test_a_hint_is_heard_stage_by_stage_and_leads_to_its_lesson(phone, code, hand, opening):
    def press(*names):
        for name in names:
            getattr(phone.sees("button", name).unhurried(), hand)(name)
        return phone

    phone.open(code)
    press(*opening).hears("1 of 3")
    press("Tell me more").hears("2 of 3")
    press("Show the move").hears("3 of 3")
    press("Do it", "Take the lesson").sees("heading", "Lesson").hears("1 of 3")
    assert phone.violations() == []

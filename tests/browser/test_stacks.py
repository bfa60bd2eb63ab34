"""The barges as controls, in a real page."""

from tests.support.nights import TO_DAWN
from tests.support.visitor import MOVE_NAMES


def test_a_night_is_played_by_touch_by_swipe_and_by_a_reader_and_survives_a_reload(phone):
    x, y = phone.open("night-k7m2").middle("Park right")
    first, *others = TO_DAWN[:16]
    assert first == "SL"
    phone.touch(1, (x, y)).slide({1: (x - 120, y)}).lift(1).sees("group", "Left barge, 1 of 5")
    phone.tap(*(MOVE_NAMES[move] for move in others[:7]))
    phone.unhurried().activate(*(MOVE_NAMES[move] for move in others[7:]))
    assert "The 2s stop in 13 crates" in phone.saved().reload().sees("group", "Barges").reading()

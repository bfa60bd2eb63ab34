"""On every screen: few buttons, one meaning for a key, and controls and text fit for a phone."""

import pytest

from sprites.widgets.controls import Button
from tests.support.driver import listed_misses
from tests.support.legibility import too_small
from tests.support.screens import SCREENS

PHONES = ((320, 568), (390, 664), (568, 320))


@pytest.mark.parametrize("screen", SCREENS)
def test_no_two_buttons_share_a_key_and_an_ending_has_one_main_and_three_more(window, screen):
    SCREENS[screen](window)
    for size in ((1280, 720), PHONES[0]):
        buttons = [w for w in window.resize(*size).wait().scene.widgets if isinstance(w, Button)]
        buttons = [button for button in buttons if button not in listed_misses(window)]
        keys = [button.key for button in buttons]
        assert len(keys) == len(set(keys))
        if window.screen == "ending":
            assert [button.primary for button in buttons] in (
                [True] + [False] * n for n in range(4)
            )
            card = window.scene.ending  # those behind More keep their keys
            keys = [button.key for button in {*buttons, *card.others}]
            assert len(keys) == len(set(keys))


@pytest.mark.parametrize("screen", SCREENS)
def test_on_a_phone_controls_suit_a_finger_and_text_can_be_read(desktop, screen):
    SCREENS[screen](desktop)
    desktop.host.window.native.minimum_size = (1, 1)
    faults = {size: too_small(desktop.resize(*size).wait(0.7)) for size in PHONES}
    assert faults == {size: [] for size in PHONES}

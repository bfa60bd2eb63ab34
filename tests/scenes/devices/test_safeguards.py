"""What a page says of the copy that it begins unasked."""

import pytest

from config.membership import membership_in
from tests.support.driver import driving
from tests.support.games import best_moves
from tests.support.host import SmallHost
from tests.support.screens_of_devices import SCREENS


@pytest.mark.parametrize("way", ["m", "d"], ids=["menu", "day"])
def test_it_is_told_once_and_never_over_a_game(tmp_path, monkeypatch, way):
    monkeypatch.setattr(SmallHost, "can_serve", False)
    with driving(tmp_path) as window:
        SCREENS["devices-alone"](window)  # which puts a server behind the page
        window.home().start("stacks-d5")
        window.play(best_moves(window.game)).wait(4)
        assert membership_in(window.app.options).on
        assert "keeps a copy" not in window.text
        (window.home() if way == "m" else window.press("esc")).wait(1)
        assert "now keeps a copy" in window.text
        window.wait(15).start("stacks-1")
        assert "keeps a copy" not in window.home().wait(1).text

"""The window's screens, with the desktop's real network over loopback."""

import pytest

from config.membership import membership_in
from game.work import finish
from tests.scenes.online.test_real_sockets import sees, wire
from tests.support.copies import ask, progress_in
from tests.support.driver import driving
from tests.support.games import perfect_moves
from tests.support.server import Reachable
from tests.support.xserver import eventually


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("<head></head>")
    return tmp_path / "site"


def devices(window):
    window.app.router.options()
    return window.redraw().wait(0.5).click("Devices").wait(0.5)


def until(window, condition):
    """Its clock runs ten times as fast as the real one."""
    return eventually(lambda: window.wait(0.2) and condition())


def test_a_desktop_uses_no_network_until_the_player_agrees(window, device):
    link = f"{device('phone').address}#device-{device('phone').invite()}"
    window.host.network = lambda: pytest.fail("it asked for the network")
    window.start("stacks-20")
    window.play(map(str, perfect_moves(window.game)[:1])).back().wait(20)
    assert "on this device alone" in devices(window).text
    window.click("Enter a link").wait(0.5).type(f"see {link}.").press("enter").wait(20)
    assert "Join the two" in window.text


def test_once_joined_moves_go_and_news_comes_with_no_press(window, device):
    phone = device("phone").win("stacks-1").sync()
    with wire(window):
        window.app.router.open_code(f"{phone.address}#device-{phone.invite()}")
        sees(sees(window, "Join the two").press("enter", "enter"), "Joined.")
        window.start("stacks-20")
        window.play(map(str, perfect_moves(window.game)[:1]))
        until(window, lambda: any('"playing"' in line for line in phone.sync().progress))
        phone.win("charts-1").sync()
        until(window, lambda: progress_in(window.app.store) == phone.sync().progress)


def test_a_spent_link_is_refused_in_words(window, device):
    phone = device("phone")
    code = phone.invite()
    finish(device("tablet").copy.join(phone.address, code))
    with wire(window):
        window.app.router.open_code(f"{phone.address}#device-{code}")
        sees(sees(window, "Join the two").press("enter"), "has been used already")


def test_a_desktop_is_the_server_for_a_phone_now_and_at_its_next_start(tmp_path, device, site):
    home = Reachable()
    with driving(tmp_path) as window, wire(window, port=0, site=site):
        sees(devices(window).click("Continue on my phone"), "Scan to join").press("c")
        home.address, code = window.host.clipboard.text.split("#device-")
        phone = device("phone", home).win("stacks-1")
        finish(phone.copy.join(home.address, code))
        until(window, lambda: "Device added" in window.text)
        until(window, lambda: not membership_in(window.app.options).on_trial)
    with driving(tmp_path) as window, wire(window, site=site) as network:
        until(window, lambda: network.hosting)
        until(window, lambda: progress_in(window.app.store) == phone.sync().progress)


def test_a_desktop_that_no_phone_joined_does_not_listen_at_its_next_start(tmp_path, site):
    with driving(tmp_path) as window, wire(window, port=0, site=site):
        sees(devices(window).click("Continue on my phone"), "Scan to join")
    with driving(tmp_path) as window:
        window.host.network = lambda: pytest.fail("it asked for the network")
        assert "sends nothing" in devices(window).wait(20).text


def test_it_can_be_turned_off_and_on_and_deleted(window, server):
    window.app.options.remember("online.server", server.address)
    with wire(window):
        sees(devices(window).click("Add a device"), "Scan to join").press("c", "esc")
        key = ask(server, "claim", code=window.host.clipboard.text[-20:])["key"]
        sees(window, f"is kept at 127.0.0.1:{server.port}").wait(0.5).click("Turn off")
        window.app.options.player = "Ada"
        assert "sends nothing" in window.wait(30).text
        assert ask(server, "exchange", key=key)["lines"] == []
        window.click("Turn on")
        until(window, lambda: ask(server, "exchange", key=key)["lines"])
        window.click("Delete the copy").wait(0.5).click("Delete for good")
        sees(window, "on this device alone")
        assert ask(server, "exchange", key=key)["cause"] == "deleted"

"""The screens about the copy on a server."""

import json

from config.membership import Membership, keep_membership
from scenes.devices.offer import OfferScene
from tests.support.games import resume
from tests.support.rooms import Switchboard
from tests.support.screens import SCREENS

_SERVER, _CODE = "https://example.org/", "3fa9c07d51e8b2640d9e"
_ANSWER = {
    "code": _CODE,
    "note": "",
    "spent": False,
    "birth": "b" * 32,
    "cursor": 0,
    "more": False,
    "shared": False,
}


def _willing(url, text):
    yield
    return 200, json.dumps({"type": json.loads(text.partition("\n")[0])["type"], **_ANSWER})


def _devices(driver, *keys, server=None, on=True, post=_willing):
    network = Switchboard(driver, addresses=("192.168.1.20", "10.0.0.7"))
    network.copies, network.post = "anyone", post or network.post
    if not driver.host.can_serve:
        network.home = _SERVER
    if server is not None:
        keep_membership(driver.app.options, Membership(server, "a" * 32, on))
    driver.app.router.devices()
    driver.wait(1)
    for key in keys:
        driver.press(key).wait(1)


def _joining(driver):
    _devices(driver, server="http://192.168.1.20:8256/", on=False)
    driver.app.router.open_code(f"{_SERVER}#device-{_CODE}")
    driver.wait(1)


SCREENS |= {
    "devices-alone": _devices,
    "devices-kept": lambda driver: _devices(driver, server=_SERVER),
    "devices-own-server": lambda driver: _devices(driver, server=""),
    "devices-off": lambda driver: _devices(driver, server=_SERVER, on=False),
    "devices-unreachable": lambda driver: _devices(driver, server=_SERVER, post=None),
    "devices-link": lambda driver: _devices(driver, "a", server=_SERVER),
    "devices-phone": lambda driver: _devices(driver, "a"),
    "devices-joining": _joining,
    "devices-deleting": lambda driver: _devices(driver, "d", server=_SERVER),
    "devices-offer": lambda driver: driver.app.scenes.push(OfferScene(driver.app)),
}


def _elsewhere(driver):
    driver.start("stacks-3")
    driver.press("left")
    resume(driver.app.store).play("SR")
    driver.app.on_news()
    return driver.wait()


SCREENS["elsewhere"] = _elsewhere

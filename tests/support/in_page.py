"""The driver of the browser host. It runs in the page, and raises the page's own events there."""

import asyncio
import json
from pathlib import Path
from types import SimpleNamespace

import js
from pyodide.code import run_js

from config.flags import Flags
from game.progress import ledger
from game.work import finish
from scenes.framework.loop import FRAME_SECONDS
from scenes.hosts.browser import program
from scenes.screens.menu import MenuScene
from tests.support.driver import Driver
from tests.support.screens import SCREENS

_KEYS = {
    "enter": "Enter", "esc": "Escape", "space": " ", "tab": "Tab", "backspace": "Backspace",
    "delete": "Delete", "left": "ArrowLeft", "right": "ArrowRight", "up": "ArrowUp",
    "down": "ArrowDown", "home": "Home", "end": "End", "pageup": "PageUp", "pagedown": "PageDown",
}  # fmt: skip
_EDGE_TOLERANCE = 96
"""Where a clip cuts a curve, its soft edge may be shaded a little differently."""

_raise = run_js(
    """(target, kind, name, details) => target.dispatchEvent(
        new window[kind](name, { bubbles: true, cancelable: true, ...JSON.parse(details) }))"""
)
_pixels = run_js(
    "(canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data"
)
_greatest_difference = run_js(
    "(a, b) => a.reduce((most, value, at) => Math.max(most, Math.abs(value - b[at])), 0)"
)
_stage_module = run_js(
    """() => import(new URL("stage.js", new URL(
        JSON.parse(document.getElementById('site').textContent).script, location.href)))"""
)


async def page_driver(tab):
    return PageDriver(tab, await _stage_module())


async def show_screen(tab, name):
    """As a new player would reach it."""
    driver = await page_driver(tab)
    tab.app.scenes.go_home()
    driver.redraw()
    while not tab.store.all_kept:
        await asyncio.sleep(0.01)
    finish(tab.store.transact(_forget_everything))
    tab.store.on_erased()
    finish(tab.app.options.read_again())
    tab.app.flags = Flags(data_dir=tab.store.folder, out_dir=Path("/outbox"))
    tab.app.scenes.become([MenuScene(tab.app)])
    SCREENS[name](driver.redraw().wait(0.5))
    driver.wait(2)


def _forget_everything(db):
    for table in ledger.TABLES - {"ledger"}:
        db.execute(f"DELETE FROM {table}")


class PageDriver(Driver):
    def __init__(self, tab, stage):
        self.app, self.host, self.loop = tab.app, tab.host, tab.loop
        self.now = self.app.now
        self._tab, self._stage = tab, stage
        self._last_canvas = self.loop.canvas
        self._presses = 0
        program.time = SimpleNamespace(perf_counter=lambda: self.now)
        # A route never gives the browser a turn, so a room would wait for its ticket for ever.
        tab.store.settled = lambda: iter(())

    def step(self, seconds=FRAME_SECONDS):
        self.now += seconds
        self._tab.turn("[]")
        while self.patient and self.app.holding_input:
            self.app.opening.finish()
            self.post_shown()
        last, self._last_canvas = self._last_canvas, self.loop.canvas
        return last is not self.loop.canvas

    def post_key(self, chord):
        *modifiers, name = chord.split("+")
        key = _KEYS.get(name, name.upper() if len(name) > 1 else name)
        held = {"shiftKey": "shift" in modifiers, "ctrlKey": "ctrl" in modifiers}
        self._post(js.document.activeElement, "KeyboardEvent", "keydown", key=key, **held)

    def post_text(self, text, composing=False):
        field = js.document.activeElement
        if field.localName == "input":
            field.setRangeText(text, field.selectionStart, field.selectionEnd, "end")
            self._post(field, "InputEvent", "input", isComposing=composing)

    def post_composition(self, text):
        self.post_text(text, composing=bool(text))

    def post_press(self, at, secondary=False):
        self._presses += 1
        self._point("pointerdown", at, button=2 * secondary)

    def post_release(self, at, secondary=False):
        self._point("pointerup", at, button=2 * secondary)

    def post_hover(self, at):
        self._point("pointermove", at)

    def post_wheel(self, across, down):
        self._post(self._stage.stage, "WheelEvent", "wheel", deltaX=100 * across, deltaY=100 * down)

    def post_drop(self, path):
        self._tab.turn(json.dumps([["dropped", str(path)]]))

    def post_shown(self, in_sight=True):
        self._tab.turn(json.dumps([["shown", in_sight]]))

    def resize(self, width, height):
        points = (side / self.host.density for side in (width, height))
        self._stage.stage.style.cssText = "width:{}px;height:{}px".format(*points)
        self._tab.turn(json.dumps([["size", *self._stage.fit()]]))
        return self

    def picture_is_fresh(self):
        """Whether painting only what changed has left what painting everything does."""
        shown = _pixels(self._stage.canvas)
        self.host.resize(self.host.size, self.host.density)
        self.host.paint(self.loop.canvas.slid(self.scene.slide))
        return _greatest_difference(shown, _pixels(self._stage.canvas)) <= _EDGE_TOLERANCE

    def _point(self, name, at, **details):
        x, y = (n / self.host.density for n in at)
        pointer = {"pointerType": ("mouse", "touch")[self._presses % 2], "isPrimary": True}
        self._post(
            self._stage.stage, "PointerEvent", name, clientX=x, clientY=y, **pointer, **details
        )

    def _post(self, target, kind, name, **details):
        _raise(target, kind, name, json.dumps(details))

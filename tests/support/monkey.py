"""Seeded random input. The long run: python -m tests.support.monkey [EVENTS] [SEED]"""

import gc
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game import RNG
from game.catalog import MODES
from scenes.framework.screen import Screen
from scenes.modes import screens_of
from scenes.play.table import Table
from sprites.widgets.controls import Button
from tests.support.games import duel
from tests.support.measuring import held_megabytes
from tests.support.rooms import LINK, Switchboard
from tests.support.screens import BENS_FLEET, SCREENS, SONAR_ROOM, invite, sea_map
from tests.support.screens_of_the_harbour import miss

_KEYS = [
    *"abcdefghhhhmnoprstuvw0123456789,", *["enter", "left", "right"] * 7, "up", "down", "space",
    "esc",    "tab", "shift+tab", "shift+left", "backspace", "delete", "home", "end", "pageup",
    "pagedown",
    "f1", "f2", "f3", "f4", "f5", "f11", "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+x", "ctrl+z", "ctrl+y",
]  # fmt: skip
_TEXTS = [
    "Ada",
    "charts-1",
    "{0}",
    "1,1",
    "2",
    "50",
    "64",
    "é",
    "李小龍",
    "😀",
    "\0",
    "\u200b",
    "\u200d",
    "\n",
    "שלום",
    "9" * 5000,
]
_SIZES = [(1, 1), (1280, 60), (800, 560), (1280, 720), (1700, 560), (801, 1101)]


def _kinds_of(base):
    """The game's own classes that derive from `base` and that no other derives from."""
    kinds = [kind for kind in base.__subclasses__() if kind.__module__.startswith("scenes.")]
    return {leaf for kind in kinds for leaf in _kinds_of(kind) or {kind}}


class Monkey:
    def __init__(self, driver, seed):
        self.driver = driver
        driver.patient = False
        for spec in MODES:
            screens_of(spec)
        self.rng = RNG(seed)
        self.unvisited = _kinds_of(Screen) | _kinds_of(Table)
        self._actions = [
            *[self._key] * 48, *[self._click] * 30, *[self._hover] * 10, *[self._text] * 4,
            *[self._wheel] * 3, self._compose, self._copy, self._drop, self._half_click,
            self._resize, self._wander,
        ]  # fmt: skip

    def send(self, events):
        driver, rng = self.driver, self.rng
        for number in range(events):
            rng.pick(self._actions)()
            if rng.between(0, 2) == 0:  # otherwise it shares a frame with the next event
                sliding = driver.scene.slide  # which moves an older picture, clock and all
                # Only the longest of these outlasts the guard of an ending.
                drew = driver.step(rng.pick([0.001, 0.016, 0.2, 0.5, 0.8]))
                if drew and number % 4 == 0 and not (sliding or driver.scene.motion.running):
                    assert driver.picture_is_fresh()
                for _ in range(rng.pick([0, 5, 200])):
                    driver.loop.work(0)
                self.note_visit(driver)

    def note_visit(self, driver):
        """Says whether it is the first to this kind of scene or table."""
        table = getattr(driver.scene, "table", None)
        new = self.unvisited & set(map(type, (driver.scene, table, getattr(table, "puzzle", None))))
        self.unvisited -= new
        return bool(new)

    def _point(self):
        widgets, rng = self.driver.scene.widgets, self.rng
        canvas = self.driver.app.new_canvas()
        area = rng.pick([*(widget.area for widget in widgets), canvas.area])
        x, y = (
            edge + side * rng.between(0, 100) / 100
            for edge, side in zip(area[:2], area[2:], strict=True)
        )
        return round(x * canvas.scale), round(y * canvas.scale)

    def _key(self):
        buttons = [w.key for w in self.driver.scene.widgets if isinstance(w, Button) and w.key]
        self.driver.post_key(self.rng.pick(_KEYS + buttons * 3))

    def _click(self):
        at, secondary = self._point(), self.rng.between(0, 6) == 0
        self.driver.post_press(at, secondary)
        self.driver.post_release(at, secondary)

    def _half_click(self):
        self.rng.pick([self.driver.post_press, self.driver.post_release])(self._point())

    def _hover(self):
        self.driver.post_hover(self._point())

    def _wheel(self):
        self.driver.post_wheel(self.rng.between(-2, 2), self.rng.between(-9, 9))

    def _text(self):
        self.driver.post_text(self.rng.pick(_TEXTS))

    def _compose(self):
        self.driver.post_composition(self.rng.pick(["", "", "ni", "\0"]))

    def _copy(self):
        self.driver.host.clipboard.copy(self.rng.pick(_TEXTS).replace("\0", ""))

    def _drop(self):
        folder = Path(self.driver.app.flags.out_dir)
        if self.rng.between(0, 9) == 0:
            self.driver.post_drop(next(folder.glob("*.json"), folder))

    def _wander(self):
        """Off to somewhere else, so that no one screen takes up the whole run."""
        router, way = self.driver.app.router, self.rng.between(0, 13)
        if way == 0:  # few walks get through two players' placing, or far up a ladder
            router.begin(duel([(0, 0, 1)], [(1, 1, 1)], size=2))
        elif way == 1:
            router.open_code(f"stacks-{self.rng.between(49, 84)}")
        elif way == 2:
            self._look_around()
        elif way == 3:
            self._meet_friends()
        elif way == 4:
            self._host_a_race()
        elif self.rng.between(0, 2) == 0:
            self.driver.app.scenes.go_home()
            self.driver.post_key(self.rng.pick("1234mdcso"))

    def _look_around(self):
        """The screens that lie several presses deep."""
        driver, ways = self.driver, self.rng.pick(["m1", "m2", "m3", "mf", "sg", "si", "sdp", ""])
        driver.app.scenes.go_home()
        if self.rng.between(0, 9) == 0:
            SCREENS["devices-offer"](driver)
            self.unvisited.discard(type(driver.wait(0).scene))
            return
        if not ways:
            sea_map(miss(driver, 1))
        for key in ways or self.rng.pick("1u"):
            self.unvisited.discard(type(driver.wait(0).scene))
            driver.press(key)

    def _meet_friends(self):
        driver, board = self.driver, Switchboard(self.driver)
        racing = self.rng.between(0, 1)
        ben = board.friend("Ben", {"mode": "squall"} if racing else SONAR_ROOM)
        driver.step(1)
        driver.app.router.open_code(LINK)
        driver.wait(0.5)
        self.unvisited.discard(type(driver.scene))
        driver.press("enter").wait(0.5)
        if racing:
            ben.act("start")
            driver.wait(3.1)
            board.tick()
        else:
            ben.act("place", ships=BENS_FLEET)
            driver.wait(0.5).press("enter").wait(0.5)
            ben.move("3,3")

    def _host_a_race(self):
        driver = self.driver
        driver.wait(0.5).app.scenes.go_home()
        invite(driver, race=True).friend()
        driver.wait(0.3).press(self.rng.pick(["f", "enter"]))

    def _resize(self):
        self.driver.resize(*self.rng.pick(_SIZES))


def long_run(events, seed):
    from tests.support.desktop import in_pygame, without_devices

    without_devices()
    with TemporaryDirectory() as folder, in_pygame(folder) as driver:
        driver.host.window.native.minimum_size = (1, 1)  # as with no window manager
        monkey = Monkey(driver, seed)
        for tenth in range(1, 11):
            monkey.send(events // 10)
            # The same screen and size each time, so that the figures can be compared.
            driver.app.scenes.go_home()
            driver.resize(800, 560).resize(1280, 720)
            gc.collect()
            memory = f"{held_megabytes():.1f} MB held, {len(gc.get_objects()):,} objects"
            print(f"{tenth * events // 10:>9,} events: {memory}", flush=True)
        print("Scenes not visited:", monkey.unvisited or "none")


if __name__ == "__main__":
    long_run(
        int(sys.argv[1]) if sys.argv[1:] else 1_000_000, sys.argv[2] if sys.argv[2:] else "long"
    )

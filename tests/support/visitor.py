"""Plays in a page by roles and names, as a finger or a screen reader would."""

import io
import time
import zipfile
from functools import cached_property

from game.twofiftysix import solve
from game.work import finish
from tests.support.games import ROOT, read_code
from tests.support.site import NODE_MODULES

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
MOVE_NAMES = {"SL": "Park left", "SR": "Park right", "ML": "Merge left", "MR": "Merge right"}
CLASSIC_NAMES = MOVE_NAMES | {"SL": "Split left", "SR": "Split right"}
PATIENCE_MS = 30_000
_LEFT_OVER_MS = 600
"""A new screen may ignore a press for this long: an ending does, and the others for less."""
_SCRIPT = "JSON.parse(document.getElementById('site').textContent).script"
_MODULE = f"import({_SCRIPT})"
SNAPSHOT = f"caches.match({_SCRIPT}.replace('main.js', 'snapshot'))"


def dealt(code):
    """By this Python, and not the page's."""
    return finish(read_code(code).deal())


def stacks_solution(code):
    """As the names of buttons."""
    return [MOVE_NAMES[str(move)] for move in solve(dealt(code))]


class Visitor:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.errors, self._fingers = [], {}
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", self.errors.append)
        page.on("console", self._hear)

    def _hear(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def watched(self):
        """From the next visit on, the page has `watched`: see `watch.js`."""
        self.page.add_init_script(path=ROOT / "tests" / "support" / "watch.js")
        return self

    def open(self, code=""):
        self.page.goto(f"{self.address}#{code}" if code else self.address)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def started(self):
        self.page.locator("#loading[hidden], #retry:visible").wait_for(state="attached")
        assert self.page.locator("#loading").is_hidden(), self.errors
        return self

    def find(self, role, name=None):
        return self.page.get_by_role(role, name=name, exact=isinstance(name, str) or None)

    def sees(self, role, name=None):
        self.find(role, name).first.wait_for()
        return self

    def hears(self, words):
        self.find("status").filter(has_text=words).first.wait_for(state="attached")
        return self

    def tap(self, *names, role="button"):
        for name in names:
            self.find(role, name).tap()
        return self

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def middle(self, name, role="button"):
        box = self.find(role, name).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, finger, at):
        """It stays down until it is lifted."""
        self._fingers[finger] = at
        return self._touches("touchStart", self._fingers)

    def slide(self, ends, steps=6):
        """The fingers move together, each to its end."""
        starts = dict(self._fingers)
        for share in (step / steps for step in range(1, steps + 1)):
            for finger, end in ends.items():
                way = zip(starts[finger], end, strict=True)
                self._fingers[finger] = tuple(a + (b - a) * share for a, b in way)
            self._touches("touchMove", self._fingers)
        return self

    def lift(self, *fingers):
        for finger in fingers:
            self._touches("touchEnd", {finger: self._fingers.pop(finger)})
        return self

    def cancel_touches(self):
        self._fingers = {}
        return self._touches("touchCancel", {})

    def _touches(self, kind, fingers):
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        return self

    def choose(self, name, role="button"):
        """On a screen that may only just have opened."""
        return self.sees(role, name).unhurried().tap(name, role=role)

    def unhurried(self):
        """Outwait the time in which a new screen takes a press to be left over from the last."""
        self.page.wait_for_timeout(_LEFT_OVER_MS)
        return self.at_rest()

    def activate(self, *names, role="button"):
        """As a screen reader does: a click with no pointer."""
        for name in names:
            self.find(role, name).dispatch_event("click")
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def reading(self):
        return self.page.locator("main").aria_snapshot()

    def violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.add_script_tag(path=NODE_MODULES / "axe-core" / "axe.min.js")
        found = self.page.evaluate("axe.run().then((results) => results.violations)")
        return [(each["id"], each["nodes"][0]["html"][:200]) for each in found]

    def python(self, source):
        """The value of its last line. The page's `Tab` is `tab`."""
        return self.page.evaluate(
            f"""async (source) => {{
                const {{ python, tab }} = (await {_MODULE}).running;
                python.globals.set("tab", tab);
                const run = source.includes("await ") ? "runPythonAsync" : "runPython";
                const value = await python[run](source);
                return value?.toJs?.({{ dict_converter: Object.fromEntries }}) ?? value;
            }}""",
            source,
        )

    def at_rest(self):
        """Wait until nothing moves or is being worked out."""
        return self._until("not (tab.loop.lively or tab.loop.has_work)")

    def saved(self):
        """Wait until the browser's storage holds all that has been played."""
        return self._until("tab.store.all_kept")

    def _until(self, condition):
        while not self.python(condition):
            self.page.wait_for_timeout(30)
        return self

    def has_snapshot(self):
        return self.page.evaluate(f"{SNAPSHOT}.then(Boolean)")

    def until_snapshot(self):
        """Wait until the page has made one, which it does between games."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.has_snapshot():
            assert time.monotonic() < deadline, "no snapshot was made"
            self.page.wait_for_timeout(200)
        return self

    def load_test_support(self):
        """Makes `tests.support` importable in the page, with the library that the site omits."""
        support = io.BytesIO()
        with zipfile.ZipFile(support, "w") as archive:
            archive.mkdir("tests")
            archive.mkdir("tests/support")
            for path in (ROOT / "tests" / "support").glob("*.py"):
                archive.write(path, path.relative_to(ROOT))
            # The test's own switchboard seats guests. Who they are takes aiohttp to say.
            archive.mkdir("server")
            archive.write(ROOT / "scenes" / "server" / "guest.py", "server/guest.py")
            archive.writestr("server/addresses.py", "Caller = object")
        library = (NODE_MODULES / "pyodide" / "python_stdlib.zip").read_bytes()
        for name, content in {"support": support.getvalue(), "whole": library}.items():
            self.python(
                f"import sys, pathlib; sys.path.append('/{name}.zip')\n"
                f"pathlib.Path('/{name}.zip').write_bytes(bytes.fromhex('{content.hex()}'))"
            )
        self.python("import scenes; scenes.__path__.append('/support.zip')")
        return self

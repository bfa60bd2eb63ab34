"""Plays the game as a person would, on a clock of its own, and reads the screen from its marks."""

import itertools
import time
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

from config import languages
from config.flags import Flags
from game.storage.files import into_folders
from game.storage.store import Store
from game.work import finish
from scenes.framework.host import Dropped, Shown
from scenes.framework.loop import FRAME_SECONDS, Loop
from scenes.start import open_app
from sprites.render.layout import Area
from sprites.render.marks import Shade, Text
from sprites.widgets.controls import Button
from sprites.widgets.inputs import NOWHERE, Back, Composition, Hover, Key, Press, Release, Wheel
from tests.support.games import read_code
from tests.support.host import SmallHost
from tests.support.rooms import Switchboard

# What a player would know each screen by: its buttons, or else its words.
_BUTTONS_OF = {
    "menu": {"More games", "Progress"},
    "table": {"Pause"},
    "placing": {"Random fleet"},
    "cover": {"Place my fleet"},
    "options": {"Licences"},
    "map": {"Sail on"},
    "day": {"Past days", "Share"},
    "more games": {"With a friend", "Enter a code"},
    "progress": {"All games"},
}
_WORDS_OF = {
    "256 set-up": "256 · Classic New game",
    "Battleship set-up": "Battleship · Classic New game",
    "statistics": "All games",
}


@contextmanager
def driving(folder, size=(1280, 720), kind=None, saver=None, **flags):
    """`kind` is the class of driver, which makes the host. `saver` is the store's executor."""
    kind = kind or Driver
    flags = Flags(
        **{"data_dir": Path(folder) / "data", "out_dir": Path(folder)} | {"language": "en"} | flags
    )
    outbox = into_folders(flags.out_folder, flags.data_folder)
    with closing(Store(flags.data_folder, outbox, saver)) as store:
        app = open_app(flags, store, kind.make_host)
        # A game's clock is on screen and sets timers, so it keeps the driver's time too.
        epoch, count = time.time() - app.now, itertools.count()
        clocks = SimpleNamespace(
            perf_counter=lambda: app.now, time_ns=lambda: int((epoch + app.now) * 1e9) + next(count)
        )
        with (
            patch("game.clock.time", clocks),
            closing(kind(app, size)) as driver,
        ):
            yield driver


def listed_misses(driver):
    """Those under a Squall's ending. Like the rows of any list, they have no keys of their own."""
    return driver.table.ending_buttons if driver.screen == "ending" else []


class Label(NamedTuple):
    text: str
    area: Area
    """What its letters cover."""
    color: str
    pixels: int
    mark: int


class Driver:
    make_host = SmallHost
    patient = True

    def __init__(self, app, size):
        self.app, self.host = app, app.host
        self.loop = Loop(app)
        self.now = app.now
        self._events, self._fingers = [], {}
        Switchboard(self)  # so that no press, however random, opens a socket
        if size:
            self.resize(*size)
        self.wait(0.2)

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def screen(self):
        buttons = {widget.label for widget in self.scene.widgets if isinstance(widget, Button)}
        if hasattr(self.scene, "ending"):
            return "ending"
        names = [name for name, labels in _BUTTONS_OF.items() if labels <= buttons]
        names = names or [name for name, words in _WORDS_OF.items() if words in self.text]
        return names[0] if names else None

    @property
    def frame(self):
        """The scene that holds the table, even under a pause or an ending."""
        return next(scene for scene in self.app.scenes.stack if hasattr(scene, "table"))

    @property
    def table(self):
        return self.frame.table

    @property
    def game(self):
        """The position on screen."""
        return self.history.states[self.frame.playback.shown]

    @property
    def history(self):
        return self.frame.session.history

    @property
    def message(self):
        return getattr(self.scene, "playback", self.scene).message.text

    def close(self):
        self.scene.on_leave()
        languages.use("en")

    def read(self, query, *arguments):
        return finish(self.app.store.read(query, *arguments))

    # What a driver of another host does in that host's way. Points are in pixels.

    def take_events(self):
        events, self._events = self._events, []
        return events

    def post_key(self, chord):
        shift, name = chord.startswith("shift+"), chord.removeprefix("shift+")
        text = " " if name == "space" else name if len(name) == 1 else ""
        self._events.append(Key("" if name == "," else name, shift, text=text))

    def post_text(self, text):
        self._events.append(Key("", text=text))

    def post_composition(self, text):
        self._events.append(Composition(text))

    def post_press(self, at, secondary=False):
        self._events.append(Press(at, secondary))

    def post_release(self, at, secondary=False):
        self._events.append(Release(at))

    def post_hover(self, at):
        self._events.append(Hover(at))

    def post_wheel(self, across, down):
        self._events.append(Wheel(across, down))

    def post_drop(self, path):
        self._events.append(Dropped(Path(path)))

    def post_shown(self, in_sight=True):
        self._events.append(Shown(in_sight))

    def resize(self, width, height):
        self.host.size = (width, height)
        return self.redraw()

    def picture(self):
        return tuple(self.host.marks)

    def picture_is_fresh(self):
        """Whether the host shows what drawing everything anew would."""
        return self.host.marks == self._drawn_anew().slid(self.scene.slide)

    # Playing

    def step(self, seconds=FRAME_SECONDS):
        """One turn of the loop, and any more that it takes to open a screen."""
        self.now += seconds
        drew = self.loop.step(self.now, self.take_events())
        while self.patient and self.app.holding_input:
            self.app.opening.finish()
            drew = self.loop.step(self.now, [Shown(self.app.in_sight)])
        return drew

    def redraw(self):
        self.post_shown()
        self.step()
        return self

    def wait(self, seconds=None):
        """Let computations finish and time pass: by default, until an ending takes presses."""
        if seconds is None:
            seconds = 0.9 + getattr(getattr(self.scene, "table", None), "closing_seconds", 0.6)
        end = self.now + seconds
        while True:
            self.loop.work(60)
            self.step(0.1 if seconds else FRAME_SECONDS)
            if self.now > end - 1e-6:  # or the rounding of a large clock would add a step
                return self

    def press(self, *names):
        """Keys; or, from `tests.support.screens`, ways into a game."""
        for name in names:
            if callable(name):
                name(self)
            else:
                self.post_key(name)
            self.step()
        return self

    def type(self, text):
        self.post_text(text)
        self.step()
        return self

    def button(self, label):
        """Or, where it is part of another widget, what a screen reader is told of it."""
        buttons = (w for w in self.scene.widgets if isinstance(w, Button) and w.label == label)
        return next(buttons, None) or next(n for n in self.nodes("button") if n.name == label)

    def pixel(self, target):
        """The middle of a button (by label), a widget or an area. A pixel is itself."""
        if type(target) is tuple:
            return target
        target = self.button(target) if isinstance(target, str) else target
        area, canvas = getattr(target, "area", target), self.app.new_canvas()
        return tuple(round(n * canvas.scale) for n in area.centre)

    def hover(self, target):
        self.post_hover(self.pixel(target))
        self.step()
        return self

    def tap(self, target, pause=0.4):
        at = self.pixel(target)
        self._events += [Press(at, touch=True), Release(at), Hover(NOWHERE)]
        self.step(pause)
        return self

    def touch(self, finger, target):
        """It stays down, while it `slide`s, until it is lifted."""
        self._fingers[finger] = at = self.pixel(target)
        return self._after(Press(at, touch=True, finger=finger))

    def slide(self, finger, target):
        self._fingers[finger] = at = self.pixel(target)
        return self._after(Hover(at, finger))

    def lift(self, finger):
        return self._after(Release(self._fingers.pop(finger), finger), Hover(NOWHERE, finger))

    def back(self):
        """The phone's own."""
        return self._after(Back()).wait(0.2)

    def _after(self, *events):
        self._events += events
        self.step()
        return self

    def click(self, target, secondary=False, pause=0.4):
        at = self.pixel(target)
        self.post_press(at, secondary)
        self.post_release(at, secondary)
        self.step(pause)
        return self

    def drag(self, *targets):
        first, *_, last = points = [self.pixel(target) for target in targets]
        self.post_press(first)
        for point in points[1:]:
            self.post_hover(point)
            self.step()
        self.post_release(last)
        self.step(0.4)
        return self

    def home(self):
        self.app.scenes.go_home()
        return self.wait(0)

    def begin(self, game):
        """Go straight to the table of this game."""
        self.app.router.begin(game)
        self.post_shown()
        self.wait(0.2)
        return self.table

    def start(self, code):
        self.app.router.start(read_code(code))
        self.wait(0.2)
        return self.table

    def play(self, moves):
        """Moves of 256, by their keys."""
        return self.press(*({"SL": "left", "SR": "right", "ML": "a", "MR": "d"}[m] for m in moves))

    def fire(self, *cells):
        for cell in cells:
            self.press(*str(cell), "enter")
        return self

    # Reading the screen

    def _drawn_anew(self):
        canvas = self.app.new_canvas()
        self.app.scenes.draw(canvas)
        self.app.toast.draw(canvas)
        return canvas

    def nodes(self, role=None):
        """What a screen reader is told of the top scene, in order."""

        def walk(node):
            yield node
            for child in node.children:
                yield from walk(child)

        tree = self.scene.describe(self._drawn_anew())
        return [node for node in walk(tree) if role in (None, node.role)]

    @property
    def spoken(self):
        return " ".join(filter(None, (words for n in self.nodes() for words in (n.name, n.value))))

    def labels(self):
        """Every line of text on the top scene and what shows under it."""
        self.canvas = canvas = self._drawn_anew()
        return [
            Label(shape.text, Area(*(n / canvas.scale for n in rect)), shape.color, shape.size, at)
            for at, (shape, rect, _) in enumerate(canvas.marks)
            if isinstance(shape, Text)
        ]

    def labels_in_front(self):
        """Leaving out those under a shade."""
        labels = self.labels()
        shades = [
            n for n, (source, _, _) in enumerate(self.canvas.marks) if isinstance(source, Shade)
        ]
        return [label for label in labels if label.mark > max(shades, default=-1)]

    @property
    def text(self):
        return " ".join(label.text for label in self.labels())

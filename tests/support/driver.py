"""Drives the whole window with posted events and a clock of its own."""

import gc
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import pygame

from config import languages
from config.flags import Flags
from game.starts import read_code
from game.storage.store import Store
from game.work import finish
from scenes.framework.loop import FRAME_SECONDS, Loop
from scenes.start import open_app
from sprites.render import fonts
from sprites.render.canvas import Canvas
from sprites.render.compositor import Compositor
from sprites.render.layout import Area
from sprites.render.scales import Type
from sprites.render.shapes import Shade
from sprites.widgets.controls import Button

_KEY_NAMES = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


@contextmanager
def driving(folder, size=(1280, 720), **flags):
    flags = Flags(
        **{"data_dir": Path(folder) / "data", "out_dir": Path(folder)} | {"language": "en"} | flags
    )
    with closing(Store(flags.data_folder)) as store:
        app = open_app(flags, store)
        # A game's clock is on screen and sets timers, so it keeps the driver's time too.
        with patch("game.sessions.clock.time", SimpleNamespace(perf_counter=lambda: app.now)):
            try:
                yield Driver(app, size)
            finally:
                app.scenes.top.on_leave()
                app.display.close()
                languages.use("en")


class Label(NamedTuple):
    text: str
    area: Area
    """What its letters cover."""
    color: str
    pixels: int
    mark: int


class Driver:
    patient = True

    def __init__(self, app, size):
        self.app = app
        self.loop = Loop(app)
        self.now = app.now
        pygame.event.clear()
        if size:
            self.resize(*size)
        self.wait(0.2)

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def screen(self):
        return type(self.scene).__name__

    @property
    def surface(self):
        return self.app.display.window.get_surface()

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
        return self.frame.play.state

    @property
    def history(self):
        return self.frame.session.history

    @property
    def message(self):
        return getattr(self.scene, "play", self.scene).message.text

    def warm_up(self):
        """As the program does, just after the menu has appeared."""
        finish(self.app.router.warm_up())
        gc.freeze()

    def read(self, query, *arguments):
        return finish(self.app.store.read(query, *arguments))

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def step(self, seconds=FRAME_SECONDS):
        """One turn of the loop, and any more that it takes to open a screen."""
        self.now += seconds
        drew = self.loop.step(self.now)
        while self.patient and self.app.holding_input:
            self.app.scheduler.complete_now("open")
            self.app.scheduler.cancel("slow")
            self.post(pygame.USEREVENT)
            drew = self.loop.step(self.now)
        return drew

    def wait(self, seconds=1.5):
        """Let computations finish and time pass."""
        end = self.now + seconds
        while True:
            self.loop.work(60)
            self.step(0.1 if seconds else FRAME_SECONDS)
            if self.now >= end:
                return self

    def post_key(self, name):
        *modifiers, name = name.split("+") if len(name) > 1 else [name]
        key = pygame.key.key_code(_KEY_NAMES.get(name, name))
        self.post(pygame.KEYDOWN, key=key, mod=sum(_MODIFIERS[m] for m in modifiers))
        if not modifiers and (len(name) == 1 or name == "space"):
            self.post(pygame.TEXTINPUT, text=" " if name == "space" else name)
        self.post(pygame.KEYUP, key=key)

    def press(self, *names):
        for name in names:
            self.post_key(name)
            self.step()
        return self

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()
        return self

    def button(self, label):
        return next(w for w in self.scene.widgets if isinstance(w, Button) and w.label == label)

    def pixel(self, target):
        """The middle of a button (by label), a widget or an area."""
        target = self.button(target) if isinstance(target, str) else target
        area, canvas = getattr(target, "area", target), self.app.display.canvas()
        return tuple(round(n * canvas.points) for n in area.centre)

    def hover(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))
        self.step()
        return self

    def click(self, target, button=pygame.BUTTON_LEFT, pause=0.4):
        at = target if type(target) is tuple else self.pixel(target)
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)
        self.step(pause)
        return self

    def drag(self, *targets, button=pygame.BUTTON_LEFT):
        first, *_, last = points = [self.pixel(target) for target in targets]
        self.post(pygame.MOUSEBUTTONDOWN, pos=first, button=button)
        for point in points[1:]:
            self.post(pygame.MOUSEMOTION, pos=point)
            self.step()
        self.post(pygame.MOUSEBUTTONUP, pos=last, button=button)
        self.step(0.4)
        return self

    def resize(self, width, height):
        self.app.display.window.size = (width, height)
        self.post(pygame.WINDOWSIZECHANGED, x=self.surface.width, y=self.surface.height)
        self.step()
        return self

    def begin(self, game):
        """Go straight to the table of this game."""
        self.app.router.begin(game)
        self.post(pygame.WINDOWEXPOSED)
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

    def _drawn_anew(self):
        canvas = self.app.display.canvas()
        self.app.scenes.draw(canvas)
        self.app.toast.draw(canvas)
        return canvas

    def labels(self):
        """Every line of text on the top scene and what shows under it."""
        found, real = [], Canvas.text

        def spy(canvas, text, area, style=Type.BODY, color=None, *arguments, **options):
            width = real(canvas, text, area, style, color, *arguments, **options)
            if text:
                covers = Area(*(n / canvas.scale for n in canvas.marks[-1][1]))
                size = fonts.fitting_size(
                    text, canvas.pixels(style.size), style.face, canvas.pixels(area.w)
                )
                found.append(
                    Label(text, covers, color or canvas.theme.text, size, len(canvas.marks) - 1)
                )
            return width

        with patch.object(Canvas, "text", spy):
            self.canvas = self._drawn_anew()
        return found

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

    def picture_is_fresh(self):
        """Whether the window shows what listing and painting everything anew would."""
        anew = self.surface.copy()
        Compositor().paint(anew, self._drawn_anew().slid(self.scene.slide))
        return anew.get_buffer().raw == self.surface.get_buffer().raw

    def picture(self):
        return pygame.image.tobytes(self.surface, "RGB")

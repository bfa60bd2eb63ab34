"""What Charts supplies to the window: its rules in pictures, and its set-up."""

from functools import partial

from config.flags import Flags
from game.battleship import Level
from game.battleship.charts.hints import advise
from game.battleship.messages import LEVEL_NAMES
from game.catalog import ModeSpec
from game.checks import choice
from game.language import _, later
from game.sessions.activities import FreePlay
from game.work import Work
from scenes.charts.table import ChartTable
from scenes.framework.app import App
from scenes.framework.scene import Scene
from scenes.play.table import Screens
from scenes.screens.rules import Lesson, Rule, helping_keys
from scenes.screens.setup import SetupScene
from sprites.battleship.cells import sketch
from sprites.widgets.controls import Choice
from sprites.widgets.form import Entry

_LEVEL_LINES = {
    Level.EASY: later("6×6, 4 ships. One clue at a time is enough."),
    Level.NORMAL: later("8×8, 6 ships. Some clues must be read together."),
    Level.HARD: later("9×9, 8 ships. You will have to ask: what if?"),
}


def _lesson() -> Lesson:
    pings = _(
        "A ping gives the steps, across plus down, to the nearest ship. A ship is on its ring, "
        "and none is inside."
    )
    counts = _(
        "A number to the right of a row, or under a column, counts its ships. "
        "The number of ships in all is a clue too."
    )
    goal = _(
        "Exactly one fleet fits, and no guess is needed. Water marks are only notes. "
        "To try an idea at no cost, press Suppose."
    )
    rules = [
        Rule(_("Read the pings"), pings, sketch("~~o~~ ~o.o~ o.2.o ~o.o~ ~~o~~")),
        Rule(_("Mind the counts"), counts, sketch("~~~~_ S..S# ~~~~_")),
        Rule(_("Mark the fleet"), goal, sketch("..S. .... Se.. ...S")),
    ]
    keys = {
        "enter": _("Ship"),
        "w": _("Water"),
        "delete": _("Clear"),
        "f": _("Fill a line"),
        "s k x": _("Suppose, keep, drop"),
    }
    return Lesson(_("Charts"), rules, keys | helping_keys())


class ChartSetup(SetupScene):
    def __init__(self, app: App, spec: ModeSpec, flags: Flags) -> None:
        super().__init__(app, spec, flags, _lesson)
        last = flags.level or app.options.recall("charts.level", Level.EASY, partial(choice, Level))
        self.focus = self._level = Choice(
            {each: _(LEVEL_NAMES[each]) for each in Level}, Level(last)
        )

    def entries(self) -> list[Entry]:
        return [Entry(_("Level"), self._level, _(_LEVEL_LINES[self._level.value]))]

    def start(self, seed: str) -> None:
        self.app.options.remember("charts.level", self._level.value)
        self.app.router.deal(FreePlay(self.spec, self._level.value, seed))


def _set_up(app: App, spec: ModeSpec, flags: Flags) -> Work[Scene]:
    yield None
    return ChartSetup(app, spec, flags)


SCREENS = {"charts": Screens(ChartTable, lambda view: _lesson(), _set_up, advise)}

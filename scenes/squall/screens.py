"""What Squall supplies to the window."""

from game.language import _
from game.rng import new_seed
from game.squall.session import new_squall
from scenes.play.screens import Screens
from scenes.screens.rules import Lesson, Rule
from scenes.squall.choices import SquallChoices
from scenes.squall.gauge import SLIM, draw_gauge
from scenes.squall.table import SquallTable
from scenes.twofiftysix.lessons import draw_deal, stacks_keys
from sprites.battleship.cells import sketch
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.scales import Space


def _draw_time(canvas: Canvas, area: Area) -> None:
    draw_gauge(
        canvas, area.middle(min(280, area.w - Space.GAP), SLIM), 112, (True, True, False, True), 1
    )


def _lesson(view: object) -> Lesson:
    time = _(
        "Stacks and Charts take turns, and get harder. A solve adds 3 seconds. A miss or a skip "
        "costs 10."
    )
    stacks = _("Reach the target, in any number of moves. A move that leaves no win is a miss.")
    charts = _(
        "A ping gives the steps to the nearest ship, and inside its ring is already water. Press "
        "each ship. A wrong one is a miss."
    )
    rules = [
        Rule(_("Three minutes"), time, _draw_time),
        Rule(_("Stacks"), stacks, draw_deal),
        Rule(_("Charts"), charts, sketch("~~o~~ ~o.o~ o.2.o ~o.o~ ~~o~~")),
    ]
    keys = stacks_keys() | {"enter": _("Ship"), "n": _("Skip")}
    return Lesson(_("Squall"), rules, keys)


SCREENS = {
    "squall": Screens(
        SquallTable,
        _lesson,
        usual=lambda app, spec, flags: new_squall(spec, new_seed()),
        choices=SquallChoices,
    )
}

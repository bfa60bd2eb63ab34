"""What Classic 256 and Stacks supply to the window."""

from dataclasses import replace
from functools import partial

from game.catalog import ModeSpec
from game.language import _
from game.rng import new_seed
from game.sessions.activities import FreePlay
from game.twofiftysix.hints import advise
from game.twofiftysix.odds import fair_target, find_chance
from game.twofiftysix.position import SeatView
from game.work import Work
from scenes.framework.app import App
from scenes.play.table import Screens, invitation
from scenes.twofiftysix.lessons import lesson_at
from scenes.twofiftysix.setup import classic_set_up, stacks_set_up
from scenes.twofiftysix.table import DockTable
from sprites.widgets.controls import Button


def _after_classic(app: App, spec: ModeSpec, end: SeatView) -> Work[list[Button]]:
    offers = [invitation(app, "256/stacks")]
    if (yield from find_chance(end.setup)) == 1:
        target, chance = yield from fair_target(end.setup)
        fair = FreePlay(spec, replace(end.setup, target=target), new_seed())
        if chance < 1:
            offers.insert(
                0,
                Button(
                    _("A fair contest"),
                    "f",
                    partial(app.router.deal, fair, end.setup.player),
                    short=_("Fair target"),
                ),
            )
    return offers


_STACKS = Screens(DockTable, lesson_at, stacks_set_up, advise)
SCREENS = {
    "stacks": _STACKS,
    "classic": _STACKS._replace(set_up=classic_set_up, offers=_after_classic),
}

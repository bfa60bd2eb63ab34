"""What Classic 256, Stacks and Night shift supply to the window."""

from dataclasses import replace
from functools import partial

from config.flags import Flags
from game.catalog import ModeSpec
from game.language import _
from game.rng import given_or_new, new_seed
from game.sessions.activities import FreePlay
from game.twofiftysix.hints import advise
from game.twofiftysix.odds import fair_target, find_chance
from game.work import Work
from scenes.framework.app import App
from scenes.play.classic import ClassicChoices
from scenes.play.screens import Screens
from scenes.twofiftysix.classic.table import ClassicTable
from scenes.twofiftysix.lessons import lesson_at
from scenes.twofiftysix.night.choices import NightChoices
from scenes.twofiftysix.night.lesson import lesson as night_lesson
from scenes.twofiftysix.night.table import NightShift
from scenes.twofiftysix.setup import classic_set_up
from scenes.twofiftysix.stacks.table import StacksTable
from sprites.widgets.controls import Button


class _Classic256Choices(ClassicChoices):
    sister = "256/stacks"

    def offers(self) -> Work[list[Button]]:
        """Where a win was certain, also a target that makes a contest of it."""
        offers, setup = (yield from super().offers()), self.session.state.setup
        if (yield from find_chance(setup)) < 1:
            return offers
        target, chance = yield from fair_target(setup)
        fair = FreePlay(self.spec, replace(setup, target=target), new_seed())
        deal = partial(self.app.router.deal, fair, setup.player)
        contest = Button(_("A fair contest"), "f", deal, short=_("Fair target"))
        return [contest, *offers] if chance < 1 else offers


def _new_night(app: App, spec: ModeSpec, flags: Flags) -> FreePlay:
    return FreePlay(spec, spec.rules.dealer.read_setup(""), given_or_new(flags.seed))


SCREENS = {
    "stacks": Screens(StacksTable, lesson_at),
    "classic": Screens(ClassicTable, lesson_at, classic_set_up, advise, choices=_Classic256Choices),
    "night": Screens(NightShift, night_lesson, usual=_new_night, choices=NightChoices),
}

"""How the pause and the ending of each kind of battle differ from the usual ones."""

from dataclasses import replace
from functools import partial

from game.battleship import Setup
from game.battleship.messages import LEVEL_LINES, LEVEL_NAMES
from game.battleship.setup import levels_of
from game.language import _
from game.rng import new_seed
from game.sessions.activities import FreePlay
from game.work import Work
from scenes.battleship import fleets
from scenes.battleship.setup import remember
from scenes.play.choices import Choices
from scenes.play.classic import ClassicChoices
from scenes.play.ending import EndingCard
from sprites.widgets.controls import Button


class SonarChoices(Choices):
    def ending(self) -> Work[EndingCard]:
        """A win leads on to the next level."""
        card = yield from super().ending()
        setup = self.session.state.setup
        levels = levels_of(setup.mode)
        harder = levels[levels.index(setup.level) + 1 :]
        if not (self.ends_well and harder):
            return card
        onward = Button(
            _("Next level: {level}", level=_(LEVEL_NAMES[harder[0]])),
            "",
            partial(self._deal, replace(setup, level=harder[0])),
            detail=_(LEVEL_LINES[setup.mode, harder[0]]),
        )
        review, *rest = card.others
        return card._replace(main=onward, others=[review, card.main, *rest])

    def _deal(self, setup: Setup) -> None:
        remember(self.app, self.spec, setup)
        self.app.router.deal(FreePlay(self.spec, setup, new_seed()))


class ClassicBattleChoices(ClassicChoices):
    sister = "battleship/sonar"

    def play_again(self) -> None:
        fleets.play_again(self.app, self.spec, self.session.history.states[0])


class TwoPlayerChoices(Choices):
    """There is no help, and nothing that would show a fleet before the end."""

    def seed_line(self) -> str:
        return ""

    def in_a_pause(self, rules: Button) -> list[Button]:
        return [*self.ways_out(), rules]

    def behind_more(self) -> list[Button]:
        return [self.export_button()] * self.session.state.status.over

    @property
    def ends_well(self) -> bool:
        """For somebody at this screen."""
        return True

    def ending_title(self) -> str:
        game = self.session.state
        return _("{name} wins!", name=game.names[game.winner])

    def after_the_end(self, steps: list[Button]) -> list[Button]:
        return [self.review_button()]

    def again_label(self) -> str:
        return _("Rematch")

    def play_again(self) -> None:
        fleets.rematch(self.app, self.spec, self.session.history.states[0])

    def retry(self) -> None:
        return None

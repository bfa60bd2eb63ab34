"""The pause and the ending of a run, whose clock never waits and which has no help."""

from functools import partial

from game.language import _
from game.squall.game import END
from game.work import Work
from scenes.play.choices import Choices
from scenes.play.ending import EndingCard
from sprites.widgets.controls import Button


class SquallChoices(Choices):
    def pause_button(self) -> Button:
        return Button(_("More"), "esc", self.scene.back, short="…")

    def pause_title(self) -> str:
        return _("The clock runs on") if self.session.clock.running else super().pause_title()

    def in_a_pause(self, rules: Button) -> list[Button]:
        begun = self.session.history.position
        end = self.at_the_table(partial(self.playback.move, END)) if begun else self._call_off
        return [Button(_("Quit the run"), "q", end), rules]

    def _call_off(self) -> None:
        self.session.attempt.withdraw()
        self.app.scenes.go_home()

    def ending_title(self) -> str:
        return self.session.rules.narrator.ending(self.session.view())

    def after_the_end(self, steps: list[Button]) -> list[Button]:
        return [self.challenge_button()]

    def ending(self) -> Work[EndingCard]:
        card = yield from super().ending()
        return card._replace(good=(yield from self.session.verdict()).new_best)

"""The pause and the ending of a night, which has no way back."""

from game.language import _
from game.progress import overview
from game.twofiftysix.night import messages
from game.work import Work
from scenes.play.choices import Choices
from scenes.play.ending import EndingCard
from sprites.widgets.controls import Button


class NightChoices(Choices):
    def in_a_pause(self, rules: Button) -> list[Button]:
        return [Button(self.again_label(), "n", self.play_again), rules]

    def again_label(self) -> str:
        return _("Another night")

    def ending_title(self) -> str:
        return messages.ending(self.session.state)

    def after_the_end(self, steps: list[Button]) -> list[Button]:
        return [self.challenge_button()]

    def ending(self) -> Work[EndingCard]:
        card = yield from super().ending()
        verdict = yield from self.session.verdict()
        best = (yield from self.app.store.read(overview.bests, self.spec)).ever
        if best and not verdict.new_best:
            line = _("Your best: {ships}.", ships=messages.ships(int(best)))
            card = card._replace(remarks=f"{card.remarks}\n{line}")
        return card._replace(remarks=card.remarks.strip(), good=card.good or verdict.new_best)

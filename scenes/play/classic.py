"""The ending of a Classic mode, which keeps its original words and its outcome file."""

from functools import partial
from typing import Any

from game.catalog import mode_at
from game.language import _
from game.progress.facts import Result
from game.sessions import opening
from game.sessions.session import Session
from game.work import Work
from scenes.play.choices import Choices
from scenes.play.ending import EndingCard
from sprites.widgets.controls import Button


class ClassicChoices(Choices):
    sister: str
    """The key of the same game's mode of skill, which the ending suggests."""

    def offers(self) -> Work[list[Button]]:
        yield None
        sister = mode_at(self.sister)
        label = _("Try {mode}", mode=_(sister.title))
        return [Button(label, "i", partial(self.app.router.enter, sister))]

    def ending(self) -> Work[EndingCard]:
        card = yield from super().ending()
        others = [*(yield from self.offers()), *card.others]
        small_print = self.session.rules.narrator.ending(self.session.view())
        verdict = yield from self.session.verdict()
        if self.app.host.download and verdict.result and not self.session.attempt.imported:
            others.insert(0, Button(_("Download"), "d", partial(self._download, verdict.result)))
        elif verdict.delivery:
            small_print += f"\n{verdict.delivery}"
        return card._replace(others=others, small_print=small_print)

    def _download(self, result: Result) -> None:
        """The outcome of the ending that counted, however long ago, and whatever was undone."""
        app, name = self.app, self.spec.outcome_file

        def hand_over(ended: Session[Any]) -> None:
            if app.host.download and name:
                app.host.download(name, f"{ended.state.outcome}\n")

        app.scenes.top.scheduler.run(opening.resume(result.sitting, app.store), hand_over)

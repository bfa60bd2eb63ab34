"""What the pause and end screens offer, for any mode."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from game.catalog import mode_at
from game.errors import BadInputError
from game.language import _
from game.messages import sentence
from game.sessions import sharing
from game.sessions.activities import Activity, Home, Step
from game.sessions.codes import code_of
from game.sessions.session import Session
from game.sessions.settling import Verdict
from game.spec import Flaw
from game.state import Status
from game.work import Work
from scenes.play.ending import EndingCard
from scenes.play.table import Screens, Table
from sprites.widgets.controls import Button


class Choices:
    def __init__(
        self,
        session: Session[Any],
        table: Table[Any],
        screens: Screens,
        review: Callable[[], object],
    ) -> None:
        self._table, self._screens, self._review = table, screens, review
        self._app, self._session = table.playback.app, session
        self._spec, self._puzzle = session.spec, session.record.puzzle

    def in_a_pause(self) -> list[Button]:
        router, alone = self._app.router, not self._spec.two_players
        restart = _("Restart") if self._puzzle else _("Restart (counts as help)")
        buttons = [
            alone and Button(restart, "r", self._restart),
            bool(self._spec.puzzles)
            and Button(_("Puzzles"), "p", partial(router.puzzles, self._spec)),
            not self._puzzle and Button(_("New game"), "n", partial(router.set_up, self._spec)),
            alone and self._copy_code,
            alone and self._export,
            Button(_("Options"), "o", router.options),
            Button(_("Menu"), "m", self._app.scenes.go_home),
        ]
        return [button for button in buttons if button]

    def ending(self) -> Work[EndingCard]:
        session, state = self._session, self._session.state
        verdict = yield from session.verdict()
        won = state.status is Status.WON
        steps = session.activity.steps(state.status, verdict.prizes)
        main, *first = (self._button(step, verdict) for step in steps)
        if self._screens.invites:
            skill = mode_at(self._screens.invites)
            enter = partial(self._app.router.enter, skill)
            first.append(Button(_("Try {mode}", mode=_(skill.title)), "t", enter))
        main.primary, main.key = True, "enter"
        alone = not self._spec.two_players
        others = [
            *first,
            session.history.can_undo and Button(_("Review"), "v", self._review),
            alone and not won and session.history.can_undo and Button(_("Undo"), "u", self._undo),
            alone and self._copy_code,
            not self._puzzle and self._export,
            self._leave,
        ]
        remarks = sharing.remarks(session, verdict)
        if not remarks or (alone and not won):
            remarks.insert(0, self._table.playback.message.text)
        outcome = state.outcome and session.rules.narrator.ending(session.view())
        small_print = [] if self._puzzle else [outcome, verdict.delivery]
        return EndingCard(
            self._title(),
            won or not alone,
            verdict.prizes.stars,
            "\n".join(remarks),
            self._table.final_figures,
            "\n".join(str(line) for line in small_print if line),
            main,
            [button for button in others if button],
        )

    def _title(self) -> str:
        state = self._session.state
        won = state.status is Status.WON
        if state.names:
            return _("{name} wins!", name=state.names[0 if won else 1])
        if not self._spec.is_puzzle:
            return _("You win!") if won else _("You lose")
        if won and self._puzzle:
            return _("Puzzle {number} solved", number=self._puzzle)
        return _("Solved!") if won else _("No move is left")

    def _button(self, step: Step, verdict: Verdict) -> Button:
        router, spec, session = self._app.router, self._spec, self._session
        match step:
            case Step.NEXT_PUZZLE:
                onward = cast(Activity, verdict.prizes.onward)
                return Button(_("Next puzzle"), "", partial(router.start, onward))
            case Step.FREE_PLAY:
                return Button(_("Free play"), "", partial(router.set_up, spec))
            case Step.TRY_AGAIN if session.state.status is Status.LOST:
                return Button(_("Try this deal again"), "", self._try_again)
            case Step.TRY_AGAIN:
                for_par = session.activity.par and Flaw.HINTED not in verdict.flaws
                return Button(_("Try for par") if for_par else _("Try again"), "t", self._try_again)
            case Step.RESTART:
                return Button(_("Try this deal again"), "", self._restart)
            case Step.SHARE:
                text = partial(sharing.daily_text, session, verdict)
                return Button(_("Copy the result"), "s", partial(self._copy, text))
            case Step.ANOTHER:
                label = _("Another like it") if spec.is_puzzle else _("Play again")
                again = partial(self._screens.again, self._app, spec, session.history.states[0])
                return Button(_("Rematch") if spec.two_players else label, "n", again)

    @property
    def _leave(self) -> Button:
        router, home = self._app.router, self._session.activity.home
        if home is Home.LADDER:
            return Button(_("Puzzles"), "esc", partial(router.puzzles, self._spec))
        if home is Home.CALENDAR:
            return Button(_("Calendar"), "esc", router.calendar)
        return Button(_("Menu"), "esc", self._app.scenes.go_home)

    @property
    def _copy_code(self) -> Button:
        return Button(_("Copy the code"), "c", partial(self._copy, lambda code: code))

    @property
    def _export(self) -> Button:
        return Button(_("Export"), "e", self._write_record)

    def _restart(self) -> None:
        self._table.playback.go_back_to(0)
        self._app.scenes.pop()

    def _undo(self) -> None:
        self._table.playback.undo()
        self._app.scenes.pop()

    def _try_again(self) -> None:
        """A new attempt, which stands alone."""
        self._app.router.begin(self._session.history.states[0], self._session.activity)

    def _copy(self, text_for: Callable[[str | None], str | None]) -> None:
        def copy(code: str | None) -> None:
            if (text := text_for(code)) is None:
                self._app.toast.show(_("No code names this game."))
            elif self._app.host.clipboard.copy(text):
                self._app.toast.show(_("Copied: {text}", text=text))
            else:
                self._app.toast.show(_("There is no clipboard here: {text}", text=text))

        self._app.scenes.top.scheduler.run(
            code_of(self._session.history.states[0], self._puzzle), copy
        )

    def _write_record(self) -> None:
        try:
            self._app.scenes.top.scheduler.run(self._session.export(), self._app.toast.show)
        except BadInputError as error:
            self._app.toast.show(sentence(error))

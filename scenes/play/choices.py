"""What the pause and the ending offer, for any mode. Each button says what it would cost."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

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
from scenes.framework.screen import Screen
from scenes.play.costs import no_best, point_cost, restart_cost
from scenes.play.ending import EndingCard
from scenes.play.session_playback import SessionPlayback
from scenes.play.table import Screens
from scenes.screens.files import hand_over
from scenes.screens.passing_on import day_card_button, share
from sprites.widgets.controls import Button


class Choices:
    def __init__(
        self,
        scene: Screen,
        session: Session[Any],
        playback: SessionPlayback[Any],
        screens: Screens,
        review: Callable[[], object],
    ) -> None:
        self._scene, self._app, self._playback = scene, scene.app, playback
        self._session, self._spec = session, session.spec
        self._screens, self._review = screens, review

    def in_a_pause(self, rules: Button) -> list[Button]:
        router, spec, session = self._app.router, self._spec, self._session
        restart = Button(_("Restart"), "t", partial(self._at_the_table, self._playback.restart))
        restart.cost = restart_cost(session)
        alone = not spec.two_players
        buttons = [
            spec.gives_help and restart,
            *self._ways_out(),
            rules,
            alone and self._copy_code,
            spec.gives_help and self._export,
            Button(_("Options"), "o", router.options),
            Button(_("Menu"), "m", self._app.scenes.go_home),
        ]
        return [button for button in buttons if button]

    def _ways_out(self) -> list[Button]:
        router, spec, session = self._app.router, self._spec, self._session
        if spec.timed:
            end = partial(self._at_the_table, partial(self._playback.move, "end"))
            return [Button(_("Quit the run"), "q", end)]
        if session.activity.home is Home.VOYAGE:
            onward = Button(
                _("Give up") if session.point_at_stake else _("Next puzzle"), "n", self._give_up
            )
            onward.cost = point_cost(session)
            return [*[onward] * session.activity.filed.voyage, self._voyage("v")]
        label = _("Free play") if session.activity.home is Home.LADDER else _("New game")
        puzzles = Button(_("Puzzles"), "p", partial(router.puzzles, spec))
        return [*[puzzles] * bool(spec.puzzles), Button(label, "n", partial(router.set_up, spec))]

    def _give_up(self) -> None:
        if self._session.point_at_stake:
            self._app.store.notices.append(_("A point lost."))
        self._session.give_up()
        self._app.scenes.go_home()  # its table must not be played on while the next is dealt
        self._app.router.sail(self._spec)

    def _voyage(self, key: str) -> Button:
        return Button(_("Voyage"), key, partial(self._app.router.voyage, self._spec))

    def ending(self) -> Work[EndingCard]:
        session, state = self._session, self._session.state
        verdict = yield from session.verdict()
        won, alone = state.status is Status.WON, not self._spec.two_players
        steps = [
            self._button(step, verdict)
            for step in session.activity.steps(state.status, verdict.prizes)
        ]
        offers = yield from self._screens.offers(self._app, self._spec, session.view())
        main, *first = (
            [b for b in offers if b.primary] + steps + [b for b in offers if not b.primary]
        )
        moved = session.history.can_undo
        undo = (
            alone
            and not won
            and moved
            and Button(_("Undo"), "u", partial(self._at_the_table, self._playback.undo))
        )
        review = moved and not self._spec.timed and Button(_("Review"), "v", self._review)
        # A lost puzzle is mended by Undo; a battle is learned from by its review.
        others = [undo, *first, review] if self._spec.is_puzzle else [*first, review, undo]
        if offers and offers[0].primary:
            others.sort(key=lambda button: button is not review)
        others += [alone and self._copy_code, session.activity.counts and self._export]
        remarks = sharing.remarks(session, verdict)
        if not remarks or (alone and not won):
            remarks.insert(0, self._playback.message.text)
        small_print = []
        if self._spec.is_classic:
            small_print.append(session.rules.narrator.ending(session.view()))
            if verdict.delivery and self._app.host.download:
                others.insert(
                    0, Button(_("Download"), "d", partial(hand_over, self._app, verdict.delivery))
                )
            elif verdict.delivery:
                small_print.append(str(verdict.delivery))
        return EndingCard(
            self._title(),
            (won or not alone) and (verdict.new_best or not self._spec.timed),
            verdict.prizes.stars if won else None,
            "\n".join(remarks),
            "\n".join(small_print),
            main,
            [button for button in others if button],
            self._leave,
        )

    def _title(self) -> str:
        state, number = self._session.state, self._session.activity.filed.puzzle
        won = state.status is Status.WON
        if state.names:
            return _("{name} wins!", name=state.names[0 if won else 1])
        if self._spec.timed:
            return self._session.rules.narrator.ending(self._session.view())
        if not self._spec.is_puzzle:
            return _("You win!") if won else _("You lose")
        if won and number:
            return _("Puzzle {number} solved", number=number)
        return _("Solved!") if won else _("No move is left")

    def _button(self, step: Step, verdict: Verdict) -> Button:
        router, spec, session = self._app.router, self._spec, self._session
        match step:
            case Step.NEXT_PUZZLE:
                onward = cast(Activity, verdict.prizes.onward)
                label = _(onward.spec.title) if onward.filed.daily else _("Next puzzle")
                return Button(label, "n", partial(router.start, onward))
            case Step.VOYAGE:
                return self._voyage("n")
            case Step.TRY_AGAIN:
                over_par = (
                    verdict.prizes.stars
                    and session.activity.par
                    and Flaw.HINTED not in verdict.flaws
                )
                restart = partial(self._at_the_table, self._playback.restart)
                return Button(_("Try for par") if over_par else _("Try again"), "t", restart)
            case Step.SHARE:
                prizes = verdict.prizes
                return day_card_button(self._app, lambda: (prizes.pair, prizes.streak or 0))
            case Step.ANOTHER:
                label = _("Another like it") if spec.is_puzzle else _("Play again")
                again = partial(self._screens.again, self._app, spec, session.history.states[0])
                return Button(_("Rematch") if spec.two_players else label, "n", again)

    @property
    def _leave(self) -> Button:
        router, home = self._app.router, self._session.activity.home
        if home is Home.LADDER:
            return Button(_("Puzzles"), "esc", partial(router.puzzles, self._spec))
        if home is Home.VOYAGE:
            return self._voyage("esc")
        if home is Home.CALENDAR:
            return Button(_("Today"), "esc", router.calendar)
        return Button(_("Menu"), "esc", self._app.scenes.go_home)

    @property
    def _copy_code(self) -> Button:
        label = _("Share the link") if self._app.host.download else _("Copy the code")
        return Button(label, "c", self._share_code)

    @property
    def _export(self) -> Button:
        button = Button(_("Export"), "e", self._write_record)
        button.cost = no_best(self._session, if_also=self._spec.hides)
        return button

    def _at_the_table(self, action: Callable[[], object]) -> None:
        action()
        self._app.scenes.back_to(self._scene)

    def _share_code(self) -> None:
        app, session = self._app, self._session

        def pass_on(code: str | None) -> None:
            if code:
                share(app, app.host.link_to(code))
            else:
                app.toast.show(_("No code names this game."))

        app.scenes.top.scheduler.run(
            code_of(session.history.states[0], session.record.puzzle), pass_on
        )

    def _write_record(self) -> None:
        try:
            self._app.scenes.top.scheduler.run(
                self._session.export(), partial(hand_over, self._app)
            )
        except BadInputError as error:
            self._app.toast.show(sentence(error))

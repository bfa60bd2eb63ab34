"""What a game's pause and ending offer. Each button says what it would cost."""

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from game.errors import BadInputError
from game.ideas import Stage
from game.language import _
from game.links.codes import code_of
from game.messages import sentence
from game.progress import days
from game.rng import new_seed
from game.sessions import rivals, sharing
from game.sessions.activities import Activity, FreePlay, Home, Prizes, Step
from game.sessions.cards import Card
from game.sessions.daily import waiting_on
from game.sessions.session import Session
from game.sessions.voyage import open_sea
from game.state import Status
from game.work import Work
from scenes.framework.screen import Screen
from scenes.play.actions import ActionsScene
from scenes.play.costs import hint_cost, no_best, restart_cost, undo_cost
from scenes.play.ending import EndingCard
from scenes.play.review import Retry
from scenes.play.session_playback import SessionPlayback
from scenes.screens.files import hand_over
from scenes.screens.passing_on import share, share_card
from sprites.widgets.controls import Button


class Choices:
    """Those of one player, with undo and hints. A mode that differs has a subclass."""

    def __init__(
        self,
        scene: Screen,
        session: Session[Any],
        playback: SessionPlayback[Any],
        review: Callable[[], object],
    ) -> None:
        self.scene, self.app, self.playback = scene, scene.app, playback
        self.session, self.spec = session, session.spec
        self._review = review

    # The pause

    def pause_button(self) -> Button:
        return Button(_("Pause"), "esc", self.scene.back, short="II")

    def pause_title(self) -> str:
        return _("Paused")

    def seed_line(self) -> str:
        seed = self.session.state.seed
        return "" if seed is None else _("Seed {seed}.", seed=seed)

    def in_a_pause(self, rules: Button) -> list[Button]:
        restart = Button(_("Restart"), "t", self.at_the_table(self.playback.restart))
        restart.cost = restart_cost(self.session)
        return [restart, *self._solution_buttons(), *self.ways_out(), rules]

    def behind_more(self) -> list[Button]:
        """What few players want. Classic shows it, with the seed."""
        return [self.code_button(), self.export_button()]

    def pause(self, about: str, rules: Button) -> ActionsScene:
        app, more, seed = self.app, self.behind_more(), self.seed_line()
        buttons = [
            *self.in_a_pause(rules),
            Button(_("Options"), "o", app.router.options),
            Button(_("Menu"), "m", app.scenes.go_home),
        ]
        if self.spec.is_classic:
            about, buttons = f"{about}\n{seed}".strip(), [*buttons, *more]
        elif more:
            behind = partial(ActionsScene, app, _("More"), seed, _("Back"), more)
            buttons.append(Button(_("More"), "x", lambda: app.scenes.push(behind())))
        return ActionsScene(app, self.pause_title(), about, _("Resume"), buttons)

    def ways_out(self) -> list[Button]:
        home = self.session.activity.home
        if home is Home.MENU:
            return [Button(_("New game"), "n", partial(self.app.router.set_up, self.spec))]
        return [self._day_button() if home is Home.DAY else self._map_button("p")]

    def _solution_buttons(self) -> list[Button]:
        if not (tries := self.session.tries):
            return []
        action = self._ask_about_the_solution if tries.counting else self._show_solution
        button = Button(_("Show the solution"), "l", action)
        button.cost = _("no stars") * tries.counting
        return [button]

    def _ask_about_the_solution(self) -> None:
        if self.session.activity.filed.daily:
            warning = _("It ends this daily with no stars, and adds nothing to your streak.")
        else:
            warning = _("It ends this puzzle as missed, with no stars.")
        sure = Button(_("Show the solution"), "y", self._show_solution)
        self.app.scenes.push(ActionsScene(self.app, sure.label, warning, _("Back"), [sure]))

    def _show_solution(self) -> None:
        play_out = self.at_the_table(partial(self.playback.play_out, 0))
        self.app.scenes.top.scheduler.run(self.session.show_solution(), lambda _none: play_out())

    # The ending

    @property
    def ends_well(self) -> bool:
        return self.session.state.status is Status.WON and not self.playback.is_the_solution

    def ending_title(self) -> str:
        number = self.session.activity.filed.puzzle
        if not self.spec.is_puzzle:
            return _("You win!") if self.ends_well else _("You lose")
        if self.playback.is_the_solution:
            return _("The solution")
        if self.ends_well and number:
            return _("Puzzle {number} solved", number=number)
        return _("Solved!") if self.ends_well else _("No move is left")

    def after_the_end(self, steps: list[Button]) -> list[Button]:
        """What goes under the main button. `steps` are the activity's other ones."""
        session = self.session
        moved, lost = session.history.can_undo, session.state.status is Status.LOST
        undo = Button(_("Undo"), "u", self.at_the_table(self.playback.undo))
        undo.cost = undo_cost(session)
        mend, learn = [undo] * (moved and lost), [self.review_button()] * moved
        if not self.spec.is_puzzle:  # a battle is learned from by its review
            return [*steps, *learn, *mend]
        day = [self._day_button()] if session.activity.home is Home.DAY else []
        if lost:
            return [*mend, *steps, *learn, *self._solution_buttons(), *day]
        return [*steps, *day, *learn]

    def ending(self) -> Work[EndingCard]:
        session, good = self.session, self.ends_well
        verdict = yield from session.verdict()
        prizes, day = verdict.prizes, session.activity.filed.daily
        first, *others = session.activity.steps(session.state.status, prizes)
        main, steps = self._button(first, prizes), [self._button(s, prizes) for s in others]
        if prizes.solve and (todays := (yield from self._todays_daily())):
            main, steps = todays, [*steps, main]
        remarks = sharing.remarks(session, verdict, (yield from session.key_idea()))
        if not (remarks and session.state.status is Status.WON):
            remarks.insert(0, self.playback.message.text)
        return EndingCard(
            self.ending_title(),
            good,
            "\n".join(remarks),
            main,
            self.after_the_end(steps),
            self._leave_button(),
            more=self.behind_more(),
            on_back=self._day_button().action if day else None,
            stars=prizes.stars if good else None,
            dated=bool(day),
        )

    def _todays_daily(self) -> Work[Button | None]:
        """After an earlier day's, if one of today's pair is still to be solved."""
        day, today = self.session.activity.filed.daily, days.today()
        if day and day < today and (daily := (yield from self.app.store.read(waiting_on, today))):
            label = _("Today's {mode}", mode=_(daily.spec.title))
            return Button(label, "a", partial(self.app.router.start, daily))
        return None

    def again_label(self) -> str:
        return _("Another like it") if self.spec.is_puzzle else _("Play again")

    def play_again(self) -> None:
        setup = self.spec.rules.dealer.setup_of(self.session.history.states[0])
        if setup is None:
            self.app.router.set_up(self.spec)
        else:
            self.app.router.deal(FreePlay(self.spec, setup, new_seed()))

    def retry(self) -> Retry | None:
        """The review's way back into the game. A puzzle that is over has none."""
        session = self.session
        if session.tries:
            lost = session.state.status is Status.LOST
            return Retry(self._retry_from, restart_cost(session)) if lost else None
        return Retry(self._retry_from, "" if self.ends_well else no_best(session))

    def _retry_from(self, position: int) -> None:
        if position:
            self.playback.go_back_to(position)
            self.session.note_hint()  # the review has shown what a hint would
        else:
            self.playback.restart()
        self.app.scenes.back_to(self.scene)

    def _button(self, step: Step, prizes: Prizes) -> Button:
        app = self.app
        match step:
            case Step.NEXT_PUZZLE:
                onward = cast(Activity, prizes.onward)
                label = _(onward.spec.title) if onward.filed.daily else _("Next puzzle")
                return Button(label, "n", partial(app.router.start, onward))
            case Step.OPEN_SEA:
                return Button(_("Open sea"), "n", self._put_to_sea)
            case Step.TRY_AGAIN:
                again = Button(_("Try again"), "t", self.at_the_table(self.playback.restart))
                again.cost = restart_cost(self.session)
                return again
            case Step.SHARE:
                label = _("Share") if app.host.download else _("Copy the card")
                card = cast(Card, prizes.card)
                return Button(label, "s", partial(share_card, app, card))
            case Step.ANOTHER:
                return Button(self.again_label(), "n", self.play_again)

    def _put_to_sea(self) -> None:
        app = self.app
        app.scenes.top.scheduler.run(app.store.read(open_sea, self.spec), app.router.start)

    # Buttons

    def at_the_table(self, action: Callable[[], object]) -> Callable[[], None]:
        def act_and_return() -> None:
            action()
            self.app.scenes.back_to(self.scene)

        return act_and_return

    def review_button(self) -> Button:
        """That of a puzzle which is still to be solved shows the move that lost."""
        button = Button(_("Review"), "v", self._open_review)
        button.cost = hint_cost(self.session, Stage.MOVE) if self.session.tries else ""
        return button

    def _open_review(self) -> None:
        if self.session.tries:
            self.session.tries.note_hint(Stage.MOVE)
        self._review()

    def code_button(self) -> Button:
        label = _("Share the link") if self.app.host.download else _("Copy the code")
        return Button(label, "c", self._share_code)

    def export_button(self) -> Button:
        button = Button(_("Export"), "e", self._write_record)
        button.cost = no_best(self.session, if_also=self.spec.hides)
        return button

    def challenge_button(self) -> Button:
        """For a mode that chases a score: a link that carries this game's."""
        score = self.session.rules.figures(self.session.history).score
        return Button(_("Challenge a friend"), "s", partial(self._share_code, score))

    def _map_button(self, key: str) -> Button:
        return Button(_("Map"), key, partial(self.app.router.voyage, self.spec))

    def _day_button(self) -> Button:
        day = self.session.activity.filed.daily or days.today()
        label = _("Today") if day == days.today() else _("No. {number}", number=days.number_of(day))
        return Button(label, "d", partial(self.app.router.today, day))

    def _leave_button(self) -> Button:
        home = self.session.activity.home
        if home is Home.MENU:
            return Button(_("Menu"), "esc", self.app.scenes.go_home)
        return self._map_button("esc" if home is Home.MAP else "p")

    def _share_code(self, score: int | None = None) -> None:
        app, session = self.app, self.session

        def pass_on(code: str | None) -> None:
            if not code:
                app.toast.show(_("No code names this game."))
            elif score is None:
                share(app, app.host.link_to(code))
            else:
                link = app.host.link_to(rivals.with_result(code, score))
                share(app, f"Split & Sink · {_(self.spec.title)}\n{self.ending_title()}\n{link}")

        app.scenes.top.scheduler.run(
            code_of(session.history.states[0], session.record.puzzle), pass_on
        )

    def _write_record(self) -> None:
        try:
            self.app.scenes.top.scheduler.run(self.session.export(), partial(hand_over, self.app))
        except BadInputError as error:
            self.app.toast.show(sentence(error))

"""A session at its table: help, the clock, pausing, the ending and the review."""

from functools import partial
from typing import Any

from game.language import _
from game.messages import duration
from game.sessions.opening import deal_ahead
from game.sessions.session import Session
from game.state import Status
from game.work import Work
from scenes.framework.app import App
from scenes.framework.page import Figure
from scenes.framework.scheduler import Timer
from scenes.play.actions import ActionsScene
from scenes.play.choices import Choices
from scenes.play.coach import Coach
from scenes.play.costs import hint_cost, restart_cost, undo_cost
from scenes.play.ending import EndingScene
from scenes.play.review import ReviewScene
from scenes.play.session_playback import SessionPlayback
from scenes.play.table import Screens
from scenes.play.table_scene import ENDING_SECONDS, TableScene
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Input, Key, Press


class GameScene(TableScene):
    playback: SessionPlayback[Any]

    def __init__(self, app: App, session: Session[Any], screens: Screens) -> None:
        spec = session.spec
        super().__init__(app, spec.full_title, back=_("More") if spec.timed else _("Pause"))
        self.back_button.short = "…" if spec.timed else "II"
        self.session = session
        playback = SessionPlayback[Any](self, session, screens.adviser, self._shown)
        self._dealing = self.scheduler.run(deal_ahead(session))
        self._choices = Choices(self, session, playback, screens, self._review)
        self._just_ended = False
        self._ending, self._tick = Timer(), Timer()
        self._undo = Button(_("Undo"), "u", playback.undo, repeats=True)
        self._redo = Button(_("Redo"), "r", playback.redo, repeats=True, short="↪")
        self._restart = Button(_("Restart"), "t", playback.restart)
        self._hint = Button(_("Hint"), "h", self._ask_for_hint)
        helps = [self._undo, self._redo, *[self._restart] * spec.is_puzzle, self._hint]
        twists = spec.rules.narrator.twists(playback.view)
        coach = Coach(app.options, f"{spec.game}.{spec.name}", session.activity.lesson, twists)
        self.seat(screens.table(playback), coach, screens.lesson, helps * spec.gives_help)
        self._spare_tool = self._redo
        if screens.rearrange:
            self.table.rearrange = partial(screens.rearrange, app, session)
        playback.show(playback.shown)
        self.focus = self.table.focus
        if session.activity.lesson and self.coach.new_player:
            playback.message.say(session.activity.lesson)

    @property
    def bookmark(self) -> str:
        unfinished = self.session.saved and not self.session.state.status.over
        return self.session.bookmark if unfinished else ""

    def on_top(self) -> None:
        self.app.want_sound()
        if self.app.in_sight:
            self.session.start_clock()
            self._keep_time()
        if self._reviewing:
            self._reviewing = False
            self.playback.show(self.session.history.position)
        if self.playback.over:
            self._end()

    def on_leave(self) -> None:
        super().on_leave()
        self.session.stop_clock()

    def back(self) -> None:
        self.playback.finish_showing()
        if not self.playback.over:
            self.app.scenes.push(self.pause())

    def pause(self) -> ActionsScene:
        seed = None if self.session.spec.two_players else self.session.state.seed
        about = " · ".join(
            filter(None, (self.title, self.session.activity.title or self.table.subtitle))
        )
        if seed is not None:
            about += "\n" + _("Seed {seed}.", seed=seed)
        buttons = self._choices.in_a_pause(self._rules())
        title = (
            _("The clock runs on")
            if self.session.spec.timed and self.session.clock.running
            else _("Paused")
        )
        return ActionsScene(self.app, title, about, _("Resume"), buttons)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Press) and self.session.state.status.over:
            self.playback.finish_showing()
            self._ending.ring()
        else:
            super().handle(event)

    def on_key(self, key: Key) -> bool:
        keys = {"ctrl+z": self._redo if key.shift else self._undo, "ctrl+y": self._redo}
        if key.name in keys:
            self.activate(keys[key.name], key)
        return key.name in keys or super().on_key(key)

    def _keep_time(self) -> None:
        """A frame for each second of a clock that is on screen."""
        self._tick.cancel()
        if self.table.timed and self.session.clock.running:
            wait = 1.01 - (self.session.clock.seconds + 0.5) % 1
            self._tick = self.scheduler.after(wait, self._keep_time)

    def _shown(self, event: object) -> None:
        self.table.show(event)
        self._keep_time()
        if self.session.spec.timed and not self._dealing.pending:
            self._dealing = self.scheduler.run(deal_ahead(self.session))
        if event and self.session.history.states[self.playback.shown].players_turn:
            self.coach.count_move()
        if self._reviewing or not self.playback.over:
            return
        self._just_ended = event is not None
        if self._just_ended:
            self.coach.dismiss()
            good = self.playback.view.status is Status.WON or self.session.spec.two_players
            if not (good and self.session.activity.gives_stars):  # there the stars play the tune
                self.app.sounds.play("win" if good else "loss")
        self._ending.cancel()
        self._ending = self.scheduler.after(
            ENDING_SECONDS * self.app.pace if event else 0, self._end
        )

    def _end(self) -> None:
        self._ending.cancel()
        if self.app.scenes.top is self and self.playback.over and not self.app.opening.pending:
            self.app.open(self._ending_scene(), self.app.scenes.push)

    def _ending_scene(self) -> Work[EndingScene]:
        ending = yield from self._choices.ending()
        fresh, self._just_ended = self._just_ended, False
        return EndingScene(self.app, ending, self.table.ending_buttons, fresh=fresh)

    def _ask_for_hint(self) -> None:
        self.playback.finish_showing()
        if not self.playback.over:
            self.table.hint()

    def _review(self) -> None:
        self._reviewing, session = True, self.session
        retry = None if session.spec.two_players else self._retry_from
        cost = (
            hint_cost(session)
            if session.state.status is Status.LOST or not session.activity.counts
            else ""
        )
        analyses = self.table.analyses(session.history)
        self.app.scenes.back_to(
            self, ReviewScene(self.app, analyses, self.playback.show, retry, cost)
        )

    def _retry_from(self, position: int) -> None:
        if position:
            self.playback.go_back_to(position)
            self.session.note_hint()  # the review has shown what a hint would
        else:
            self.playback.restart()
        self.app.scenes.back_to(self)

    def refresh(self) -> None:
        super().refresh()
        table, session = self.table, self.session
        self.subtitle = session.activity.title or table.subtitle
        clock = [Figure(_("Time"), duration(session.clock.seconds))] * table.timed
        self.figures = [*table.figures, *clock]
        self._undo.refusal, self._redo.refusal = session.undo_refusal, session.redo_refusal
        self._undo.cost = undo_cost(session)
        self._restart.cost, self._hint.cost = restart_cost(session), hint_cost(session)
        table.stars_at_stake = session.stars_at_stake
        self._restart.refusal = None if session.can_restart else _("this is the start")

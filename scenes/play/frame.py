"""A session at its table: help, the clock, and the ways to its pause and its ending."""

from functools import partial
from typing import Any

from game.language import _
from game.messages import duration
from game.progress.lines import Line
from game.progress.overview import is_newcomer
from game.sessions.activities import LadderPuzzle
from game.sessions.opening import deal_ahead
from game.sessions.session import Session
from game.state import Status
from scenes.framework.app import App
from scenes.framework.scheduler import Job, Timer
from scenes.play.actions import ActionsScene
from scenes.play.coach import Coach
from scenes.play.costs import hint_cost, restart_cost, undo_cost
from scenes.play.elsewhere import LOOK_SECONDS, step_aside
from scenes.play.finale import Finale
from scenes.play.hints import StagedHints
from scenes.play.panel import Panel
from scenes.play.screens import Screens
from scenes.play.session_playback import SessionPlayback
from scenes.play.table_scene import TableScene
from sprites.widgets.controls import Button
from sprites.widgets.figures import Figure
from sprites.widgets.inputs import Input, Key, Press


class GameScene(TableScene):
    playback: SessionPlayback[Any]

    def __init__(self, app: App, session: Session[Any], screens: Screens) -> None:
        spec = session.spec
        super().__init__(app, spec.full_title)
        self.session = session
        rearrange = partial(screens.rearrange, app, session)
        playback = SessionPlayback[Any](self, session, screens.adviser, rearrange, self._shown)
        self._choices = screens.choices(self, session, playback, self._review)
        self._finale = Finale(self, self._choices.ending)
        self._tick, self._look, self._preparing = Timer(), Timer(), Job()
        self.scheduler.run(deal_ahead(session))
        self.back_button = self._choices.pause_button()
        self._undo = Button(_("Undo"), "u", playback.undo, repeats=True)
        self.spare_tool = self._redo = Button(
            _("Redo"), "r", playback.redo, repeats=True, short="↪"
        )
        self._restart = Button(_("Restart"), "t", playback.restart)
        self._hint = Button(_("Hint"), "h", self._ask_for_hint)
        helps = [self._undo, self._redo, *[self._restart] * spec.is_puzzle, self._hint]
        table = screens.table(playback)
        twists = spec.rules.narrator.twists(playback.view) | table.novelties()
        coach = Coach(app.options, f"{spec.game}.{spec.name}", session.activity.lesson, twists)
        self.seat(table, coach, screens.lesson, helps * spec.rules.gives_help)
        teacher = spec.rules.coach
        self._hints = teacher and StagedHints(self, session, playback, screens, teacher)
        playback.show()
        self.scheduler.run(app.store.read(session.activity.challenge), self._announce)

    @property
    def bookmark(self) -> str:
        return self.session.attempt.bookmark

    def _announce(self, challenge: str) -> None:
        session = self.session
        if not challenge or session.state.status.over:
            return
        self.playback.message.say(challenge, routine=True)  # so that a tip goes before it
        if session.spec.puzzles and self.coach.has_a_new_player:
            self.scheduler.run(self.app.store.read(is_newcomer, session.spec), self._welcome)

    def _welcome(self, newcomer: bool) -> None:
        """A friend's link may lead someone who has never played to the week's hardest puzzle."""
        app, spec = self.app, self.session.spec
        if newcomer and app.scenes.top is self and not self.session.history.moves:
            first = partial(app.router.start, LadderPuzzle(spec, 1))
            buttons = [Button(_("Puzzle 1 first"), "p", first), self._rules()]
            about = self.coach.words(self.table.frame().tip)
            title = _("New to {mode}?", mode=_(spec.title))
            app.scenes.push(ActionsScene(app, title, about, _("Play"), buttons))

    def on_top(self) -> None:
        self.app.want_sound()
        if self.app.in_sight:
            self.session.start_clock()
            self._keep_time()
        self.on_news()
        self._finale.show_ending()

    def on_news(self) -> None:
        session = self.session
        self._look.cancel()
        if not session.state.status.over:
            self.scheduler.run(session.catch_up())
            self.app.scheduler.run(session.attempt.gone_on_elsewhere(), self._step_aside)
        if session.activity.runs_unattended and not session.state.status.over:
            self._look = self.scheduler.after(LOOK_SECONDS, self.on_news)

    def _step_aside(self, line: Line | None) -> None:
        if self in self.app.scenes.stack:
            step_aside(self.app, line)

    def on_leave(self) -> None:
        super().on_leave()
        self.session.stop_clock()

    def back(self) -> None:
        self.playback.finish_showing()
        if not self.playback.over:
            self.app.scenes.push(self.pause())

    def pause(self) -> ActionsScene:
        self.refresh()
        about = " · ".join(filter(None, (self.title, self.subtitle)))
        return self._choices.pause(about, self._rules())

    def panel(self) -> Panel | None:
        return self._hints.panel() if self._hints else None

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Press) and self.session.state.status.over:
            self.playback.finish_showing()
            self._finale.hurry()
        else:
            super().handle(event)

    def on_key(self, key: Key) -> bool:
        keys = {"ctrl+z": self._redo if key.shift else self._undo, "ctrl+y": self._redo}
        if key.name in keys:
            self.activate(keys[key.name], key)
        return key.name in keys or super().on_key(key)

    def refresh(self) -> None:
        super().refresh()
        session = self.session
        self.subtitle = session.activity.title or self.subtitle
        if session.tries and session.tries.counting:
            self.figures = [*self.figures, Figure(_("Try"), str(session.tries.number))]
        if self.app.options.clock and self.frame.shows_clock:
            self.figures = [*self.figures, Figure(_("Time"), duration(session.clock.seconds))]
        self._undo.refusal, self._redo.refusal = session.undo_refusal, session.redo_refusal
        self._undo.cost = undo_cost(session)
        self._undo.repeats = not session.undo_begins_a_try  # a held key stops short of one
        self._restart.cost, self._hint.cost = restart_cost(session), hint_cost(session)
        self._restart.refusal = None if session.can_restart else _("this is the start")

    def _keep_time(self) -> None:
        """A frame for each second of a clock that is on screen."""
        self._tick.cancel()
        if self.app.options.clock and self.session.clock.running and self.table.frame().shows_clock:
            wait = 1.01 - (self.session.clock.seconds + 0.5) % 1
            self._tick = self.scheduler.after(wait, self._keep_time)

    def _shown(self, event: object) -> None:
        session = self.session
        self.table.show(event)
        if self._hints:
            self._hints.follow(moved=bool(event))
        self._keep_time()
        if event and not self._preparing.pending:
            self._preparing = self.scheduler.run(session.rules.codec.prepare(session.state))
        if event and session.history.states[self.playback.shown].players_turn:
            self.coach.count_move()
        if event and self.playback.over:
            good = self._choices.ends_well
            if not (session.tries and session.state.status is Status.WON):  # stars play the tune
                self.app.sounds.play("win" if good else "loss")
            self._finale.begin()
        self._finale.show_ending()

    def _ask_for_hint(self) -> None:
        self.playback.finish_showing()
        if not self.playback.over:
            (self._hints.ask if self._hints else self.table.hint)()

    def _review(self) -> None:
        self._finale.review(self.session.history, self.playback.show, self._choices.retry())

"""The frame that holds any game's table: the bars, coaching, pausing, the ending and the review."""

from functools import partial
from typing import Any

from game.language import _
from game.sessions.session import Session
from game.state import Status
from game.work import Work
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.framework.scheduler import Timer
from scenes.play import review
from scenes.play.choices import Choices
from scenes.play.coach import Coach
from scenes.play.ending import EndingScene
from scenes.play.pause import PauseScene
from scenes.play.playback import Playback
from scenes.play.table import Screens
from scenes.screens.rules import rules_button
from sprites.render.canvas import Canvas
from sprites.render.scales import Space
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Input, Key, Press

_ENDING_SECONDS = 0.6


class GameScene(Page):
    def __init__(self, app: App, session: Session[Any], screens: Screens) -> None:
        spec = session.spec
        super().__init__(app, spec.full_title, back=_("Pause"))
        self.session = session
        self.playback = Playback[Any](self, session, screens.adviser, self._shown)
        self.table = screens.table(self.playback)
        if screens.rearrange:
            self.table.rearrange = partial(screens.rearrange, app, session)
        self._about, lesson = session.activity.title, session.activity.lesson
        self.coach = Coach(app.options, f"{spec.game}.{spec.name}", lesson)
        self._choices = Choices(session, self.table, screens, self._review)
        self._just_ended = False
        self._ending = Timer()
        self._undo = Button(_("Undo"), "u", self.playback.undo, repeats=True)
        self._redo = Button(_("Redo"), "r", self.playback.redo, repeats=True)
        helps = (
            [] if spec.two_players else [self._undo, self._redo, Button(_("Hint"), "h", self._hint)]
        )
        self._tools = [*helps, rules_button(app, lambda: screens.lesson(self.playback.view))]
        self.playback.show(self.playback.shown)
        self.focus = self.table.focus
        if lesson and self.coach.new_player:
            self.playback.message.say(lesson)

    @property
    def _playing(self) -> bool:
        return not (self.table.reviewing or self.playback.over)

    def on_top(self) -> None:
        self.app.want_sound()
        if self.app.in_sight:
            self.session.start_clock()
        if self.table.reviewing:
            self.table.reviewing = False
            self.playback.show(self.session.history.position)
        if self.playback.over:
            self._end()

    def on_leave(self) -> None:
        super().on_leave()
        self.playback.finish_showing()
        self.session.stop_clock()

    def back(self) -> None:
        self.playback.finish_showing()
        if not self.playback.over:
            self.app.scenes.push(self.pause())

    def pause(self) -> PauseScene:
        seed = None if self.session.spec.two_players else self.session.state.seed
        small_print = "" if seed is None else _("Seed {seed}.", seed=seed)
        about = " · ".join(filter(None, (self.title, self._about or self.table.subtitle)))
        return PauseScene(self.app, about, small_print, self._choices.in_a_pause())

    def refuse(self, reason: object) -> None:
        self.playback.message.refuse(reason)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Press) and self.session.state.status.over:
            self.playback.finish_showing()
            self._ending.ring()
        else:
            super().handle(event)

    def on_key(self, key: Key) -> bool:
        usual = {"ctrl+z": self._redo if key.shift else self._undo, "ctrl+y": self._redo}
        if key.name in usual:
            self.activate(usual[key.name], key)
        return key.name in usual or self.table.on_key(key)

    def _shown(self, event: object) -> None:
        self.table.show(event)
        if event and self.session.history.states[self.playback.shown].players_turn:
            self.coach.count_move()
        if self.table.reviewing or not self.playback.over:
            return
        self._just_ended = event is not None
        if self._just_ended:
            self.coach.dismiss()
            good = self.playback.view.status is Status.WON or self.session.spec.two_players
            if not (good and not self.session.activity.counts):  # there the stars play the tune
                self.app.sounds.play("win" if good else "loss")
        self._ending.cancel()
        self._ending = self.scheduler.after(
            _ENDING_SECONDS * self.app.pace if event else 0, self._end
        )

    def _end(self) -> None:
        self._ending.cancel()
        if self.app.scenes.top is self and self.playback.over and not self.app.opening.pending:
            self.app.open(self._ending_scene(), self.app.scenes.push)

    def _ending_scene(self) -> Work[EndingScene]:
        ending = yield from self._choices.ending()
        fresh, self._just_ended = self._just_ended, False
        return EndingScene(
            self.app, ending, partial(setattr, self.table, "studying", True), fresh=fresh
        )

    def _hint(self) -> None:
        self.playback.finish_showing()
        if not self.playback.over:
            self.table.hint()

    def _review(self) -> None:
        self.table.reviewing = self.table.studying = True
        if self.session.record.puzzle and self.playback.view.status is Status.LOST:
            self.session.note_hint()  # it names the move that would have won
        retry = None if self.session.spec.two_players else self._retry_from
        self.app.scenes.replace(
            review.ReviewScene(
                self.app, self.table.analyses(self.session.history), self.playback.show, retry
            )
        )

    def _retry_from(self, position: int) -> None:
        self.playback.go_back_to(position)
        self.session.note_hint()  # the review has shown what a hint would
        self.app.scenes.pop()

    def refresh(self) -> None:
        table = self.table
        table.coaching = (
            self._playing and self.coach.active and bool(self.coach.lesson or table.tip)
        )
        table.refresh(self.focus)
        self.subtitle, self.figures = self._about or table.subtitle, table.figures
        self._undo.refusal = self.session.undo_refusal
        self._redo.refusal = self.session.redo_refusal
        self.widgets = list(table.widgets)
        if self._playing:
            coaching = [self.coach.button] if table.coaching else []
            self.widgets += [*table.controls, *self._tools, *coaching, self.back_button]

    def layout(self, canvas: Canvas) -> None:
        area = self.place_header(canvas, with_button=self._playing)
        body, self._message_area = self.place_footer(canvas, area, self._tools)
        self.table.layout(
            canvas, area.top(area.h - review.HEIGHT - Space.TIGHT) if self.table.reviewing else body
        )
        self.horizon = self.table.horizon or self.horizon
        self.coach.place(canvas, self.table.tip_area)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.table.draw(canvas)
        if self.table.coaching:
            self.coach.draw(canvas, self.table.tip)
        if self.app.scenes.top is self:
            self.playback.message.draw(canvas, self._message_area)

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)

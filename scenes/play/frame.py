"""The frame that holds any game's table: the bars, coaching, pausing, the ending and the review."""

from functools import partial
from typing import Any

from game.language import _
from game.messages import duration
from game.sessions.opening import deal_ahead
from game.sessions.session import Session
from game.state import Status
from game.work import Work
from scenes.framework.app import App
from scenes.framework.page import Figure, Page, inside_margins
from scenes.framework.scheduler import Timer
from scenes.play.actions import ActionsScene
from scenes.play.choices import Choices
from scenes.play.coach import Coach
from scenes.play.costs import hint_cost, restart_cost, undo_cost
from scenes.play.dock import Dock, side_column
from scenes.play.ending import EndingScene
from scenes.play.review import ReviewScene
from scenes.play.session_playback import SessionPlayback
from scenes.play.table import Screens
from scenes.screens.rules import rules_button
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button, place_row
from sprites.widgets.inputs import Input, Key, Press

_ENDING_SECONDS = 0.6
_SHORTEST_MESSAGE, _TALLEST_MESSAGE = 38, 110
_ROOM_FOR_REDO = 290


class GameScene(Page):
    def __init__(self, app: App, session: Session[Any], screens: Screens) -> None:
        spec = session.spec
        super().__init__(app, spec.full_title, back=_("More") if spec.timed else _("Pause"))
        self.back_button.short = "…" if spec.timed else "II"
        self.session = session
        self.playback = playback = SessionPlayback[Any](self, session, screens.adviser, self._shown)
        self.table = screens.table(playback)
        if screens.rearrange:
            self.table.rearrange = partial(screens.rearrange, app, session)
        twists = spec.rules.narrator.twists(playback.view)
        self.coach = Coach(app.options, f"{spec.game}.{spec.name}", session.activity.lesson, twists)
        self._dealing = self.scheduler.run(deal_ahead(session))
        self._choices = Choices(self, session, playback, screens, self._review)
        self._just_ended = self._reviewing = False
        self._ending, self._tick = Timer(), Timer()
        self._undo = Button(_("Undo"), "u", playback.undo, repeats=True)
        self._redo = Button(_("Redo"), "r", playback.redo, repeats=True, short="↪")
        self._restart = Button(_("Restart"), "t", playback.restart)
        self._hint = Button(_("Hint"), "h", self._ask_for_hint)
        self._rules = partial(rules_button, app, lambda: screens.lesson(playback.view))
        helps = [self._undo, self._redo, *[self._restart] * spec.is_puzzle, self._hint]
        self._tools = [*helps * spec.gives_help, *self.table.tools, self._rules()]
        self._tools_shown = self._tools
        playback.show(playback.shown)
        self.focus = self.table.focus
        if session.activity.lesson and self.coach.new_player:
            playback.message.say(session.activity.lesson)

    @property
    def bookmark(self) -> str:
        unfinished = self.session.saved and not self.session.state.status.over
        return self.session.bookmark if unfinished else ""

    @property
    def _playing(self) -> bool:
        return not (self._reviewing or self.playback.over)

    @property
    def _dock(self) -> Dock | None:
        top = self.app.scenes.top
        return top if isinstance(top, Dock) else None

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
        self.playback.finish_showing()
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

    def refuse(self, reason: object) -> None:
        self.playback.message.refuse(reason)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Press) and self.session.state.status.over:
            self.playback.finish_showing()
            self._ending.ring()
        elif not (isinstance(event, Key | Press) and self.table.holds_back(event)):
            super().handle(event)

    def on_key(self, key: Key) -> bool:
        """A tool keeps its key where a phone has no room for its button."""
        keys = {"ctrl+z": self._redo if key.shift else self._undo, "ctrl+y": self._redo}
        keys |= {button.key: button for button in self._tools}
        if key.name in keys:
            self.activate(keys[key.name], key)
        return key.name in keys or self.table.on_key(key)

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
            _ENDING_SECONDS * self.app.pace if event else 0, self._end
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
        table, session = self.table, self.session
        table.playing, table.docked = self._playing, self._dock is not None
        table.coaching = (
            self._playing and self.coach.active and bool(self.coach.lesson or table.tip)
        )
        table.refresh(self.focus)
        self.subtitle = session.activity.title or table.subtitle
        clock = [Figure(_("Time"), duration(session.clock.seconds))] * table.timed
        self.figures = [*table.figures, *clock]
        self._undo.refusal, self._redo.refusal = session.undo_refusal, session.redo_refusal
        self._undo.cost = undo_cost(session)
        self._restart.cost, self._hint.cost = restart_cost(session), hint_cost(session)
        table.stars_at_stake = session.stars_at_stake
        self._restart.refusal = None if session.can_restart else _("this is the start")

    def layout(self, canvas: Canvas) -> None:
        table = self.table
        self.widgets = [self.back_button] if self._playing else []
        table.tip_area, table.horizon, self._message_area = Area(), None, Area()
        (
            self._layout_low
            if canvas.low
            else self._layout_tall
            if canvas.tall
            else self._layout_wide
        )(canvas)
        self.horizon = table.horizon or self.horizon
        self.coach.place(canvas, table.tip_area)
        coaching = [self.coach.button] if table.coaching and table.tip_area.w else []
        tools = [*table.controls, *self._tools_shown, *coaching] if self._playing else []
        self.widgets = [*table.widgets, *tools, *self.widgets]

    def _layout_wide(self, canvas: Canvas) -> None:
        area, self._tools_shown = self.place_header(canvas), self._tools
        body, self._message_area = self.place_footer(canvas, area, self._tools)
        self.table.layout(canvas, self._above_dock(canvas, area) if self._dock else body)

    def _layout_tall(self, canvas: Canvas) -> None:
        cut = Cutter(self.place_header(canvas))
        if self._dock:
            self.table.layout_tall(canvas, self._above_dock(canvas, cut.rest))
            return
        self._place_tools(canvas, cut)
        spare = cut.rest.h - self.table.tall_height(canvas, cut.rest.w)
        self._message_area = cut.bottom(
            max(_SHORTEST_MESSAGE, min(_TALLEST_MESSAGE, spare)), Space.HAIR
        )
        self.table.layout_tall(canvas, cut.rest)

    def _layout_low(self, canvas: Canvas) -> None:
        whole, side = inside_margins(canvas), side_column(canvas)
        board, cut = (
            whole.left(whole.w - side.w - Space.TIGHT),
            Cutter(self.place_header(canvas, side)),
        )
        if self._dock:
            self.hide_header()
            self.table.layout_low(canvas, board, Area())
            return
        self._place_tools(canvas, cut)
        spare = cut.rest.h - self.table.side_height
        self._message_area = cut.bottom(
            max(_SHORTEST_MESSAGE, min(_TALLEST_MESSAGE, spare)), Space.HAIR
        )
        self.table.layout_low(canvas, board, cut.rest)

    def _above_dock(self, canvas: Canvas, area: Area) -> Area:
        top = self._dock.panel(canvas).y if self._dock else area.y2
        return area.top(top - area.y - Space.TIGHT)

    def _place_tools(self, canvas: Canvas, cut: Cutter) -> None:
        """The rules are in the pause."""
        roomy = cut.rest.w >= _ROOM_FOR_REDO
        self._tools_shown = [tool for tool in self._tools[:-1] if roomy or tool is not self._redo]
        if self._tools_shown:
            place_row(canvas, self._tools_shown, cut.bottom(Space.CONTROL, Space.HAIR))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        table = self.table
        table.draw(canvas)
        tip = (self.coach.lesson or table.tip) if table.coaching else ""
        if tip and table.tip_area.w:
            self.coach.draw(canvas, tip)
        if self.app.scenes.top is self:
            self.playback.message.draw(canvas, self._message_area, "" if table.tip_area.w else tip)

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)

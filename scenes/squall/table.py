"""The table of Squall: the time, over one puzzle after another."""

import math
from functools import partial
from math import ceil
from typing import Any

from game.catalog import mode_at
from game.language import _, grouped
from game.progress import overview
from game.squall.game import END, SKIP
from game.squall.view import MISS_MS, SOLVE_MS, Closed, SeatView
from scenes.framework.guard import PressGuard
from scenes.framework.scheduler import Timer
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Frame, Layout, Table
from scenes.squall import gauge, puzzle
from scenes.squall.summary import Summary
from sprites.harbour import effects, skies
from sprites.harbour.tally import draw_outcome
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.motion import ease_out
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.figures import Figure
from sprites.widgets.inputs import NOWHERE, Key, Press
from sprites.widgets.widget import Widget

# These are no decoration, so the option for motion leaves them as they are.
SOLVE_SECONDS, MISS_SECONDS = 0.16, 1.2
_DRUMMING_SECONDS = 0.22
"""Presses that follow each other as quickly as this are all meant for one puzzle."""
_SECOND_PRESS_SECONDS, _SAME_PLACE = 0.5, 24
_GUST_SECONDS = 0.45
_TALLEST, _WIDEST_GAUGE = 700, 760


class SquallTable(Table[SeatView]):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        self._skip = Button(_("Skip"), "n", partial(playback.move, SKIP))
        self._skip.cost = _("−{seconds} s", seconds=MISS_MS // 1000)
        self._tick = self._interlude = Timer()
        self._guard = PressGuard(0, 0)
        self._last_press = self._closing_press = (NOWHERE, 0.0)
        self._summary: Summary | None = None
        self._best: list[Figure] = []
        self._gauge = self._board = Area()
        self._bring_on()
        reading = playback.app.store.read(overview.bests, mode_at("squall/squall"))
        playback.scheduler.run(reading, self._show_best)

    @property
    def seconds_left(self) -> float:
        return max(0, self.view.deadline_ms / 1000 - self.playback.clock.seconds)

    @property
    def ending_buttons(self) -> list[Button]:
        return self._summary.buttons if self._summary else []

    # Playing

    def show(self, event: object) -> None:
        if self.view.status.over:
            self._interlude.cancel()
            self._summary = Summary(self.playback.app, self.view)
            self._say(_("The run is over."))
        elif isinstance(event, Closed):
            self._close(event)
        else:
            self._show_puzzle(self.view.puzzle, moving=event is not None)
        self.keep_time()

    def holds_back(self, event: Key | Press) -> bool:
        now = self.playback.app.now
        if isinstance(event, Key) and event.name in ("esc", "f1"):
            return False
        if self._interlude.pending:
            self._guard = PressGuard(now, _DRUMMING_SECONDS)
            return True
        if isinstance(event, Press):
            (at, time), self._last_press = self._closing_press, (event.at, now)
            if now - time < _SECOND_PRESS_SECONDS and math.dist(at, event.at) < _SAME_PLACE:
                return True
        return self._guard.swallows_press(now)

    def on_key(self, key: Key) -> bool:
        return self.puzzle.on_key(key)

    def _show_puzzle(self, view: Any, *, moving: bool) -> None:
        self.puzzle.playback.look_at(view)
        self.puzzle.show(view.event if moving else None)
        waiting = not (self.playback.clock.running or self.view.at_ms)
        start = _("The clock starts with your first move.") * waiting
        self._say(f"{puzzle.goal_of(view)} {start}".strip())

    def _say(self, text: str) -> None:
        self._words = text
        self.playback.message.say(text)

    def _close(self, closed: Closed) -> None:
        playback, solved = self.playback, closed.solved
        self._show_puzzle(closed.puzzle, moving=solved)
        if solved:
            self._say(_("Solved!"))
        else:
            right = self.puzzle.point_out(closed.answer, "" if closed.move == SKIP else closed.move)
            self._say(f"{_('Skipped.') if closed.move == SKIP else _('Missed.')} {right}")
            playback.motion.start("shake", 0.3)
        self._start_weather(solved)
        playback.app.sounds.play("solve" if solved else "gust")
        playback.motion.start(
            "outcome", 0.45 if solved else 0.8, partial(self._draw_outcome, solved)
        )
        self._closing_press = self._last_press
        self._interlude = playback.scheduler.after(
            SOLVE_SECONDS if solved else MISS_SECONDS, self._go_on
        )

    def _start_weather(self, solved: bool) -> None:
        """A gust of rain. A miss brings lightning, and a loaded ship runs before the wind."""
        motion, table = self.playback.motion, self.puzzle
        motion.start("rain", _GUST_SECONDS, effects.rain)
        if not solved:
            self._strike(self._number)
        elif isinstance(table, puzzle.BriskStacks):
            motion.start("escape", puzzle.SAILING_SECONDS, partial(self._draw_escape, table))

    def _strike(self, count: int) -> None:
        bolt = partial(skies.draw_lightning, 0.12 if count % 2 else 0.88)
        self.playback.motion.start("lightning", _GUST_SECONDS, bolt)

    def _go_on(self) -> None:
        self._bring_on()
        self.show(None)

    def _bring_on(self) -> None:
        self.playback.give_focus(None)
        self.puzzle = puzzle.table_for(self.playback)
        self.puzzle.show(None)
        self._number = len(self.view.outcomes) + 1

    def keep_time(self) -> None:
        self._tick.cancel()
        left, scheduler = self.seconds_left, self.playback.scheduler
        if self.view.status.over or (not left and self._interlude.pending):
            return
        if not left:
            self._tick = scheduler.after(0, partial(self.playback.move, END))
        elif self.playback.clock.running:
            # The app's, since the time runs on under a dialog, where a scene's timers wait.
            wait = left - ceil(left) + 1.002
            self._tick = self.playback.app.scheduler.after(wait, self._next_second)

    def _next_second(self) -> None:
        scene, scenes = self.playback.scene, self.playback.app.scenes
        if scene not in scenes.stack:
            return
        if not self.seconds_left and scenes.top is not scene:
            scenes.back_to(scene)
        if 0 < self.seconds_left <= gauge.LAST_SECONDS:
            self.playback.app.sounds.play("tick")
            self.playback.motion.start("beat", 0.3)
            self.playback.motion.start("rain", 1, effects.rain)
            if ceil(self.seconds_left) % 3 == 1:
                self._strike(ceil(self.seconds_left))
        self.keep_time()

    def _show_best(self, bests: overview.Bests) -> None:
        self._best = [Figure(_("Best"), grouped(bests.ever))] if bests.ever else []

    # Drawing

    def refresh(self, focus: Widget | None) -> None:
        self.puzzle.refresh(focus)
        if not self.playback.message.refused:  # a puzzle's own remarks are too slow to read here
            self.playback.message.say(self._words)

    def frame(self) -> Frame:
        solved = Figure(_("Solved"), str(self.view.solved))
        if self._summary:
            return Frame(figures=[solved])
        figures = [solved, *self.extra_figures()]
        if not isinstance(self.puzzle, puzzle.BriskStacks):  # there the ship shows the goal
            figures.append(self.puzzle.frame().figures[-1])
        return Frame(_("Puzzle {number}", number=self._number), figures, tools=[self._skip])

    def gauge_height(self, canvas: Canvas, area: Area) -> float:
        return gauge.FULL if canvas.tall and area.h > 500 else gauge.SLIM

    def extra_figures(self) -> list[Figure]:
        return self._best

    def draw_gauge(self, canvas: Canvas, area: Area) -> None:
        beat = self.playback.motion.progress("beat")
        gauge.draw_gauge(canvas, area, self.seconds_left, self.view.outcomes, beat)

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        """The same for both kinds of puzzle, so that the time stays in its place."""
        return gauge.SLIM + Space.CONTROL + Space.HAIR if canvas.low else _TALLEST

    def layout(self, canvas: Canvas, bounds: Bounds) -> Layout:
        area, self._docked = bounds.area, bounds.docked
        if canvas.low:
            self._gauge, self._board = bounds.side.top(self.gauge_height(canvas, bounds.side)), area
        else:
            cut = Cutter(area if canvas.tall else area.move(0, -Space.TIGHT))
            gap = Space.HAIR if canvas.tall else Space.TIGHT
            strip = cut.top(self.gauge_height(canvas, area), gap)
            self._gauge, self._board = strip.middle(min(area.w, _WIDEST_GAUGE), strip.h), cut.rest
        if self._summary:
            self._summary.place(canvas, area)
            return Layout(sky=skies.draw_storm)
        layout = self.puzzle.layout(canvas, bounds._replace(area=self._board, coaching=False))
        return layout._replace(card=Area(), sky=skies.draw_storm)

    def draw(self, canvas: Canvas) -> None:
        if self._summary:
            if self._docked:  # its buttons come with the ending
                self._summary.draw(canvas)
            else:
                canvas.text(self._words, self._board, Type.HEADING, align="center")
            return
        self.puzzle.draw(canvas)
        self.draw_gauge(canvas, self._gauge)

    def draw_over(self, canvas: Canvas) -> None:
        if not self._summary:
            self.puzzle.draw_over(canvas)

    def _draw_escape(self, table: puzzle.BriskStacks, canvas: Canvas, progress: float) -> None:
        if table is not self.puzzle:
            table.berth.draw(canvas)

    def _draw_outcome(self, solved: bool, canvas: Canvas, progress: float) -> None:
        theme, clock = canvas.theme, gauge.clock_area(self._gauge)
        if solved:
            sign = self._board.middle(150, 150).move(0, -40 * ease_out(progress))
            effects.burst(canvas, sign.inset(-30), progress, theme.good, 14)
            draw_outcome(canvas, sign, solved=True, opacity=min(1, 2.5 * (1 - progress)))
            change = _("+{seconds} s", seconds=SOLVE_MS // 1000)
        else:
            canvas.box(canvas.window, theme.bad, 0, 10 * (1 - progress))
            change = self._skip.cost
        beside = (
            clock.move(clock.w * 0.7, clock.h * 0.9)
            if clock.h < self._gauge.h
            else clock.move(0, clock.h * 2)
        )
        effects.floating(canvas, change, beside, progress, theme.good if solved else theme.bad)

"""The main loop: take input, let time pass, draw if anything changed, and rest."""

import time
from collections import deque
from pathlib import Path

import pygame

from scenes.framework.app import App
from scenes.framework.scheduler import Scheduler
from sprites import sdl
from sprites.widgets.inputs import Input, Key, Press
from sprites.widgets.translator import Translator

FRAME_SECONDS = 1 / 60

_WORK_SECONDS = 0.002
_LONGEST_REST = 0.25
"""So that a notice comes and goes in time, and Ctrl+C is seen."""


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._translator = Translator()
        self._inputs: deque[Input] = deque()
        self._canvas = app.display.canvas()
        self._dirty = True
        """Whether `_canvas` is out of date."""
        self._next_frame = 0.0

    def run(self) -> None:
        try:
            while self._app.running:
                # Not `monotonic`, which on Windows ticks once a frame.
                self.step(time.perf_counter())
                if not self.work(_WORK_SECONDS):
                    self._rest()
        finally:
            self._app.scenes.top.on_leave()

    def step(self, now: float) -> bool:
        """One turn of the loop, with `now` as the time. Says whether a frame was made."""
        app = self._app
        app.now = now
        had_input = self._take_input()
        for scheduler in self._schedulers():
            self._dirty |= scheduler.ring_timers()
        self._dirty |= any(scene.animated for scene in app.scenes.visible)
        self._dirty |= app.toast.expire() or had_input
        if not app.holding_input and (notices := app.store.take_notices()):
            app.toast.show(" ".join(notices))
            self._dirty = True
        if not (had_input or (self._lively and now >= self._next_frame)):
            return False
        self._draw()
        # Counted from when the frame was due, so that late wake-ups do not lower the rate.
        self._next_frame = max(min(self._next_frame, now) + FRAME_SECONDS, now + FRAME_SECONDS / 2)
        self._dirty = False
        return True

    def work(self, seconds: float) -> bool:
        """Spend up to `seconds` on computations, and say whether there were any."""
        deadline, worked = time.perf_counter() + seconds, False
        while busy := [scheduler for scheduler in self._schedulers() if scheduler.working]:
            for scheduler in busy:
                self._dirty |= scheduler.working and scheduler.work_a_slice()
            worked = True
            if time.perf_counter() >= deadline:
                break
        return worked

    @property
    def _lively(self) -> bool:
        return self._dirty or any(scene.motion.running for scene in self._app.scenes.visible)

    def _schedulers(self) -> list[Scheduler]:
        return [self._app.scheduler, *(scene.scheduler for scene in self._app.scenes.visible)]

    def _rest(self) -> None:
        app = self._app
        if self._inputs:
            return
        times = [scheduler.next_timer for scheduler in self._schedulers()]
        times += [self._translator.next_repeat, self._next_frame if self._lively else None]
        due = min([app.now + _LONGEST_REST, *(time for time in times if time is not None)])
        if (seconds := due - time.perf_counter()) > 0:
            sdl.wait_for_event(seconds)

    def _take_input(self) -> bool:
        app = self._app
        events = pygame.event.get()
        for event in events:
            self._window_event(event)
        if events or self._translator.next_repeat is not None:
            self._inputs += self._translator.translate(events, app.display.canvas().points, app.now)
        had_input = bool(events)
        while self._inputs and not app.holding_input:
            self._dispatch(self._inputs.popleft())
            had_input = True
        return had_input

    def _window_event(self, event: pygame.Event) -> None:
        app, was_in_sight = self._app, self._app.display.in_sight
        app.display.notice(event, app.now)
        if event.type == pygame.QUIT:
            app.quit()
        elif event.type == pygame.DROPFILE:
            app.router.open_record(Path(event.file))
        elif app.display.in_sight != was_in_sight:
            (app.scenes.top.on_leave if was_in_sight else app.scenes.top.on_top)()

    def _dispatch(self, event: Input) -> None:
        app = self._app
        if isinstance(event, Key) and event.name == "f11":
            app.display.set_fullscreen(not app.options.fullscreen)
        elif not (isinstance(event, Press) and app.toast.dismiss_at(event.at)):
            app.scenes.dispatch(event, app.display.canvas(), app.now)

    def _draw(self) -> None:
        app = self._app
        for scene in app.scenes.visible:
            scene.motion.drop_finished()
        if self._dirty:
            self._canvas = app.display.prepare()
            app.scenes.draw(self._canvas)
            app.toast.draw(self._canvas)
        app.display.present(self._canvas, app.scenes.top.slide)
        field = app.scenes.top.typing
        self._translator.expect_text(
            pygame.Rect([n * self._canvas.points for n in field.area]) if field else None
        )

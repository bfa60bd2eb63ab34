"""The main loop: take input, let time pass, draw if anything changed, and rest."""

import time
from pathlib import Path

import pygame

from scenes import catalog
from scenes.framework.app import App
from sprites.widgets.inputs import Input, Key, Press, Translator

FRAME_SECONDS = 1 / 60

# Under a frame, so that even input that just misses a poll is drawn within 20 ms.
_NAP_SECONDS = 0.012
_NAPS_IN_A_DOZE = 20
_BUSY_SECONDS = 0.003
_STALE_PICTURE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._translator = Translator()
        self._dirty = True
        self._next_frame = 0.0

    def run(self) -> None:
        while self._app.running:
            self.step(time.monotonic())
            self._rest()
        self._app.scenes.top.on_leave()

    def step(self, now: float) -> bool:
        """One turn of the loop, with `now` as the time. Says whether a frame was made."""
        app = self._app
        app.now = now
        had_input = self._take_input()
        for scene in app.scenes.visible:
            self._dirty |= scene.agenda.ring_timers() or scene.motion.running
        self._dirty |= app.toast.expire()
        if not had_input and not (self._dirty and now >= self._next_frame):
            return False
        if notices := app.store.take_notices():
            app.toast.show(" ".join(notices))
        self._draw()
        # Counted from when the frame was due, so that late wake-ups do not lower the rate.
        self._next_frame = max(min(self._next_frame, now) + FRAME_SECONDS, now + FRAME_SECONDS / 2)
        self._dirty = False
        return True

    def work(self, seconds: float) -> bool:
        """Spend up to `seconds` on the scenes' computations, and say whether there were any."""
        deadline, worked = time.perf_counter() + seconds, False
        while agendas := [s.agenda for s in self._app.scenes.visible if s.agenda.working]:
            self._dirty |= agendas[-1].work_a_slice()
            worked = True
            if time.perf_counter() >= deadline:
                break
        return worked

    def _rest(self) -> None:
        if self.work(_BUSY_SECONDS):
            return
        lively = any(s.motion.running or s.agenda.waiting for s in self._app.scenes.visible)
        if lively or self._dirty or self._translator.holding:
            time.sleep(_BUSY_SECONDS)
        else:
            _doze()

    def _take_input(self) -> bool:
        app = self._app
        events = pygame.event.get()
        repeat = self._translator.repeated(app.now)
        if not events and not repeat:
            return False
        for event in events:
            if event.type == pygame.QUIT:
                app.quit()
            elif event.type == pygame.DROPFILE:
                catalog.open_record(app, Path(event.file))
            elif event.type in _STALE_PICTURE:
                app.display.invalidate()
        for each in self._translator.translate(events, app.display.canvas().points, app.now):
            self._dispatch(each)
        if repeat and not events:
            self._dispatch(repeat)
        app.scenes.end_of_inputs()
        return True

    def _dispatch(self, event: Input) -> None:
        app = self._app
        if event == Key("f11"):
            app.display.set_fullscreen(not app.options.fullscreen)
        elif not (isinstance(event, Press) and app.toast.dismiss_at(event.at)):
            app.scenes.dispatch(event, app.display.canvas(), app.now)

    def _draw(self) -> None:
        app = self._app
        for scene in app.scenes.visible:
            scene.motion.drop_finished()
        canvas = app.display.prepare()
        app.scenes.draw(canvas)
        app.toast.draw(canvas)
        app.display.present(canvas)
        field = app.scenes.top.typing
        self._translator.expect_text(
            pygame.Rect([n * canvas.points for n in field.area]) if field else None
        )


def _doze() -> None:
    """Wait for input, but not so long that a toast outstays its time.

    `pygame.event.wait` costs more than this: it polls every millisecond.
    """
    for _ in range(_NAPS_IN_A_DOZE):
        time.sleep(_NAP_SECONDS)
        if pygame.event.peek():
            return

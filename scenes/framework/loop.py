"""One turn of the game: take events, let time pass, and draw if anything changed.

A host calls `step`, then `work` for as long as that finds any, and may then rest until `next_turn`.
"""

import time
from collections import deque
from collections.abc import Iterable

from game.storage.store import RETRY_SECONDS
from scenes.framework.app import App
from scenes.framework.host import Dropped, Event, Linked, Shown
from scenes.framework.scheduler import Scheduler
from sprites.widgets.inputs import Focus, Hover, Input, Key, Press, Release

FRAME_SECONDS = 1 / 60


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._inputs: deque[tuple[Input, float]] = deque()
        """Each with the time at which it happened."""
        self.canvas = app.new_canvas()
        """That of the latest frame."""
        self._dirty = True
        """Whether something other than time has put `canvas` out of date."""
        self._mid_animation = False
        """Whether the next frame only carries on what the last one showed moving."""
        self._next_frame = 0.0
        self._on_toast: set[int] = set()

    def step(self, now: float, events: Iterable[Event] = ()) -> bool:
        """`now` is in seconds. Says whether a frame was made."""
        app = self._app
        app.now = now
        had_input = self._take(events)
        for scheduler in self._schedulers():
            self._dirty |= scheduler.ring_timers()
        self._dirty |= app.toast.expire() or had_input
        app.store.keep_trying()
        if not app.holding_input and (notices := app.store.take_notices()):
            app.toast.show(" ".join(notices))
            self._dirty = True
        if not (had_input or (self.lively and now >= self._next_frame)):
            return False
        self._draw()
        # Counted from when the frame was due, so that late wake-ups do not lower the rate.
        self._next_frame = max(min(self._next_frame, now) + FRAME_SECONDS, now + FRAME_SECONDS / 2)
        self._dirty = False
        return True

    def work(self, seconds: float) -> bool:
        """Spend up to `seconds` on jobs, and say whether any was ready."""
        deadline, worked = time.perf_counter() + seconds, False
        readings = self._app.clock_readings
        while busy := [scheduler for scheduler in self._schedulers() if scheduler.ready]:
            for scheduler in busy:
                self._dirty |= scheduler.work_a_round()
            worked = True
            if time.perf_counter() >= deadline:
                break
        self._mid_animation &= readings == self._app.clock_readings  # a job may have begun another
        return worked

    @property
    def next_turn(self) -> float | None:
        """When time alone next changes something, if it ever does."""
        app = self._app
        times = [
            *(scheduler.next_timer for scheduler in self._schedulers()),
            app.now if self._inputs and not app.holding_input else None,
            self._next_frame if self.lively else None,
            app.toast.until if app.toast.text else None,
            app.now + RETRY_SECONDS if app.store.failing else None,
        ]
        return min((time for time in times if time is not None), default=None)

    @property
    def has_work(self) -> bool:
        return any(scheduler.ready for scheduler in self._schedulers())

    @property
    def lively(self) -> bool:
        """Whether another frame is to follow."""
        return self._dirty or any(scene.motion.running for scene in self._app.scenes.visible)

    def _schedulers(self) -> list[Scheduler]:
        return [self._app.scheduler, *(scene.scheduler for scene in self._app.scenes.visible)]

    def _take(self, events: Iterable[Event]) -> bool:
        app, took = self._app, False
        for event in events:
            took = True
            self._dirty |= isinstance(event, Dropped | Linked | Shown)
            match event:
                case Dropped(path):
                    if not app.scenes.top.on_file(path):
                        app.router.open_file(path)
                case Linked(text):
                    app.router.open_code(text)
                case Shown(in_sight):
                    app.set_in_sight(in_sight)
                case Press(age=age):
                    self._inputs.append((event, app.now - age))
                case _:
                    self._inputs.append((event, app.now))
        while self._inputs and not app.holding_input:
            self._dispatch(*self._inputs.popleft())
            self._dirty = took = True
        return took

    def _dispatch(self, event: Input, when: float) -> None:
        app, canvas = self._app, self._app.new_canvas()
        if isinstance(event, Press | Release | Hover | Focus):
            event = event._replace(at=(event.at[0] / canvas.scale, event.at[1] / canvas.scale))
        if isinstance(event, Key) and event.name == "f11" and app.host.window:
            app.host.window.set_fullscreen(not app.options.fullscreen)
        elif not self._toast_takes(event):
            app.scenes.dispatch(event, canvas, when, as_drawn=not self._dirty)

    def _toast_takes(self, event: Input) -> bool:
        """A tap puts it away, and nothing under it is pressed."""
        toast = self._app.toast
        if isinstance(event, Press) and toast.covers(event.at):
            self._on_toast.add(event.finger)
            return True
        if isinstance(event, Release) and event.finger in self._on_toast:
            self._on_toast.remove(event.finger)
            if toast.covers(event.at):
                toast.hide()
        return False

    def _draw(self) -> None:
        app = self._app
        animated = any(scene.animated for scene in app.scenes.visible)
        for scene in app.scenes.visible:
            self._dirty |= scene.motion.drop_finished()
        if self._dirty or animated:
            only_time_passed = self._mid_animation and not self._dirty
            self._mid_animation = any(scene.animated for scene in app.scenes.visible)
            last, self.canvas = self.canvas, app.new_canvas()
            if (last.size, last.theme) == (self.canvas.size, self.canvas.theme):
                self.canvas.earlier_drawings = last.drawings
            else:
                only_time_passed = False
            if only_time_passed:  # what stands still will want its drawings after the animation
                self.canvas.drawings = last.drawings.copy()
            app.scenes.draw(self.canvas, only_time_passed=only_time_passed)
            app.toast.draw(self.canvas)
        app.host.paint(self.canvas.slid(app.scenes.top.slide))
        field = app.scenes.top.typing
        app.host.expect_text(self.canvas.pixel_rect(field.area) if field else None)

"""The table of Stacks, under a turning sky, with one ship after another."""

from functools import partial
from typing import cast

from game.catalog import mode_at
from game.language import _, grouped
from game.progress import overview
from game.state import Status
from game.twofiftysix.night import hours, messages
from game.twofiftysix.night.game import SHOWN, NightView
from game.twofiftysix.position import SeatView
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Frame, Layout
from scenes.twofiftysix.night import watch
from scenes.twofiftysix.stacks.berth import Ship
from scenes.twofiftysix.stacks.queue import Queue
from scenes.twofiftysix.stacks.table import StacksTable
from sprites.harbour import skies
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.twofiftysix import ships
from sprites.widgets.figures import Figure

_SHIPS_OF_A_KIND, _SHIPS_IN_SIGHT = 10, 9
_STRIKING_SECONDS, _DAWN_SECONDS, _DAWN_ROCKETS = 1.6, 3.4, 14
_CRATES_OF_NEWS = 3
"""An hour's announcement stays for so many crates."""


class NightShift(StacksTable):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        self._best: float | None = None
        self._watch = Area()
        self._greyed_at: int | None = None
        """How many crates had come when dead weight was first seen."""
        reading = playback.app.store.read(overview.bests, mode_at("256/night"))
        playback.scheduler.run(reading, lambda bests: setattr(self, "_best", bests.ever))

    @property
    def night(self) -> NightView:
        return cast(NightView, self.view)

    def _new_queue(self) -> Queue:
        return Queue(self.crate, SHOWN, max(hours.sizes_in(hours.HOURS - 1)))

    def _ship(self) -> Ship:
        return self._numbered(self.night.shipped)

    def _numbered(self, number: int) -> Ship:
        kind = min(ships.KINDS - 1, number // _SHIPS_OF_A_KIND)
        paint = ships.PAINTS[number % len(ships.PAINTS)]
        return Ship(kind, paint, self.crate(self.night.setup.target))

    def _fleet(self) -> list[Ship]:
        sailed = range(self.night.shipped if self.night.status is Status.WON else 0)
        return [self._numbered(number) for number in sailed[-_SHIPS_IN_SIGHT:]]

    def show(self, event: object) -> None:
        night, sounds = self.night, self.playback.app.sounds
        if self._greyed_at is None and any(map(night.dead_weight, self.barges)):
            self._greyed_at = night.drawn
        super().show(event)
        self.queue.break_before = night.crates_left
        ending = watch.is_urgent(night)
        for barge in self.barges.values():
            barge.ending_size = min(night.setup.multiples) if ending else None
        if event and night.status is Status.WON:
            self.playback.motion.start("dawn", _DAWN_SECONDS / 2)
            self.berth.celebrate(_DAWN_ROCKETS, _DAWN_SECONDS)
            self.closing_seconds = _DAWN_SECONDS
        elif event and messages.hour_has_struck(night):
            strike = partial(self._draw_striking, messages.time_of(night))
            self._lingering.start("hour", _STRIKING_SECONDS, strike)
            sounds.play("bell")

    def _remark(self) -> str:
        night = self.night
        fresh = night.hour and night.crates_left >= hours.CRATES_AN_HOUR - _CRATES_OF_NEWS
        news = [messages.new_hour(night)] if fresh else []
        if self._greyed_at is not None and night.drawn <= self._greyed_at + _CRATES_OF_NEWS:
            news.append(_("Grey crates are stuck: their twins have stopped coming."))
        return super()._remark() or " ".join(news)

    def _tip(self) -> str:
        goal = _("Load as many ships as you can by dawn.") * (not self.playback.shown)
        return f"{goal} {super()._tip()}".strip()

    def _told(self, event: object) -> str:
        return f"{super()._told(event)} {messages.sailing(self.night) if event else ''}".strip()

    def frame(self) -> Frame:
        best = [Figure(_("Best"), grouped(self._best))] if self._best else []
        figures = [Figure(_("Shipped"), str(self.night.shipped)), *best]
        return super().frame()._replace(figures=figures, shows_clock=False)

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        return watch.HEIGHT if canvas.low else super().wanted_height(canvas, width)

    def layout(self, canvas: Canvas, bounds: Bounds) -> Layout:
        cut = Cutter(bounds.area)
        if not canvas.low:
            cut.top(watch.HEIGHT, Space.HAIR)
        layout = super().layout(canvas, bounds._replace(area=cut.rest))
        over_the_rack = self.queue.area.move(0, -watch.HEIGHT - Space.HAIR)
        self._watch = (bounds.side if canvas.low else over_the_rack).top(watch.HEIGHT)
        if self.night.status is Status.WON:  # the empty rack gives way to the sky
            layout = layout._replace(widgets=[self.quay])
            self._watch = self.queue.area.bottom(watch.HEIGHT)
        return layout._replace(sky=self._draw_sky)

    def _draw_sky(self, canvas: Canvas, horizon: float) -> None:
        night = self.night
        if night.status is Status.WON:
            skies.draw_dawn(
                canvas, horizon, self.quay.area.centre[0], self.playback.motion.progress("dawn")
            )
            return
        skies.draw_night(canvas, horizon, night.hour / (hours.HOURS - 1))
        if canvas.theme.scenery:
            watch.draw_moon_over(canvas, self.quay.area.top(horizon - self.quay.area.y), night)

    def draw(self, canvas: Canvas) -> None:
        if self._watch.w:
            watch.draw_watch(canvas, self._watch, self.night)
        super().draw(canvas)

    def _draw_striking(self, time: str, canvas: Canvas, progress: float) -> None:
        """Between the hook and the ship, where it hides neither's number."""
        hook, ship = self.crane.hook, self.berth.area
        between = Area(ship.x, hook.y2, ship.w, ships.cargo_place(ship).y - hook.y2)
        watch.draw_striking(canvas, between, time, progress)

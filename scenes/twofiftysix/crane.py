"""The crate on the hook, and the motion and sound of each move that it makes."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from game.state import Status
from game.twofiftysix import Merged, Side, Split
from game.twofiftysix.position import SeatView
from scenes.play.playback import Playback
from scenes.twofiftysix.barge import Barge
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.render.motion import bump, ease_both, ease_out
from sprites.render.scales import Space
from sprites.render.theme import tile_rank
from sprites.twofiftysix.crates import Crate, crate_radius, draw_changing_crate, draw_crate
from sprites.twofiftysix.dock import BARGE, BEAM, draw_hook

_FLIGHT_SECONDS, _POP_SECONDS, _DIP_SECONDS, _SPARKS_SECONDS = 0.13, 0.16, 0.24, 0.32
_LOWERING_SECONDS, _SWAY_SECONDS = 0.18, 0.5
LOADING_SECONDS = _FLIGHT_SECONDS + _POP_SECONDS + _LOWERING_SECONDS
"""From a merge that makes the target until its crate is on the ship."""
_NEXT_CRATE_DELAY = 0.03
_SWING, _SWAY = 26, 7
_SWELL_PER_LINK, _MOST_SWELL = 0.07, 0.3
_LINKS_THAT_BUILD = 5
_FLYING_TYPE, _HANGING_TYPE = 0.3, 0.5
"""The size of a changing crate's number, against the height of the one on the hook."""


class Crane:
    def __init__(
        self,
        playback: Playback[SeatView],
        barges: Mapping[Side, Barge],
        crate: Callable[[int], Crate],
    ) -> None:
        self._playback, self._motion = playback, playback.motion
        self._barges, self._crate = barges, crate
        self._moving: Split | Merged | None = None
        self._links = 0
        self._loading = False
        self._beam = self._next_crate = self._deck = self.hook = Area()
        self.dragged_to: Point | None = None

    def place(self, beam: Area, hook: Area, next_crate: Area, deck: Area | None = None) -> None:
        """`deck` is where a ship takes its crate."""
        self._beam, self.hook, self._next_crate, self._deck = beam, hook, next_crate, deck or hook

    @property
    def queue_slide(self) -> float:
        """From 1 to 0, as the waiting crates move up one place."""
        if self._loading and self._playback.view.status is not Status.WON:
            return 1 - ease_out(self._motion.progress("hoist"))
        splitting = isinstance(self._moving, Split)
        return 1 - ease_out(self._motion.progress("flight")) if splitting else 0

    @property
    def loading(self) -> bool:
        """Whether a ship's crate has yet to reach its deck."""
        return self._loading and self._motion.progress("lower") < 1

    def show(self, event: object, *, onto_the_ship: bool = False) -> None:
        game = self._playback.view
        self._moving = moving = event if isinstance(event, Split | Merged) else None
        self._links = self._links * (not self._loading) + 1 if isinstance(event, Merged) else 0
        self._loading = onto_the_ship
        for side, barge in self._barges.items():
            barge.show(game)
            barge.moving = moving if moving and moving.side is side else None
        if isinstance(moving, Split):
            self._start_parking(moving)
        elif moving:
            self._start_merging(moving)

    def sway(self, delay: float = 0) -> None:
        self._motion.start("sway", _SWAY_SECONDS, delay=delay)

    def _start_parking(self, event: Split) -> None:
        motion = self._motion
        motion.start("flight", _FLIGHT_SECONDS, partial(self._draw_flight, event, self.dragged_to))
        motion.start("pop", _POP_SECONDS, delay=_NEXT_CRATE_DELAY)
        motion.start("dip", _DIP_SECONDS, partial(self._draw_wash, event), _FLIGHT_SECONDS)
        if self._playback.view.stacked:
            self.sway(_NEXT_CRATE_DELAY + _POP_SECONDS)
        self._playback.app.sounds.play("split")

    def _start_merging(self, event: Merged) -> None:
        motion, game = self._motion, self._playback.view
        sparks = partial(self._draw_sparks, event.total, self._links)
        motion.start("flight", _FLIGHT_SECONDS, partial(self._draw_flight, event, None))
        motion.start("pop", _POP_SECONDS, delay=_FLIGHT_SECONDS)
        motion.start(f"sparks {self._links}", _SPARKS_SECONDS, sparks, delay=_FLIGHT_SECONDS)
        if self._loading:
            motion.start("lower", _LOWERING_SECONDS, delay=_FLIGHT_SECONDS + _POP_SECONDS)
            motion.start("hoist", _POP_SECONDS, delay=LOADING_SECONDS)
        # From the smallest that is dealt, or a night would soon run out of notes.
        lowest = tile_rank(min(game.setup.multiples)) * game.stacked
        self._playback.app.sounds.play_merge(max(0, tile_rank(event.tile) - lowest))

    def draw(self, canvas: Canvas) -> None:
        game, progress = self._playback.view, self._motion.progress
        sway = _SWAY * math.sin(3 * math.pi * progress("sway")) * (1 - progress("sway"))
        place = self.hook.move(self._playback.message.shake + sway, 0)
        if self.dragged_to:
            place = self._barges[Side.LEFT].slot(0).at(self.dragged_to)
            place = place.move(0, max(0, self._beam.y + 2 * BEAM - place.y))
        elif self._loading:
            lowered = ease_both(progress("lower")) - ease_out(progress("hoist"))
            place = place.at(place.toward(self._deck, lowered).centre)
        draw_hook(canvas, self._beam.y, place)
        if isinstance(self._moving, Merged) and (self.loading or not self._loading):
            self._draw_merging(canvas, self._moving, place)
        elif self._playback.is_the_solution or not (game.stacked and game.status is Status.WON):
            self._draw_arriving(canvas, self._crate(game.total), place)

    def _draw_arriving(self, canvas: Canvas, crate: Crate, place: Area) -> None:
        along = self._motion.progress("hoist" if self._loading else "pop") if self._moving else 1
        if along < 1:
            size = _FLYING_TYPE if along < 0.3 else _HANGING_TYPE
            on_the_way = self._next_crate.toward(self.hook, ease_out(along))
            self._draw_changing(canvas, crate, on_the_way, size)
        else:
            draw_crate(canvas, crate, place)

    def _draw_merging(self, canvas: Canvas, event: Merged, place: Area) -> None:
        pop, crate = self._motion.progress("pop"), self._crate(event.total)
        if pop == 0:  # its twin is still on the way
            draw_crate(canvas, self._crate(event.tile), place)
        elif pop < 1:
            swell = 1 + min(_MOST_SWELL, _SWELL_PER_LINK * self._links) * bump(pop)
            swollen = place.middle(place.w * swell, place.h * swell)
            self._draw_changing(canvas, crate, swollen, _HANGING_TYPE)
        elif self._loading:
            lowered = self.hook.toward(self._deck, ease_both(self._motion.progress("lower")))
            self._draw_changing(canvas, crate, lowered, _FLYING_TYPE)
        else:
            draw_crate(canvas, crate, place)

    def _draw_changing(self, canvas: Canvas, crate: Crate, place: Area, size: float) -> None:
        draw_changing_crate(canvas, crate, place, round(self.hook.h * size))

    def _draw_flight(
        self, event: Split | Merged, dropped_at: Point | None, canvas: Canvas, progress: float
    ) -> None:
        slot = self._barges[event.side].slot(event.slot)
        hook = slot.at(dropped_at) if dropped_at else self.hook
        along = ease_both(progress if isinstance(event, Merged) else 1 - progress)
        place = slot.toward(hook, along).move(0, 0 if dropped_at else -_SWING * bump(along))
        self._draw_changing(canvas, self._crate(event.tile), place, _FLYING_TYPE)

    def _draw_wash(self, event: Split, canvas: Canvas, progress: float) -> None:
        waterline = (
            self._barges[event.side].area.bottom(BARGE).inset(Space.GAP, 0).bottom(Space.SNUG)
        )
        effects.spray(canvas, waterline, progress)

    def _draw_sparks(self, total: int, links: int, canvas: Canvas, progress: float) -> None:
        hook, strength, color = self.hook, min(_LINKS_THAT_BUILD, links), self._crate(total).color
        effects.burst(
            canvas, hook.inset(-Space.SNUG * strength), progress, color, 4 * (1 + strength)
        )
        for ring in range(1, strength):
            reach = round(9 * ring * ease_out(progress)) + Space.HAIR
            canvas.box(
                hook.inset(-reach), color, crate_radius(hook) + reach, 4 * (1 - progress) + 1
            )
        if links > 1:
            beside = hook.move(hook.w * 0.72, hook.h / 2)
            size = 1 + 0.25 * (strength - 1)
            effects.floating(canvas, f"×{links}", beside, progress, canvas.theme.accent, size)

"""The ship that waits with the target on its deck, and its send-off."""

from functools import partial
from typing import Any, NamedTuple

from game.language import _
from scenes.play.playback import Playback
from scenes.twofiftysix.stacks.lingering import Lingering
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.motion import bump, ease_out
from sprites.render.theme import Color
from sprites.twofiftysix import ships
from sprites.twofiftysix.crates import Crate, draw_crate
from sprites.twofiftysix.signs import draw_wanted

_SAILING_SECONDS, _ARRIVING_SECONDS, _FIREWORK_SECONDS = 0.85, 0.6, 0.7
_SKY = ((0.3, 0.3), (0.72, 0.22), (0.5, 0.1), (0.14, 0.12), (0.87, 0.42), (0.38, 0.5), (0.62, 0.46))
"""Where fireworks burst, in turn, as shares of the room above the ship."""


class Ship(NamedTuple):
    kind: int
    paint: Color
    order: Crate


class Berth:
    def __init__(self, playback: Playback[Any], lingering: Lingering) -> None:
        self._playback, self._motion, self._lingering = playback, playback.motion, lingering
        self.area = self._sky = Area()
        self.waiting: Ship | None = None
        self._leaving: Ship | None = None

    def place(self, area: Area, quay: Area) -> None:
        self.area, self._sky = area, quay.top(area.y2 - quay.y)

    def send_off(self, ship: Ship, delay: float, seconds: float = _SAILING_SECONDS) -> None:
        """It sails, and whichever is `waiting` comes in behind it."""
        self._leaving = ship
        self._lingering.start("sail", seconds, delay=delay)
        if self.waiting:
            self._lingering.start("arrive", _ARRIVING_SECONDS, delay=delay + seconds / 3)

    def celebrate(self, rockets: int, seconds: float) -> None:
        """The last of them has burnt out after `seconds`."""
        for rocket in range(rockets):
            delay = (seconds - _FIREWORK_SECONDS) * (rocket + 1) / rockets
            effect = partial(self._draw_firework, rocket)
            self._lingering.start(f"firework {rocket}", _FIREWORK_SECONDS, effect, delay)

    def draw(self, canvas: Canvas, *, loading: bool = False) -> None:
        """While the crane is `loading`, the leaving ship's crate is still the crane's to draw."""
        if self.waiting:
            away = 1 - ease_out(self._motion.progress("arrive"))
            self._draw_waiting(canvas, self.waiting, self.area.move(-self.area.x2 * away, 0))
        if self._leaving and (sailed := self._motion.progress("sail")) < 1:
            if loading:
                self._draw_waiting(canvas, self._leaving, self.area)
            else:
                self._draw_sailing(canvas, self._leaving, sailed)

    def draw_fleet(self, canvas: Canvas, fleet: list[Ship], horizon: float) -> None:
        """Those that have sailed, far out, with the last of them in the lead."""
        middle, width = self.area.centre[0], self.area.w * 0.62
        for index, ship in list(enumerate(reversed(fleet)))[::-1]:
            away, side = (index + 1) // 2, 1 if index % 2 else -1
            size = width * (0.56 * 0.88**away if fleet[1:] else 1)
            height = size * ships.SHIP[1] / ships.SHIP[0]
            x, waterline = middle + side * away * width * 0.52, horizon + size * 0.14
            place = Area(x - size / 2, waterline - height, size, height)
            ships.draw_wake(canvas, place, 0.6)
            ships.draw_far_ship(canvas, place, ship.kind, ship.paint, ship.order.color)

    def _draw_waiting(self, canvas: Canvas, ship: Ship, place: Area) -> None:
        target = ship.order.value
        name = _("The ship waits for {target}", target=target) * (ship is self.waiting)
        with canvas.told_as("text", name, self.area):
            if place.x2 > 0:
                ships.draw_ship(canvas, place, ship.kind, ship.paint)
                draw_wanted(canvas, ships.cargo_place(place), target, canvas.theme.accent)

    def _draw_sailing(self, canvas: Canvas, ship: Ship, sailed: float) -> None:
        settling = 3 * bump(min(1, 4 * sailed))
        place = self.area.move((canvas.window.w - self.area.x) * sailed**2, settling)
        ships.draw_wake(canvas, place, min(1, 2 * sailed))
        effects.smoke(canvas, ships.funnel_top(place, ship.kind), 2 * sailed % 1)
        ships.draw_ship(canvas, place, ship.kind, ship.paint)
        draw_crate(canvas, ship.order, ships.cargo_place(place))

    def _draw_firework(self, rocket: int, canvas: Canvas, progress: float) -> None:
        sky, (across, down) = self._sky, _SKY[rocket % len(_SKY)]
        side = min(190, sky.w * 0.42)
        bloom = Area(0, 0, side, side).at((sky.x + sky.w * across, sky.y + sky.h * down))
        effects.firework(canvas, bloom, progress, canvas.theme.tile(8 << rocket % 8))

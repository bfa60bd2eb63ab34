"""A port of the sea map: the numbered puzzles of one chapter, with their stars. None is locked."""

from typing import NamedTuple

from game.catalog import ModeSpec
from game.language import _, plural
from game.progress import queries
from game.sessions.activities import LadderPuzzle
from game.spec import Chapter
from scenes.framework.app import App
from scenes.screens.sheet import Sheet
from scenes.screens.whereabouts import joined
from sprites.harbour.stars import draw_stars
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.render.theme import mix
from sprites.widgets.inputs import Key
from sprites.widgets.picker import Picker

_DISC, _STAR = 56, 16
_ABOUT = 40
_HALF = (
    '<path d="M50 8A42 42 0 0 0 50 92Z" fill="{0}"/><circle cx="50" cy="50" r="42" fill="none" '
    'stroke="{0}" stroke-width="12"/>'
)


class Port(NamedTuple):
    chapter: Chapter
    stars: dict[int, int]
    """Of each of its puzzles, by number."""

    @property
    def tally(self) -> str:
        return f"{sum(self.stars.values())} / {3 * len(self.stars)}"


class PortScene(Sheet):
    def __init__(self, app: App, spec: ModeSpec, port: Port, place: int | None) -> None:
        """`place` is the puzzle that the voyage has come to."""
        super().__init__(app, _(port.chapter.name), f"{_(port.chapter.idea)} · ★ {port.tally}")
        self._spec, self._port, self._begun = spec, port, set[int]()
        self.focus = self.picker = Picker(0, self._draw_puzzle, self._move, self._play, self._about)
        fewest_stars = min(port.stars, key=port.stars.__getitem__)
        self.picker.current = place if place and place in port.stars else fewest_stars
        self.picker.name = _("Puzzles")
        self.widgets = [self.picker, self.back_button]

    def on_top(self) -> None:
        reading = self.app.store.read(queries.puzzles_begun, self._spec)
        self.scheduler.run(reading, self._begun.update)

    def on_key(self, key: Key) -> bool:
        if plays := self.focus is self.picker and key.name in ("enter", "space"):
            self._play(self.picker.current)
        return plays

    def _move(self, steps: int) -> None:
        if self.picker.current + steps in self._port.stars:
            self.picker.current += steps

    def _play(self, number: int) -> None:
        self.app.router.start(LadderPuzzle(self._spec, number))

    def _about(self, number: int) -> str:
        stars, puzzle = self._port.stars[number], LadderPuzzle(self._spec, number)
        return joined(
            [
                _("Puzzle {number}", number=number),
                plural("{n} star", "{n} stars", stars) * bool(stars),
                _("half played") * (number in self._begun),
                _("Difficulty {number}", number=puzzle.difficulty),
            ]
        )

    def body_height(self, canvas: Canvas) -> float:
        return (3 if canvas.tall else 2) * 96 + _ABOUT

    def place_body(self, canvas: Canvas, area: Area) -> None:
        cut, picker = Cutter(area), self.picker
        self._caption = cut.bottom(Space.LINE if canvas.low else _ABOUT)
        picker.area, picker.columns = cut.rest, 4 if canvas.tall else 6
        places = cut.rest.grid(picker.columns, len(self._port.stars) // picker.columns)
        picker.places = dict(zip(self._port.stars, places, strict=True))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme, picker = canvas.theme, self.picker
        for index, (number, place) in enumerate(picker.places.items(), 1):
            if index % picker.columns:
                rope = _disc_in(place).middle(place.w, 3).move(place.w / 2, 0)
                canvas.box(rope, theme.accent if self._port.stars[number] else theme.steel, 0)
        number = picker.item_at(picker.pointer) or picker.current
        about = joined([self._about(number), self._spec.ladder.blurb(number)])
        canvas.paragraph(about, self._caption, Type.CAPTION, theme.quiet, "center", middle=True)

    def _draw_puzzle(self, canvas: Canvas, number: int, place: Area) -> None:
        theme, stars, disc = canvas.theme, self._port.stars[number], _disc_in(place)
        fill = mix(*theme.sea, 0.1) if stars else theme.button
        if number == self.picker.current:
            fill = theme.action
            if self.picker.focused and canvas.keyboard:
                canvas.box(disc.inset(-4), theme.text, _DISC, 2)
        lit = self.picker.lit(canvas, fill, place)
        canvas.panel(disc, lit, _DISC)
        if fill != theme.action and not stars:
            canvas.box(disc, theme.steel, _DISC, 1.5)
        canvas.text(str(number), disc, Type.SUBHEAD, theme.readable_on(lit), "center")
        if number in self._begun:
            badge = disc.top(18).right(18).move(3, -3)
            canvas.box(badge, theme.panel, 9)
            canvas.vector(_HALF.format(theme.ping), badge.inset(2))
        draw_stars(canvas, disc.bottom(_STAR).move(0, _STAR + Space.HAIR), stars)


def _disc_in(place: Area) -> Area:
    side = min(_DISC, place.w - Space.SNUG, place.h - Space.WIDE)
    return place.middle(side, side).move(0, -_STAR / 2 - 2)

"""A mode's ladder of numbered puzzles, with their stars. None is locked."""

from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import ModeSpec
from game.language import _, plural
from game.sessions import progress
from game.sessions.activities import LadderPuzzle
from game.storage import queries
from scenes.framework.app import App
from scenes.framework.page import Figure, Page
from sprites.harbour.stars import draw_stars
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.render.theme import mix
from sprites.widgets.controls import Button
from sprites.widgets.picker import Picker

_NAME_WIDTH = 176
_DISC = 52
_PHONE_COLUMNS, _PHONE_ROW = 6, 68
_HALF = (
    '<path d="M50 8A42 42 0 0 0 50 92Z" fill="{0}"/><circle cx="50" cy="50" r="42" fill="none" '
    'stroke="{0}" stroke-width="12"/>'
)


class Climb(NamedTuple):
    stars: list[int]
    begun: set[int]
    place: int | None


def read_ladder(db: Connection, spec: ModeSpec) -> Climb:
    current = progress.place_in(db, spec).current
    return Climb(progress.stars(db, spec), queries.puzzles_begun(db, spec), current)


class PuzzlesScene(Page):
    def __init__(self, app: App, spec: ModeSpec, climb: Climb) -> None:
        super().__init__(app, _(spec.title), _("Puzzles"), _("Menu"))
        self._spec, self._stars, self._begun = spec, climb.stars, climb.begun
        self._chapters = spec.ladder.chapters
        self._each = spec.puzzles // len(self._chapters)
        self.picker = Picker(self._each, self._draw_puzzle, self._move, self._play, self._name_of)
        self.picker.current, self.picker.name = climb.place or 1, _("Puzzles")
        self.figures = [Figure(_("Stars"), f"{sum(climb.stars)} / {3 * spec.puzzles}")]
        self._footer = [
            Button(_("Free play"), "n", lambda: app.router.set_up(spec)),
            Button(_("Voyage"), "v", lambda: app.router.voyage(spec)),
            Button(_("Play"), "enter", lambda: self._play(self.picker.current), primary=True),
        ]
        self.widgets = [self.picker, *self._footer, self.back_button]
        self.focus = self.picker
        self.reveal(self.picker)

    def _move(self, steps: int) -> None:
        if 1 <= self.picker.current + steps <= self._spec.puzzles:
            self.picker.current += steps

    def _play(self, number: int) -> None:
        self.app.router.start(LadderPuzzle(self._spec, number))

    def _name_of(self, number: int) -> str:
        stars = self._stars[number - 1]
        parts = [_("Puzzle {number}", number=number)]
        parts += [plural("{n} star", "{n} stars", stars)] * bool(stars) + [_("half played")] * (
            number in self._begun
        )
        return " · ".join(parts)

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut, self._names, places = self.begin_column(canvas, self._footer), [], []
            top = cut.rest
            for _chapter in self._chapters:
                self._names.append(cut.top(36))
                rows = self._each // _PHONE_COLUMNS
                places += cut.top(rows * _PHONE_ROW, Space.HAIR).grid(_PHONE_COLUMNS, rows)
            self.picker.area, self.picker.columns = top.top(cut.rest.y - top.y), _PHONE_COLUMNS
            self.column.end(cut)
        else:
            body, self._blurb = self.place_footer(canvas, self.place_header(canvas), self._footer)
            cut = Cutter(body.middle(body.w, min(body.h - Space.TIGHT, 140 * len(self._chapters))))
            self._names = cut.left(_NAME_WIDTH).rows(len(self._chapters))
            self.picker.area, self.picker.columns = cut.rest, self._each
            places = cut.rest.grid(self._each, len(self._chapters))
        self.picker.places = dict(enumerate(places, 1))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme = canvas.theme
        for chapter, place in zip(self._chapters, self._names, strict=True):
            cut = Cutter(
                place
                if canvas.compact
                else _disc_in(place)._replace(x=place.x, w=place.w - Space.TIGHT)
            )
            if canvas.compact:
                cut.left(canvas.text(_(chapter.name), place, Type.LABEL), Space.TIGHT)
            else:
                canvas.text(_(chapter.name), cut.top(30), Type.SUBHEAD)
            canvas.text(_(chapter.idea), cut.rest, Type.CAPTION, theme.quiet)
        for number, place in self.picker.places.items():
            if number % self.picker.columns:
                rope = _disc_in(place).middle(place.w, 3).move(place.w / 2, 0)
                canvas.box(rope, theme.accent if self._stars[number - 1] else theme.steel, 0)
        if not canvas.compact:
            number = self.picker.item_at(self.picker.pointer) or self.picker.current
            about = f"{self._name_of(number)} · {self._spec.ladder.blurb(number)}"
            canvas.paragraph(about, self._blurb, Type.LEAD, middle=True)

    def _draw_puzzle(self, canvas: Canvas, number: int, place: Area) -> None:
        theme, stars, disc = canvas.theme, self._stars[number - 1], _disc_in(place)
        fill = mix(*theme.sea, 0.1) if stars else theme.button
        if number == self.picker.current:
            fill, disc = theme.action, disc.inset(-3 + 2 * canvas.compact)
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
        if stars:
            size = 14 if place.h < 90 else 18
            draw_stars(
                canvas, _disc_in(place).bottom(size).move(0, size * 1.5 - 4 * (size < 18)), stars
            )


def _disc_in(place: Area) -> Area:
    side = min(_DISC, place.w - Space.TIGHT, place.h - Space.LINE - 2)
    return place.middle(side, side).move(0, -min(Space.SNUG, place.h / 8))

"""A mode's ladder of numbered puzzles, with their stars. None is locked."""

from game.catalog import ModeSpec
from game.language import _
from game.sessions.activities import LadderPuzzle
from game.sessions.scoring import next_puzzle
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


class PuzzlesScene(Page):
    def __init__(self, app: App, spec: ModeSpec, stars: list[int]) -> None:
        super().__init__(app, _(spec.title), _("Puzzles"), _("Menu"))
        self._spec, self._stars = spec, stars
        self._chapters = spec.ladder.chapters
        self.current = next_puzzle(stars) or 1
        self.picker = Picker(
            spec.puzzles // len(self._chapters), self._draw_puzzle, self._move, self._play
        )
        self.figures = [Figure(_("Stars"), f"{sum(stars)} / {3 * spec.puzzles}")]
        self._footer = [
            Button(_("Free play"), "f", lambda: app.router.set_up(spec)),
            Button(_("Play"), "enter", lambda: self._play(self.current), primary=True),
        ]
        self.widgets = [self.picker, *self._footer, self.back_button]
        self.focus = self.picker

    def _move(self, steps: int) -> None:
        if 1 <= self.current + steps <= self._spec.puzzles:
            self.current += steps

    def _play(self, number: int) -> None:
        self.app.router.start(LadderPuzzle(self._spec, number))

    def layout(self, canvas: Canvas) -> None:
        body, self._blurb = self.place_footer(canvas, self.place_header(canvas), self._footer)
        cut = Cutter(body.middle(body.w, min(body.h - Space.GAP, 560)))
        self._names = cut.left(_NAME_WIDTH).rows(len(self._chapters))
        self.picker.area = cut.rest
        self.picker.places = dict(
            enumerate(cut.rest.grid(self.picker.columns, len(self._chapters)), 1)
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme = canvas.theme
        for chapter, place in zip(self._chapters, self._names, strict=True):
            cut = Cutter(_disc_in(place)._replace(x=place.x, w=place.w - Space.TIGHT))
            canvas.text(_(chapter.name), cut.top(30), Type.SUBHEAD)
            canvas.text(_(chapter.idea), cut.rest, Type.CAPTION, theme.quiet)
        for number, place in self.picker.places.items():
            if number % self.picker.columns:
                rope = _disc_in(place).middle(place.w, 3).move(place.w / 2, 0)
                canvas.box(rope, theme.accent if self._stars[number - 1] else theme.steel, 0)
        number = self.picker.item_at(self.picker.pointer) or self.current
        title = _("Puzzle {number}", number=number)
        canvas.paragraph(
            f"{title} · {self._spec.ladder.blurb(number)}", self._blurb, Type.LEAD, middle=True
        )

    def _draw_puzzle(self, canvas: Canvas, number: int, place: Area) -> None:
        theme, stars, disc = canvas.theme, self._stars[number - 1], _disc_in(place)
        fill = mix(*theme.sea, 0.1) if stars else theme.button
        if number == self.current:
            fill, disc = theme.action, disc.inset(-3)
            if self.picker.focused:
                canvas.box(disc.inset(-4), theme.text, _DISC, 2)
        fill = self.picker.lit(canvas, fill, place)
        canvas.panel(disc, fill, _DISC)
        if fill != theme.action and not stars:
            canvas.box(disc, theme.steel, _DISC, 1.5)
        canvas.text(str(number), disc, Type.SUBHEAD, theme.readable_on(fill), "center")
        if stars:
            draw_stars(canvas, _disc_in(place).bottom(18).move(0, 28), stars)


def _disc_in(place: Area) -> Area:
    return place.middle(_DISC, _DISC).move(0, -Space.SNUG)

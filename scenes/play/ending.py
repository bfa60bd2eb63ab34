"""The ending: a moment, with one obvious next step. It can be moved aside to show the board."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from game.language import _
from scenes.framework.app import App
from scenes.framework.guard import PressGuard
from scenes.framework.page import Figure, draw_figure, inside_margins
from scenes.framework.screen import Screen
from sprites.harbour import effects
from sprites.harbour.stars import draw_star
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.motion import overshoot
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, place_row, row_width
from sprites.widgets.inputs import ARROWS, Input, Key, Press

_SETTLING_SECONDS = 0.5
_PLAYING_KEYS = ("enter", "space", *ARROWS)
_STAR_SECONDS = 0.28
_WIDTH = 660
_STARS_HEIGHT = 108
_COLUMNS = 3


class EndingCard(NamedTuple):
    title: str
    good: bool
    stars: int | None
    remarks: str
    figures: Sequence[Figure]
    small_print: str
    main: Button
    others: list[Button]


class EndingScene(Screen):
    overlay = True

    def __init__(
        self, app: App, ending: EndingCard, on_aside: Callable[[], object], *, fresh: bool
    ) -> None:
        """It is `fresh` straight after the last move, and not when it is come back to."""
        super().__init__(app)
        self.ending = ending
        self.aside = False
        self._on_aside = on_aside
        self._guard = PressGuard(app.now, _SETTLING_SECONDS if fresh else 0)
        self._board = Button("", "b", self._move_aside)
        self.focus = ending.main
        for star in range(ending.stars or 0) if fresh else ():
            delay = 0.15 + star * _STAR_SECONDS
            self.motion.start(f"star {star}", _STAR_SECONDS, delay=delay)
            self.scheduler.after(delay * (app.pace or 1), partial(app.sounds.play, f"star-{star}"))
        if fresh and ending.good:
            self.motion.start("confetti", 1.3, self._draw_confetti, delay=0.1)

    def _move_aside(self) -> None:
        self.aside = not self.aside
        self._on_aside()

    def back(self) -> None:
        self.ending.others[-1].action()

    def handle(self, event: Input) -> None:
        playing = (
            event.name in _PLAYING_KEYS if isinstance(event, Key) else isinstance(event, Press)
        )
        if not (playing and self._guard.swallows_press(self.app.now)):
            super().handle(event)

    def refresh(self) -> None:
        *others, leave = self.ending.others
        self._board.label = _("The result") if self.aside else _("See the board")
        self._buttons = [self._board, leave] if self.aside else [*others, self._board, leave]
        self.widgets = [self.ending.main, *self._buttons]

    def layout(self, canvas: Canvas) -> None:
        ending = self.ending
        if self.aside:
            cut, bar = (
                Cutter(inside_margins(canvas).bottom(Space.CONTROL)),
                [*self._buttons, ending.main],
            )
            place_row(canvas, bar, cut.right(row_width(canvas, bar), Space.GAP))
            self._card = self._title = cut.rest
            return
        width, rows = _WIDTH - 2 * Space.WIDE, ceil(len(self._buttons) / _COLUMNS)
        parts = (
            _STARS_HEIGHT if ending.stars else 0,
            Space.LARGE_CONTROL,
            canvas.paragraph_height(ending.remarks, width, Type.LEAD) + Space.LINE,
            0 if ending.stars else Space.LARGE_CONTROL + Space.SNUG,
            Space.LARGE_CONTROL + Space.SNUG,
            rows * (Space.CONTROL + Space.TIGHT),
            min(
                4 * Space.LINE,
                canvas.paragraph_height(ending.small_print, width, Type.CAPTION) + Space.TIGHT,
            ),
        )
        self._card = canvas.area.middle(_WIDTH, sum(parts) + Space.WIDE + Space.SNUG)
        cut = Cutter(self._card.inset(Space.WIDE))
        self._stars, self._title, self._remarks, self._figures, main, grid, self._foot = map(
            cut.top, parts
        )
        ending.main.area = main.top(Space.LARGE_CONTROL)
        rest = self._buttons
        for left, row in zip(range(rows, 0, -1), grid.rows(rows), strict=True):
            count = len(rest) // left
            for button, place in zip(
                rest, row.top(Space.CONTROL).columns(count, Space.TIGHT), strict=False
            ):
                button.area = place
            rest = rest[count:]

    def draw(self, canvas: Canvas) -> None:
        theme, ending = canvas.theme, self.ending
        if self.aside:
            canvas.text(ending.title, self._title, Type.HEADING)
            return
        canvas.shade()
        canvas.panel(self._card, radius=24)
        canvas.text(ending.title, self._title, Type.BANNER, align="center")
        canvas.paragraph(ending.remarks, self._remarks, Type.LEAD, theme.quiet, "center")
        canvas.paragraph(
            ending.small_print, self._foot, Type.CAPTION, theme.quiet, "center", middle=True
        )
        if ending.stars:
            self._draw_stars(canvas, ending.stars)
            return
        row = self._figures.middle(130 * len(ending.figures), self._figures.h).top(
            Space.LARGE_CONTROL - 4
        )
        for figure, place in zip(ending.figures, row.columns(len(ending.figures)), strict=True):
            draw_figure(canvas, place, figure)

    def _draw_stars(self, canvas: Canvas, earned: int) -> None:
        for star, (across, down, side) in enumerate(((-98, 12, 80), (0, -6, 106), (98, 12, 80))):
            place = self._stars.middle(side, side).move(across, down)
            landing = self.motion.progress(f"star {star}") if star < earned else 0
            if landing < 1:
                draw_star(canvas, place, earned=False)
            if landing:
                size = side * overshoot(landing)
                draw_star(canvas, place.middle(size, size), earned=True)
            if 0 < landing < 1:
                effects.burst(canvas, place, landing, canvas.theme.action)

    def _draw_confetti(self, canvas: Canvas, progress: float) -> None:
        effects.confetti(canvas, Area(*self._title.centre), progress)

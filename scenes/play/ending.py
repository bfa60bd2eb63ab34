"""The ending: a moment, with one obvious next step, beside the board that it is about."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import NamedTuple

from game.language import _
from game.work import Work
from scenes.framework.app import App
from scenes.framework.guard import PressGuard
from scenes.framework.scheduler import Job, Timer
from scenes.play.actions import ActionsScene
from scenes.play.dock import Dock
from sprites.harbour import effects
from sprites.harbour.stars import draw_star
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.motion import overshoot
from sprites.render.scales import Space, Style, Type
from sprites.widgets.controls import Button, place_row
from sprites.widgets.inputs import Input, Key, Press

_SETTLING_SECONDS = 0.6
_STAR_SECONDS = 0.28
_RENEWAL_SECONDS = 60
_BUTTONS_WIDTH = 480
_BUTTONS_HEIGHT = Space.LARGE_CONTROL + Space.TIGHT + Space.CONTROL
_STARS_WIDTH = 190


class EndingCard(NamedTuple):
    title: str
    good: bool
    remarks: str
    main: Button
    """Enter presses it, as does its own key."""
    others: list[Button]
    """The most wanted first. Those that do not fit go behind More."""
    leave: Button
    more: Sequence[Button] = ()
    """What is always behind More."""
    on_back: Callable[[], object] | None = None
    """Where Back leads, if not where `leave` does."""
    stars: int | None = None
    small_print: str = ""
    dated: bool = False
    """Whether what it says or offers changes with the time of day."""


class EndingScene(Dock):
    holds_game = True

    def __init__(
        self,
        app: App,
        ending: EndingCard,
        make_anew: Callable[[], Work[EndingCard]],
        on_the_table: list[Button],
        *,
        fresh: bool,
    ) -> None:
        """It is `fresh` straight after the last move, and not when it is come back to."""
        super().__init__(app)
        self._make_anew, self._on_the_table = make_anew, on_the_table
        self._guard = PressGuard(app.now, _SETTLING_SECONDS if fresh else 0)
        self._renewal, self._ageing = Job(), Timer()
        self._was_left = False
        self._take(ending)
        for star in range(ending.stars or 0) if fresh else ():
            delay = 0.15 + star * _STAR_SECONDS
            self.motion.start(f"star {star}", _STAR_SECONDS, delay=delay)
            self.scheduler.after(delay * (app.pace or 1), partial(app.sounds.play, f"star-{star}"))
        if fresh and ending.good:
            self.motion.start("confetti", 1.3, self._draw_confetti, delay=0.1)

    def on_top(self) -> None:
        if self._was_left:  # for any length of time
            self.renew()

    def on_leave(self) -> None:
        super().on_leave()
        self._was_left = True

    def renew(self) -> None:
        self._renewal.cancel()
        self._renewal = self.scheduler.run(self._make_anew(), self._take)

    def _take(self, ending: EndingCard) -> None:
        focused = self.widgets.index(self.focus) if self.focus in self.widgets else 0
        self.ending, self.title = ending, ending.title
        self._row, self._behind_more = [*ending.others, ending.leave], []
        if ending.more or len(ending.others) > 2:
            self._behind_more = [*ending.others[1:], *ending.more]
            self._row = [*ending.others[:1], ending.leave, Button(_("More"), "o", self._show_more)]
        self._main = copy(ending.main)
        self._main.primary, self._main.key = True, "enter"
        self.widgets = [self._main, *self._row, *self._on_the_table]
        self.focus = self.widgets[min(focused, len(self.widgets) - 1)]
        self._ageing.cancel()
        if ending.dated:
            self._ageing = self.scheduler.after(_RENEWAL_SECONDS, self.renew)

    def back(self) -> None:
        (self.ending.on_back or self.ending.leave.action)()

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Key | Press) and self._guard.swallows_press(self.app.now)):
            super().handle(event)

    def on_key(self, key: Key) -> bool:
        unseen = (self.ending.main, *self._behind_more)
        hidden = next((button for button in unseen if button.key == key.name), None)
        if hidden:
            self.activate(hidden, key)
        return hidden is not None

    def _show_more(self) -> None:
        self.app.scenes.push(ActionsScene(self.app, self.title, "", _("Back"), self._behind_more))

    def height(self, canvas: Canvas, width: float) -> float:
        if canvas.compact:
            words = 40 + self._words_height(canvas, width)
            return words + Space.TIGHT + 2 * Space.CONTROL + Space.TIGHT
        width -= _BUTTONS_WIDTH + Space.WIDE + (_STARS_WIDTH if self.ending.stars else 0)
        return max(_BUTTONS_HEIGHT, 46 + self._words_height(canvas, width))

    def layout(self, canvas: Canvas) -> None:
        cut, starred = Cutter(self.inside(canvas)), bool(self.ending.stars)
        self._main.detail = "" if canvas.compact else self.ending.main.detail
        if canvas.compact:
            place_row(canvas, self._row, cut.bottom(Space.CONTROL, Space.TIGHT))
            self._main.area = cut.bottom(Space.CONTROL, Space.TIGHT)
            cut.rest = cut.rest.inset(Space.HAIR, 0)
            head = Cutter(cut.top(36, Space.HAIR))
            self._stars = head.right(96 * starred, Space.TIGHT)
            self._title = head.rest
        else:
            buttons = cut.right(_BUTTONS_WIDTH, Space.WIDE).middle(_BUTTONS_WIDTH, _BUTTONS_HEIGHT)
            self._main.area = buttons.top(Space.LARGE_CONTROL)
            place_row(canvas, self._row, buttons.bottom(Space.CONTROL))
            self._stars = cut.left(_STARS_WIDTH * starred).left(_STARS_WIDTH - Space.LINE)
            cut.rest = cut.rest.middle(cut.rest.w, 46 + self._words_height(canvas, cut.rest.w))
            self._title = cut.top(42, Space.HAIR)
        foot = canvas.paragraph_height(self.ending.small_print, cut.rest.w, self._styles(canvas)[1])
        self._foot, self._remarks = cut.bottom(min(foot, cut.rest.h - Space.GAP)), cut.rest

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        quiet, ending, (remarks, small) = canvas.theme.quiet, self.ending, self._styles(canvas)
        with canvas.told_as("heading", ending.title, self._title):
            canvas.text(
                ending.title, self._title, Type.SUBHEAD if canvas.compact else Style(34, "display")
            )
        if ending.stars:
            with canvas.told_as("text", _("Stars: {stars} of 3.", stars=ending.stars), self._stars):
                self._draw_stars(canvas, ending.stars)
        canvas.paragraph(ending.remarks, self._remarks, remarks)
        canvas.paragraph(ending.small_print, self._foot, small, quiet)

    def _styles(self, canvas: Canvas) -> tuple[Style, Style]:
        return (Type.CAPTION, Type.SMALL) if canvas.compact else (Type.BODY, Type.CAPTION)

    def _words_height(self, canvas: Canvas, width: float) -> float:
        texts, room = (
            (self.ending.remarks, self.ending.small_print),
            width - Space.TIGHT * canvas.compact,
        )
        heights = (
            canvas.paragraph_height(t, room, s)
            for t, s in zip(texts, self._styles(canvas), strict=True)
        )
        return min(sum(heights) + 1, 8 * Space.LINE)

    def _draw_stars(self, canvas: Canvas, earned: int) -> None:
        unit = self._stars.w / 3
        for star, (across, down, size) in enumerate(
            ((-1.06, 0.12, 0.88), (0, -0.06, 1.16), (1.06, 0.12, 0.88))
        ):
            place = self._stars.middle(unit * size, unit * size).move(unit * across, unit * down)
            landing = self.motion.progress(f"star {star}") if star < earned else 0
            if landing < 1:
                draw_star(canvas, place, earned=False)
            if landing:
                side = place.w * overshoot(landing)
                draw_star(canvas, place.middle(side, side), earned=True)
            if 0 < landing < 1:
                effects.burst(canvas, place, landing, canvas.theme.action)

    def _draw_confetti(self, canvas: Canvas, progress: float) -> None:
        effects.confetti(canvas, Area(canvas.area.centre[0], self._title.y), progress)

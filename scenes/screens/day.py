"""A day's page: its card, the friend's result, the player's tries, and what tomorrow brings."""

from datetime import date
from functools import partial

from game import clock
from game.language import _
from game.messages import WEEKDAYS, day_name
from game.progress import days
from game.sessions.daily import DayReport, day_report
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.framework.scheduler import Timer
from scenes.screens.day_card import ScoreStrip
from scenes.screens.passing_on import share_card
from scenes.screens.sections import draw_section, draw_tries, under_heading
from scenes.screens.whereabouts import day_number, rules_of
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, place_row
from sprites.widgets.figures import Figure

_WIDEST, _SIDE = 1000, 360
_TRIES = 160
_SQUARE, _LARGEST_SQUARE = 42, 64
_REFRESH_SECONDS = 60


def _outlook(day: str) -> str:
    if day > days.today():
        return _("These are tomorrow's puzzles. They count on their day.")
    if day < days.today():
        return _("A past day counts for the streak only if you made a move on that day.")
    hours, minutes = divmod(int(clock.seconds_to_midnight()) // 60, 60)
    rules = rules_of(days.tomorrow())
    return _(
        "Tomorrow: {rules}, in {hours} h {minutes} min.", rules=rules, hours=hours, minutes=minutes
    )


class DayScene(Page):
    def __init__(self, app: App, report: DayReport) -> None:
        super().__init__(app, "", back=_("Menu"))
        self.day, router = report.card.day, app.router
        self.way_back = partial(router.today, self.day)
        self._share = Button(_("Share"), "s", self._pass_on)
        self._foot = [Button(_("Past days"), "p", partial(router.past_days, self.day)), self._share]
        self._tick = Timer()
        self._show(report)
        self._keep_time()

    def on_news(self) -> None:
        self.scheduler.run(self.app.store.read(day_report, self.day), self._show)

    def _keep_time(self) -> None:
        day, number = date.fromisoformat(self.day), day_number(self.day)
        names = {days.today(): _("Today"), days.tomorrow(): _("Tomorrow")}
        self.title = names.get(self.day) or day_name(day)
        self.subtitle = f"{number}, {_(WEEKDAYS[day.weekday()])}"
        self._outlook = _outlook(self.day)
        self._tick = self.scheduler.after(_REFRESH_SECONDS, self._keep_time)

    def _show(self, report: DayReport) -> None:
        self._report, card, start = report, report.card, self.app.router.start
        theirs = report.friend.scores if report.friend else [None] * len(card.scores)
        pairs = enumerate(zip(report.puzzles, card.scores, theirs, strict=True), 1)
        self._strips = [
            ScoreStrip(puzzle, own, friends, str(number), partial(start, puzzle))
            for number, (puzzle, own, friends) in pairs
        ]
        self._rivalry = "\n".join(filter(None, [report.challenge, *report.comparison]))
        self.figures = [Figure(_("Streak"), str(report.streak))]
        self._share.refusal = None if card.any_over else _("solve one of them first")
        self.widgets = [*self._strips, *self._foot[::-1], self.back_button]
        leader = next((strip for strip in self._strips if not strip.own.over), self._share)
        for button in (*self._strips, self._share):
            button.primary = button is leader
        self.focus = leader

    def _pass_on(self) -> None:
        share_card(self.app, self._report.card)

    def _lines(self, canvas: Canvas) -> list[list[ScoreStrip]]:
        """A phone on its side has room for the whole card only side by side."""
        abreast = canvas.low and self._report.card.any_over and not self._report.friend
        return [self._strips] if abreast else [[strip] for strip in self._strips]

    def _heights(self, canvas: Canvas, width: float, square: float) -> list[float]:
        """Of each line of a card of this width."""
        return [
            max(
                strip.height((width - Space.TIGHT) / len(line) - Space.TIGHT, square)
                for strip in line
            )
            for line in self._lines(canvas)
        ]

    def _card_height(self, canvas: Canvas, width: float, square: float) -> float:
        return (
            sum(line + Space.TIGHT for line in self._heights(canvas, width, square)) + Space.TIGHT
        )

    def _rivalry_height(self, canvas: Canvas, width: float) -> float:
        words = canvas.paragraph_height(self._rivalry, width - 2 * Space.GAP, Type.CAPTION)
        return words + 2 * Space.SNUG + 36

    def layout(self, canvas: Canvas) -> None:
        square: float = _SQUARE
        if canvas.compact:
            side = self.begin_column(canvas, self._foot)
            self._place_rivalry(canvas, side, first=True)
            self._card = side.top(self._card_height(canvas, side.rest.w, square), Space.TIGHT)
            self._place_rivalry(canvas, side, first=False)
            self._tries = side.top(_TRIES, Space.TIGHT)
            self._note = side.top(2 * Space.LINE)
            self.column.end(side)
        else:
            area = self.place_header(canvas)
            rivalry = self._rivalry_height(canvas, _SIDE) + Space.SNUG if self._rivalry else 0
            width = min(area.w, _WIDEST) - _SIDE - Space.GAP
            sizes = range(_LARGEST_SQUARE, 0, -2)
            square = next(
                size for size in sizes if self._card_height(canvas, width, size) <= area.h
            )
            height = max(self._card_height(canvas, width, square), rivalry + _TRIES + 170)
            cut = Cutter(area.middle(min(area.w, _WIDEST), height))
            side = Cutter(cut.right(_SIDE, Space.GAP))
            self._card = cut.rest
            self._place_rivalry(canvas, side, first=bool(self._report.challenge))
            place_row(canvas, self._foot, side.bottom(Space.LARGE_CONTROL, Space.TIGHT))
            self._note, self._tries = side.bottom(3 * Space.LINE), side.rest
        self._place_strips(canvas, square)

    def _place_strips(self, canvas: Canvas, square: float) -> None:
        card, lines = self._card, self._lines(canvas)
        cut, spare = (
            Cutter(card.inset(Space.TIGHT)),
            card.h - self._card_height(canvas, card.w, square),
        )
        for line, height in zip(lines, self._heights(canvas, card.w, square), strict=True):
            row = cut.top(height + spare / len(lines), Space.TIGHT)
            for strip, place in zip(line, row.columns(len(line), Space.TIGHT), strict=True):
                strip.area = place

    def _place_rivalry(self, canvas: Canvas, cut: Cutter, *, first: bool) -> None:
        """A challenge comes before the card, and a comparison after it."""
        if self._rivalry and first == bool(self._report.challenge):
            self._friend = cut.top(self._rivalry_height(canvas, cut.rest.w), Space.TIGHT)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme, report = canvas.theme, self._report
        canvas.panel(self._card)
        if self._rivalry:
            draw_section(canvas, self._friend, _("You and your friend"))
            words = under_heading(self._friend).inset(0, -Space.HAIR)
            canvas.paragraph(self._rivalry, words.move(2, 0), Type.CAPTION)
        draw_section(canvas, self._tries, _("Your tries in the dailies"))
        bars = len(report.histogram)
        todays = [
            min(bars, score.tries) for score in report.card.scores if score.stars and score.rows
        ]
        plot = under_heading(self._tries)
        draw_tries(canvas, plot, report.histogram, todays)
        canvas.paragraph(
            self._outlook, self._note, Type.CAPTION, theme.quiet, "center", middle=True
        )

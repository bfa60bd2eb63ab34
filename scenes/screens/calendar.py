"""Today's pair of puzzles, and a month of the days before."""

from datetime import date, timedelta
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import MODES, ModeSpec
from game.language import _
from game.messages import WEEKDAYS, day_name, month_name
from game.sessions import clock, progress
from game.sessions.daily import FIRST_DAY, Daily
from game.sessions.scoring import daily_streak
from game.sessions.sharing import next_pair_line, result_line
from game.storage import queries
from game.storage.changes import Solved
from scenes.framework.app import App
from scenes.framework.page import Figure, Page
from scenes.framework.scheduler import Timer
from scenes.screens.passing_on import day_card_button
from sprites.harbour.stars import draw_star
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.picker import Picker

_WIDEST, _TALLEST = 1040, 580
_SIDE_WIDTH = 360
_REFRESH_SECONDS = 60


class _Days(NamedTuple):
    solved: dict[ModeSpec, dict[str, Solved]]
    streak_days: set[str]
    older: dict[tuple[ModeSpec, str], Daily]
    """Those that were begun before dailies had ranks."""


def _read_days(db: Connection) -> _Days:
    solved = progress.dailies_solved(db)
    older = {
        (spec, day): Daily(spec, day).as_begun(db)
        for spec in solved
        for day in queries.unranked_days(db, spec)
    }
    return _Days(solved, progress.streak_days(db), older)


def _draw_token(canvas: Canvas, area: Area, index: int, *, solved: bool) -> None:
    """A square for the day's first puzzle and a circle for its second, filled once solved."""
    theme = canvas.theme
    canvas.box(
        area, theme.good if solved else theme.disabled, area.w if index else 2, 0 if solved else 1.5
    )


class CalendarScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Today"), back=_("Menu"))
        self._today = self.day = clock.today()
        self._specs = [spec for spec in MODES if spec.ranked]
        self._days = _Days({spec: {} for spec in self._specs}, set(), {})
        self._puzzles = [
            Button(_(spec.title), str(number), partial(self._play, spec))
            for number, spec in enumerate(self._specs, 1)
        ]
        self._turns = [
            Button(_("Earlier"), "pageup", partial(self._turn, -1), short="←"),
            Button(_("Later"), "pagedown", partial(self._turn, 1), short="→"),
        ]
        self.picker = Picker(
            7,
            self._draw_day,
            lambda days: self._pick(self.day.toordinal() + days),
            self._pick,
            self._name_of,
        )
        self.picker.name = _("Calendar")
        self._share = day_card_button(app, lambda: (self._pair, self._streak))
        self.widgets = [*self._puzzles, self._share, self.picker, *self._turns, self.back_button]
        self.focus = self._puzzles[0]
        self._tick = Timer()

    def on_top(self) -> None:
        self.scheduler.run(self.app.store.read(_read_days), self._show)
        self._keep_time()

    def _keep_time(self) -> None:
        if self.day == self._today:
            self.day = clock.today()
        self._today, self._next_pair = clock.today(), next_pair_line()
        self._tick.cancel()
        self._tick = self.scheduler.after(_REFRESH_SECONDS, self._keep_time)

    def _show(self, days: _Days) -> None:
        self._days = days
        if self.focus is self._puzzles[0]:
            self.focus = self._first_unsolved or self.focus

    @property
    def _first_unsolved(self) -> Button | None:
        pairs = zip(self._specs, self._puzzles, strict=True)
        return next((button for spec, button in pairs if not self._solved(spec, self.day)), None)

    @property
    def _streak(self) -> int:
        return daily_streak(self._days.streak_days, self._today)

    @property
    def _pair(self) -> list[tuple[Daily, Solved | None]]:
        day, (solved, _streak_days, older) = self.day.isoformat(), self._days
        return [
            (older.get((spec, day)) or Daily(spec, day), solved[spec].get(day)) for spec in solved
        ]

    def _solved(self, spec: ModeSpec, day: date) -> bool:
        return day.isoformat() in self._days.solved[spec]

    def _name_of(self, ordinal: int) -> str:
        day = date.fromordinal(ordinal)
        return ", ".join(
            [day_name(day), *(_(spec.title) for spec in self._specs if self._solved(spec, day))]
        )

    def _pick(self, ordinal: int) -> None:
        self.day = max(FIRST_DAY, min(self._today, date.fromordinal(ordinal)))

    def _turn(self, months: int) -> None:
        self._pick(
            (self.day.replace(day=15) + timedelta(30 * months))
            .replace(day=min(28, self.day.day))
            .toordinal()
        )

    def _play(self, spec: ModeSpec) -> None:
        self.app.router.start(Daily(spec, self.day.isoformat()))

    def refresh(self) -> None:
        self.figures = [Figure(_("Streak"), str(self._streak))]
        for (daily, solve), button in zip(self._pair, self._puzzles, strict=True):
            button.detail = (
                result_line(solve) if solve else daily.spec.rules.dealer.label(daily.setup)
            )
            button.primary = button is self._first_unsolved
        any_solved = any(solve for _daily, solve in self._pair)
        self._share.refusal = None if any_solved else _("solve one of them first")
        self._share.primary = not self._first_unsolved
        self.picker.current = self.day.toordinal()
        this_month = self.day.replace(day=1) == self._today.replace(day=1)
        self._turns[1].refusal = _("those puzzles are still to come") if this_month else None

    def layout(self, canvas: Canvas) -> None:
        margin, turn = (Space.SNUG, Space.CONTROL) if canvas.compact else (Space.LINE, 140)
        if canvas.compact:
            cut = self.begin_column(canvas)
            notes = canvas.paragraph_height(self._note, cut.rest.w - 2 * margin, Type.CAPTION)
            self._side, self._month = (
                cut.top(260 + notes, Space.TIGHT),
                cut.top(420).inset(-Space.HAIR, 0),
            )
            self.column.end(cut)
        else:
            area = self.place_header(canvas)
            cut = Cutter(area.middle(min(area.w, _WIDEST), min(area.h, _TALLEST)))
            self._side, self._month = cut.left(_SIDE_WIDTH, Space.GAP), cut.rest
        side = Cutter(self._side.inset(margin))
        self._date = side.top(Space.CONTROL, Space.HAIR)
        for button in self._puzzles:
            button.area = side.top(Space.LARGE_CONTROL if canvas.compact else 76, margin / 2)
        self._share.area = side.top(Space.CONTROL, margin / 2)
        self._notes = side.rest
        month = Cutter(self._month.inset(0 if canvas.compact else margin, margin))
        bar = Cutter(month.top(Space.CONTROL, Space.TIGHT).inset(Space.TIGHT * canvas.compact, 0))
        self._turns[0].area, self._turns[1].area = bar.left(turn), bar.right(turn)
        self._month_name, self._weekdays = bar.rest, month.top(Space.WIDE)
        first = self.day.replace(day=1)
        length = ((first + timedelta(31)).replace(day=1) - first).days
        weeks = -(-(first.weekday() + length) // 7)
        grid = month.rest.grid(7, weeks, 0 if canvas.compact else Space.HAIR + 2)
        cells = grid[first.weekday() :][:length]
        self.picker.area, self.picker.places = month.rest, dict(enumerate(cells, first.toordinal()))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme = canvas.theme
        canvas.panel(self._side)
        canvas.panel(self._month)
        canvas.text(day_name(self.day), self._date, Type.HEADING)
        canvas.text(month_name(self.day), self._month_name, Type.SUBHEAD, align="center")
        for name, place in zip(WEEKDAYS, self._weekdays.columns(7, Space.HAIR + 2), strict=True):
            canvas.text(_(name), place, Type.CAPTION, theme.quiet, "center")
        cut = Cutter(self._notes)
        if not canvas.compact:
            self._draw_legend(canvas, cut)
        canvas.paragraph(
            self._note,
            cut.rest.inset(0, Space.HAIR),
            Type.CAPTION if canvas.compact else Type.BODY,
            theme.quiet,
        )

    @property
    def _note(self) -> str:
        if self.day != self._today:
            return _("A past day counts for the streak only if you made a move on that day.")
        about = _("Either one keeps your streak. They get harder from Monday to Sunday.")
        return f"{about}\n{self._next_pair}"

    def _draw_legend(self, canvas: Canvas, cut: Cutter) -> None:
        theme = canvas.theme
        for index, label in reversed(
            list(enumerate([*(_(spec.title) for spec in self._specs), _("Streak")]))
        ):
            row = Cutter(cut.bottom(Space.LINE + 2))
            sign = row.left(Space.GAP, Space.TIGHT)
            if index < len(self._specs):
                _draw_token(canvas, sign.middle(12, 12), index, solved=True)
            else:
                draw_star(canvas, sign, earned=True)
            canvas.text(label, row.rest, Type.CAPTION, theme.quiet)

    def _draw_day(self, canvas: Canvas, ordinal: int, place: Area) -> None:
        place = place.inset(2 * canvas.compact)  # on a phone the gaps take touches too
        theme, day = canvas.theme, date.fromordinal(ordinal)
        cut = Cutter(place.inset(2, Space.HAIR))
        tokens = cut.bottom(Space.LINE).middle(16 * len(self._specs), 12)
        if day > self._today:
            canvas.text(str(day.day), cut.rest, Type.LEAD, theme.disabled, "center")
            return
        canvas.panel(
            place,
            self.picker.lit(canvas, theme.button if day == self.day else theme.slot, place),
            10,
        )
        if day == self.day:
            canvas.box(place, theme.text if self.picker.focused else theme.accent, 10, 2)
        canvas.text(
            str(day.day),
            cut.rest,
            Type.LABEL if canvas.compact else Type.SUBHEAD,
            theme.accent if day == self._today else None,
            "center",
        )
        for index, (spec, spot) in enumerate(
            zip(self._specs, tokens.columns(len(self._specs)), strict=True)
        ):
            _draw_token(canvas, spot.middle(12, 12), index, solved=self._solved(spec, day))
        if day.isoformat() in self._days.streak_days:
            draw_star(
                canvas,
                place.inset(1 if canvas.compact else 3)
                .top(size := 11 if canvas.compact else 16)
                .right(size),
                earned=True,
            )

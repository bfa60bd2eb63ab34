"""A month of past days. Each opens its own page."""

from datetime import date, timedelta
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from game import clock
from game.catalog import ModeSpec, ranked_modes
from game.language import _
from game.messages import WEEKDAYS, day_name, month_name
from game.progress import overview
from game.progress.days import FIRST_DAY
from scenes.framework.app import App
from scenes.framework.page import Page
from sprites.harbour.stars import draw_star
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Key
from sprites.widgets.legend import Sign, draw_legend
from sprites.widgets.picker import Picker

_WIDEST, _TALLEST = 760, 600
_LEGEND = 30


class Days(NamedTuple):
    stars: dict[ModeSpec, dict[str, int]]
    streak_days: set[str]


def read_days(db: Connection) -> Days:
    stars = {spec: overview.days_played(db, spec) for spec in ranked_modes()}
    return Days(stars, overview.streak_days(db))


def _draw_token(canvas: Canvas, area: Area, index: int, *, solved: bool) -> None:
    """A square for the day's first puzzle and a circle for its second, filled once solved."""
    theme = canvas.theme
    canvas.box(
        area, theme.good if solved else theme.disabled, area.w if index else 2, 0 if solved else 1.5
    )


class CalendarScene(Page):
    def __init__(self, app: App, days: Days, day: str) -> None:
        super().__init__(app, _("Past days"))
        self._today, self._days, self._specs = clock.today(), days, list(days.stars)
        self._pick(date.fromisoformat(day).toordinal())
        self._turns = [
            Button(_("Earlier"), "pageup", partial(self._turn, -1), short="←"),
            Button(_("Later"), "pagedown", partial(self._turn, 1), short="→"),
        ]
        self.focus = self.picker = Picker(
            7,
            self._draw_day,
            lambda steps: self._pick(self.day.toordinal() + steps),
            self._open,
            self._name_of,
        )
        self.picker.name = _("Calendar")
        self.widgets = [self.picker, *self._turns, self.back_button]
        self.reveal(self.picker)

    def on_news(self) -> None:
        self.scheduler.run(self.app.store.read(read_days), partial(setattr, self, "_days"))

    def on_key(self, key: Key) -> bool:
        if opens := self.focus is self.picker and key.name in ("enter", "space"):
            self._open(self.day.toordinal())
        return opens

    def _solved(self, spec: ModeSpec, day: date) -> bool:
        return bool(self._days.stars[spec].get(str(day)))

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

    def _open(self, ordinal: int) -> None:
        if ordinal > self._today.toordinal():
            self.refuse(_("those puzzles are still to come"))
        else:
            self.app.router.today(str(date.fromordinal(ordinal)))

    def refresh(self) -> None:
        self.picker.current, month = self.day.toordinal(), self.day.replace(day=1)
        earlier, later = self._turns
        earlier.refusal = _("the dailies begin here") if month <= FIRST_DAY else None
        later.refusal = (
            _("those puzzles are still to come") if month >= self._today.replace(day=1) else None
        )

    def layout(self, canvas: Canvas) -> None:
        margin, turn = (Space.SNUG, Space.CONTROL) if canvas.compact else (Space.LINE, 150)
        if canvas.compact:
            cut = self.begin_column(canvas)
            self._month = cut.top(420 + _LEGEND).inset(-Space.HAIR, 0)
            self.column.end(cut)
        else:
            area = self.place_header(canvas)
            self._month = area.middle(min(area.w, _WIDEST), min(area.h, _TALLEST))
        month = Cutter(self._month.inset(0 if canvas.compact else margin, margin))
        bar = Cutter(month.top(Space.CONTROL, Space.TIGHT).inset(Space.TIGHT * canvas.compact, 0))
        self._turns[0].area, self._turns[1].area = bar.left(turn), bar.right(turn)
        self._month_name, self._weekdays = bar.rest, month.top(Space.WIDE)
        self._legend = month.bottom(_LEGEND - Space.TIGHT, Space.TIGHT).inset(Space.TIGHT, 0)
        first = self.day.replace(day=1)
        length = ((first + timedelta(31)).replace(day=1) - first).days
        weeks = -(-(first.weekday() + length) // 7)
        grid = month.rest.grid(7, weeks, 0 if canvas.compact else Space.HAIR + 2)
        cells = grid[first.weekday() :][:length]
        self.picker.area, self.picker.places = month.rest, dict(enumerate(cells, first.toordinal()))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme = canvas.theme
        canvas.panel(self._month)
        canvas.text(month_name(self.day), self._month_name, Type.SUBHEAD, align="center")
        for name, place in zip(WEEKDAYS, self._weekdays.columns(7, Space.HAIR + 2), strict=True):
            canvas.text(_(name), place, Type.CAPTION, theme.quiet, "center")
        signs: dict[str, Sign] = {
            _(spec.title): partial(_draw_token, index=index, solved=True)
            for index, spec in enumerate(self._specs)
        }
        draw_legend(canvas, self._legend, signs | {_("Streak"): partial(draw_star, earned=True)})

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

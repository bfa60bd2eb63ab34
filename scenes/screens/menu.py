"""The first screen. Each mode is one button, which says where the player is in it."""

from functools import partial
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import GAMES, MODES, ModeSpec, modes_of
from game.language import _, plural
from game.messages import move_count
from game.sessions import clock, progress
from game.sessions.progress import puzzle_to_play
from game.storage import queries
from scenes.framework.app import App
from scenes.framework.scheduler import Timer
from scenes.framework.screen import Screen
from scenes.screens.emblems import draw_emblem
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type
from sprites.widgets.controls import Button, place_row

_WIDEST = 1040
_ASIDE_WIDTH = 156
_MODES_HEIGHT = 3 * Space.LARGE_CONTROL + 2 * Space.TIGHT
_DATE_CHECK_SECONDS = 20


class _Progress(NamedTuple):
    latest: dict[ModeSpec, queries.Listing | None]
    stars: dict[ModeSpec, list[int]]
    streak: int
    solved_today: bool


def _read_progress(db: Connection) -> _Progress:
    today = clock.today()
    return _Progress(
        {spec: queries.latest(db, spec) for spec in MODES},
        {spec: progress.stars(db, spec) for spec in MODES if spec.puzzles},
        progress.streak(db),
        all(today.isoformat() in progress.days_solved(db, spec) for spec in MODES if spec.daily),
    )


def _whereabouts(spec: ModeSpec, standing: _Progress) -> str:
    saved, stars = standing.latest[spec], standing.stars.get(spec, [])
    under_way = saved if saved and saved.status == "playing" else None
    if under_way and under_way.daily:
        return f"{_('Continue')} · {_('Daily {date}', date=under_way.daily)}"
    if under_way and not under_way.puzzle:
        return (
            f"{_('Continue')} · {move_count(under_way.moves)}" if under_way.moves else _("Continue")
        )
    if not stars:
        return _(spec.tagline)
    earned = plural("{n} star", "{n} stars", sum(stars))
    number = under_way.puzzle if under_way else puzzle_to_play(stars, saved)
    if number is None:
        return _("All solved · {stars}", stars=earned)
    place = _("Puzzle {number} of {last}", number=number, last=spec.puzzles)
    return f"{place} · {earned if sum(stars) else _(spec.tagline)}"


class MenuScene(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._modes: dict[ModeSpec, Button] = {}
        self._asides: dict[ModeSpec, Button] = {}
        aside_keys = (f"f{number}" for number in count(2))
        for number, spec in enumerate(MODES, 1):
            enter = partial(self._enter, spec)
            self._modes[spec] = Button(_(spec.title), str(number), enter, detail=_(spec.tagline))
            if spec.puzzles:
                self._asides[spec] = Button(
                    _("Puzzles"), next(aside_keys), partial(self._list, spec)
                )
            elif spec.starts_at_once:
                self._asides[spec] = Button(
                    _("Customise"), next(aside_keys), partial(self._customise, spec)
                )
        self._daily = Button(_("Today's puzzles"), "d", lambda: app.router.calendar())
        self._others = [
            self._daily,
            Button(_("Enter a code"), "c", lambda: app.router.enter_code()),
            Button(_("Statistics"), "s", lambda: app.router.statistics()),
            Button(_("Options"), "o", lambda: app.router.options()),
            Button(_("Quit"), "q", app.quit),
        ]
        pairs = ((button, self._asides.get(spec)) for spec, button in self._modes.items())
        self.widgets = [*(button for pair in pairs for button in pair if button), *self._others]
        self._lead(MODES[0])
        self._date_check = Timer()

    def on_top(self) -> None:
        self._day = clock.today()
        self.scheduler.run(self.app.store.read(_read_progress), self._show)
        self._watch_the_date()

    def _watch_the_date(self) -> None:
        self._date_check.cancel()
        if self._day == clock.today():
            self._date_check = self.scheduler.after(_DATE_CHECK_SECONDS, self._watch_the_date)
        else:
            self.on_top()

    def _enter(self, spec: ModeSpec) -> None:
        self.app.router.enter(spec)

    def _list(self, spec: ModeSpec) -> None:
        self.app.router.puzzles(spec)

    def _customise(self, spec: ModeSpec) -> None:
        self.app.router.set_up(spec)

    def _lead(self, spec: ModeSpec) -> None:
        self.focus = self._modes[spec]
        for button in self._modes.values():
            button.primary = button is self.focus

    def _show(self, standing: _Progress) -> None:
        for spec, button in self._modes.items():
            button.detail = _whereabouts(spec, standing)
        if (last := queries.last_among(standing.latest)) and not self._modes[last].primary:
            self._lead(last)
        label = _("Today is solved") if standing.solved_today else _("Today's puzzles")
        streak = _("streak {days}", days=standing.streak)
        self._daily.label = f"{label} · {streak}" if standing.streak else label

    def layout(self, canvas: Canvas) -> None:
        area = canvas.area
        cut = Cutter(area.middle(min(_WIDEST, area.w - 2 * Space.WIDE), area.h - 2 * Space.WIDE))
        place_row(canvas, self._others, cut.bottom(Space.CONTROL, Space.WIDE))
        columns = cut.bottom(_MODES_HEIGHT, Space.TIGHT).columns(len(GAMES), Space.WIDE)
        self._headings = cut.bottom(Space.CONTROL, Space.WIDE).columns(len(GAMES), Space.WIDE)
        self._horizon = cut.rest.y2 - Space.LINE
        self._emblems = cut.bottom(190).columns(len(GAMES), 4 * Space.WIDE)
        self._title = cut.rest
        for game, column in zip(GAMES, columns, strict=True):
            self._place_modes(modes_of(game), column)

    def _place_modes(self, specs: list[ModeSpec], column: Area) -> None:
        """A mode with a second button has a row to itself; the rest share the last."""
        cut = Cutter(column)
        plain = [spec for spec in specs if spec not in self._asides]
        paired = [spec for spec in specs if spec in self._asides]
        last = cut.bottom(Space.LARGE_CONTROL if paired else column.h, Space.TIGHT)
        for spec, place in zip(plain, last.columns(len(plain), Space.TIGHT), strict=True):
            self._modes[spec].area = place
        for spec, row in zip(paired, cut.rest.rows(len(paired), Space.TIGHT), strict=True):
            self._asides[spec].area = row.right(_ASIDE_WIDTH)
            self._modes[spec].area = row.left(row.w - _ASIDE_WIDTH - Space.TIGHT)

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        draw_scenery(canvas, self._horizon, sunset=True)
        words = (
            ("Split", Type.TITLE, theme.text),
            (" & ", Style(64, "display"), theme.accent),
            ("Sink", Type.TITLE, theme.text),
        )
        width = sum(canvas.text_width(word, style) + 1 for word, style, _color in words)
        cut = Cutter(self._title.middle(width + Space.HAIR, self._title.h))
        for word, style, color in words:
            cut.left(canvas.text(word, cut.rest, style, color))
        for key, heading, place in zip(GAMES, self._headings, self._emblems, strict=True):
            draw_emblem(canvas, key, place)
            row = Cutter(heading)
            row.left(canvas.text(_(GAMES[key].title), heading, Type.HEADING), Space.GAP)
            canvas.text(
                _(GAMES[key].tagline), row.rest.move(0, 4), color=theme.quiet, align="right"
            )

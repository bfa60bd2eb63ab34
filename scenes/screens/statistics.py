"""How the player has done in each mode, and the list of their games."""

from datetime import datetime
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple, cast

from game.catalog import MODES, Best, ModeSpec
from game.language import _, grouped
from game.messages import percent
from game.sessions import progress
from game.sessions.statistics import MEASURES, Measure, Statistics, summarise
from game.storage import queries
from scenes.framework.app import App
from scenes.framework.page import Figure, Page, draw_figure
from scenes.framework.scheduler import Job
from scenes.screens.emblems import draw_emblem
from sprites.harbour.stars import draw_stars
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.chart import TREND_SPAN, Bar, draw_graph
from sprites.widgets.controls import Button, Choice
from sprites.widgets.scrolling import ListView
from sprites.widgets.widget import Widget

_RECENT = 24
_PAGE = 100
_BESTS_IN_VIEW = 3
_GAMES_ON_A_PHONE = 4
_HEADING = 40
_DAY = 86_400
"""Windows cannot tell the date of a moment that is earlier than this."""


class ModeReport(NamedTuple):
    """All that the screen shows of one mode."""

    spec: ModeSpec
    measure: Measure
    totals: Statistics
    recent: list[queries.Result]
    stars: list[int]
    first_page: list[queries.Listing]


def read_report(db: Connection, spec: ModeSpec | None = None) -> ModeReport:
    """With no `spec`, of the mode played last."""
    spec = spec or queries.last_mode(db, [each for each in MODES if each.best]) or MODES[0]
    results, measure = queries.results(db, spec), MEASURES[cast(Best, spec.best)]
    totals = summarise(results, measure)
    return ModeReport(
        spec,
        measure,
        totals,
        results[-_RECENT:],
        progress.stars(db, spec),
        queries.listings(db, spec, 0, _PAGE),
    )


class StatisticsScene(Page):
    def __init__(self, app: App, report: ModeReport) -> None:
        super().__init__(app, _("Progress"), back=_("Menu"))
        self._tabs = Choice(
            {spec: spec.full_title for spec in MODES if spec.best}, report.spec, self._load
        )
        self._play = Button(
            _("Play"), "enter", lambda: app.router.enter(self.report.spec), primary=True
        )
        self.focus, self._tabs.name = self._tabs, _("Mode")
        self._paging = self._counting = Job()
        self._show(report)

    def _load(self, spec: ModeSpec) -> None:
        self.scheduler.run(self.app.store.read(read_report, spec), self._show)

    def _show(self, report: ModeReport) -> None:
        self.report, totals = report, report.totals
        won = (
            f"{grouped(totals.won)} ({percent(totals.won / totals.played)})"
            if totals.played
            else "0"
        )
        self._figures = [
            Figure(
                _("Free games") if report.stars else _("Played"),
                grouped(totals.played),
            ),
            Figure(_("Wins"), won),
            Figure(_("Wins in a row"), grouped(totals.streak)),
            Figure(_("Most in a row"), grouped(totals.longest_streak)),
        ]
        if any(report.stars) and not totals.played:  # numbered puzzles are in no win rate
            self._figures.clear()
        if totals.accuracy is not None:
            self._figures.append(Figure(_("Shot accuracy"), percent(totals.accuracy)))
        if report.stars:
            solved = f"{sum(map(bool, report.stars))} / {len(report.stars)}"
            self._figures.append(Figure(_("Puzzles"), solved))
            self._figures.append(
                Figure(_("Stars"), f"{sum(report.stars)} / {3 * len(report.stars)}")
            )
        self._pages = {0: report.first_page}
        self._paging.cancel()
        self._counting.cancel()
        self._games = ListView(
            len(report.first_page),
            self._draw_game,
            self._open,
            lambda index: ", ".join(self._game_words(index)),
        )
        if len(report.first_page) == _PAGE:  # only the scroll bar waits for the rest to be counted
            counting = self.app.store.read(queries.count_games, report.spec)
            self._counting = self.scheduler.run(
                counting, partial(setattr, self._games.scroll, "total")
            )
        self._best_rows = list(totals.bests.items())
        self._bests = ListView(
            len(self._best_rows),
            self._draw_best,
            lambda index: None,
            lambda index: ", ".join(self._best_words(index)),
        )
        self._games.name, self._bests.name = _("Games"), _(report.measure.title)

    def _listing(self, index: int) -> queries.Listing | None:
        page, place = divmod(index, _PAGE)
        listings = self._pages.get(page, [])
        return listings[place] if place < len(listings) else None

    def _open(self, index: int) -> None:
        if listing := self._listing(index):
            self.app.router.resume(listing.line)

    def refresh(self) -> None:
        lists: list[Widget] = [view for view in (self._games, self._bests) if view.scroll.total]
        self.widgets = [self._tabs, *(lists or [self._play]), self.back_button]
        first = self._games.scroll.first
        missing = {index // _PAGE for index in (first, first + _RECENT)} - self._pages.keys()
        if missing and not self._paging.pending:
            page = min(missing)
            work = self.app.store.read(queries.listings, self.report.spec, page * _PAGE, _PAGE)
            self._paging = self.scheduler.run(work, partial(self._pages.__setitem__, page))

    def layout(self, canvas: Canvas) -> None:
        cut = self.begin_column(canvas) if canvas.compact else Cutter(self.place_header(canvas))
        self._tabs.area = cut.top(Space.CONTROL, Space.SNUG)
        self._empty = (
            cut.rest.top(200 if canvas.low else 380)
            if canvas.compact
            else cut.rest.middle(520, 420)
        )
        self._play.area = self._empty.bottom(Space.LARGE_CONTROL).middle(240, Space.LARGE_CONTROL)
        if self._play in self.widgets:
            cut.top(self._empty.h)
        else:
            self._place_sections(canvas, cut)
        if canvas.compact:
            self.column.end(cut)

    def _place_sections(self, canvas: Canvas, cut: Cutter) -> None:
        rows, games = -(-len(self._figures) // 2) if canvas.compact else 1, self._games.scroll.total
        self._figures_area = cut.top(52 * rows + Space.LINE + 2, Space.SNUG)
        self._figure_places = self._figures_area.inset(Space.TIGHT).grid(
            2 if canvas.compact else max(1, len(self._figures)), max(1, rows)
        )
        if canvas.compact:
            self._chart, lists = cut.top(300, Space.SNUG), cut
        else:
            self._chart, right = cut.rest.columns(2, Space.SNUG)
            lists = Cutter(right)
        if self._best_rows:
            height = _section_height(canvas, min(_BESTS_IN_VIEW, len(self._best_rows)))
            self._bests_area = lists.top(height, Space.SNUG)
            self._bests.place(_under_heading(self._bests_area), canvas)
        height = _section_height(canvas, min(games, _GAMES_ON_A_PHONE) if canvas.compact else games)
        self._games_area = lists.top(min(height, lists.rest.h))
        self._games.place(_under_heading(self._games_area), canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        report = self.report
        if not (report.first_page or self._best_rows):
            if not canvas.low:
                draw_emblem(canvas, report.spec.game, self._empty.top(200))
            words = _(
                "Nothing yet. Your results, your bests and every game that you start will be here."
            )
            canvas.paragraph(words, self._empty.bottom(170).top(100), Type.LEAD, align="center")
            return
        canvas.panel(self._figures_area)
        for figure, place in zip(self._figures, self._figure_places, strict=False):
            draw_figure(canvas, place, figure)
        self._draw_chart(canvas)
        if self._best_rows:
            _draw_section(canvas, self._bests_area, _(report.measure.title), "")
        _draw_section(canvas, self._games_area, _("Games"), _("pick one to open it"))

    def _draw_chart(self, canvas: Canvas) -> None:
        report, plot = self.report, _under_heading(self._chart)
        if report.recent:
            note = _("line: mean of {games} games · × lost", games=TREND_SPAN)
            _draw_section(
                canvas,
                self._chart,
                _("{quantity}, game by game", quantity=_(report.measure.quantity)),
                note,
            )
            bars = [Bar(report.measure.of(result), bad=not result.won) for result in report.recent]
            draw_graph(
                canvas,
                plot,
                bars,
                report.totals.played - len(bars) + 1,
                report.measure.text,
            )
        elif any(report.stars):
            _draw_section(canvas, self._chart, _("Stars, puzzle by puzzle"), "")
            for number, place in enumerate(
                plot.grid(
                    across := 4 if canvas.compact else 6, len(report.stars) // across, Space.HAIR
                ),
                1,
            ):
                canvas.box(place, canvas.theme.slot, Space.TIGHT)
                cut = Cutter(place.inset(Space.HAIR))
                canvas.text(
                    str(number), cut.left(Space.LINE), Type.CAPTION, canvas.theme.quiet, "center"
                )
                draw_stars(
                    canvas,
                    cut.rest.middle(cut.rest.w, min(20, cut.rest.w / 3)),
                    report.stars[number - 1],
                )
        else:
            draw_emblem(canvas, report.spec.game, plot.top(plot.h * 0.55))
            canvas.paragraph(
                _("Finish a game to start the chart."),
                plot.bottom(plot.h * 0.32),
                Type.LEAD,
                align="center",
            )

    def _best_words(self, index: int) -> tuple[str, str]:
        setup, best = self._best_rows[index]
        return self.report.spec.setup_label(setup), self.report.measure.text(best)

    def _draw_best(self, canvas: Canvas, index: int, row: Area) -> None:
        (setup, best), cut = self._best_words(index), Cutter(row)
        cut.right(canvas.text(best, row, Type.LABEL, canvas.theme.accent, "right"), Space.TIGHT)
        canvas.paragraph(
            setup, cut.rest, Type.CAPTION if canvas.compact else Type.BODY, middle=True
        )

    def _game_words(self, index: int) -> tuple[str, str, str]:
        """How it stands, what it is, and when it was played."""
        if not (listing := self._listing(index)):
            return "…", "", ""
        if listing.puzzle:
            name = _("Puzzle {number}", number=listing.puzzle)
        elif listing.daily:
            name = _("Daily {date}", date=listing.daily)
        else:
            name = self.report.spec.setup_label(listing.setup)
        when = datetime.fromtimestamp(max(_DAY, listing.updated / 1e9))
        return (
            {"won": _("Won"), "lost": _("Lost")}.get(listing.status, _("Open")),
            name,
            f"{when:%Y-%m-%d}",
        )

    def _draw_game(self, canvas: Canvas, index: int, row: Area) -> None:
        if not (listing := self._listing(index)):
            return
        theme, (word, name, when) = canvas.theme, self._game_words(index)
        color = {"won": theme.good, "lost": theme.bad}.get(listing.status, theme.accent)
        cut = Cutter(row.top(row.h / 2).move(0, 2) if canvas.compact else row)
        canvas.text(word, cut.left(78, Space.HAIR), Type.KEY, color)
        canvas.text(when, cut.right(84, Space.TIGHT), Type.CAPTION, theme.quiet, "right")
        canvas.text(
            name, row.bottom(row.h / 2).move(0, -2) if canvas.compact else cut.rest, Type.CAPTION
        )


def _section_height(canvas: Canvas, rows: int) -> float:
    return _HEADING + rows * ListView.pitch(canvas) + 2 * Space.SNUG + 1


def _under_heading(section: Area) -> Area:
    inner = section.inset(Space.GAP, Space.SNUG)
    return inner.bottom(inner.h - _HEADING)


def _draw_section(canvas: Canvas, area: Area, title: str, note: str) -> None:
    canvas.panel(area)
    cut = Cutter(area.inset(Space.GAP + 2, Space.SNUG).top(_HEADING - Space.TIGHT))
    if canvas.compact:
        canvas.text(title, cut.rest, Type.LABEL)
        return
    cut.left(canvas.text(title, cut.rest.left(cut.rest.w * 0.6), Type.SUBHEAD), Space.SNUG)
    canvas.paragraph(note, cut.rest, Type.CAPTION, canvas.theme.quiet, "right", middle=True)

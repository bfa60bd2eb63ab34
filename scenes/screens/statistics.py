"""Behind Progress: each mode's table and graph, and the list of its games."""

from functools import partial
from sqlite3 import Connection
from typing import NamedTuple, cast

from game.catalog import MODES, Best, ModeSpec
from game.language import _, grouped, plural
from game.messages import percent
from game.progress import overview, queries
from game.progress.estimate import PIPS, Standing
from game.progress.facts import Result
from game.progress.lines import Line
from game.progress.statistics import MEASURES, Measure, Statistics, summarise
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.framework.scheduler import Job
from scenes.screens.emblems import draw_emblem
from scenes.screens.sections import date_of, draw_section, section_height, under_heading
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.chart import TREND_SPAN, Bar, draw_course, draw_graph
from sprites.widgets.controls import Button, Choice
from sprites.widgets.figures import Figure, draw_figure
from sprites.widgets.scrolling import ListView
from sprites.widgets.widget import Widget

_RECENT = 24
_PAGE = 100
_BESTS_IN_VIEW = 3
_GAMES_ON_A_PHONE = 4


class ModeReport(NamedTuple):
    """All that the screen shows of one mode."""

    spec: ModeSpec
    measure: Measure
    totals: Statistics
    recent: list[Result]
    first_page: list[Line]
    puzzles: overview.Totals | None
    course: list[Standing]
    """Of a mode that has a rank, as are `puzzles`."""


def read_report(db: Connection, spec: ModeSpec | None = None) -> ModeReport:
    """With no `spec`, of the mode played last."""
    spec = spec or queries.last_mode(db, [each for each in MODES if each.best]) or MODES[0]
    results, measure = queries.results(db, spec), MEASURES[cast(Best, spec.best)]
    return ModeReport(
        spec,
        measure,
        summarise(results, measure),
        results[-_RECENT:],
        queries.listings(db, spec, 0, _PAGE),
        overview.totals(db, spec) if spec.ranked else None,
        overview.course(db, spec) if spec.ranked else [],
    )


def _figures_of(report: ModeReport) -> list[Figure]:
    totals = report.totals
    if puzzles := report.puzzles:
        return [
            Figure(_("Solved"), grouped(puzzles.solved)),
            Figure(_("All stars"), grouped(puzzles.stars)),
            Figure(_("With a hint"), grouped(puzzles.hinted)),
            Figure(_("Hardest with ★★★"), str(puzzles.hardest or "–")),
        ]
    played = Figure(_("Played"), grouped(totals.played))
    if not report.measure.has_wins:
        return [played, Figure(_("Best"), grouped(max(totals.bests.values(), default=0)))]
    share = f" ({percent(totals.won / totals.played)})" if totals.played else ""
    figures = [
        played,
        Figure(_("Wins"), grouped(totals.won) + share),
        Figure(_("Wins in a row"), grouped(totals.streak)),
        Figure(_("Most in a row"), grouped(totals.longest_streak)),
    ]
    if totals.accuracy is not None:
        figures.append(Figure(_("Shot accuracy"), percent(totals.accuracy)))
    return figures


class StatisticsScene(Page):
    def __init__(self, app: App, report: ModeReport) -> None:
        super().__init__(app, _("All games"))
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
        self.report, self._figures = report, _figures_of(report)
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
        self._best_rows = list(report.totals.bests.items())
        self._bests = ListView(
            len(self._best_rows),
            self._draw_best,
            lambda index: None,
            lambda index: ", ".join(self._best_words(index)),
        )
        self._games.name, self._bests.name = _("Games"), _(report.measure.title)

    def _listing(self, index: int) -> Line | None:
        page, place = divmod(index, _PAGE)
        listings = self._pages.get(page, [])
        return listings[place] if place < len(listings) else None

    def _open(self, index: int) -> None:
        if listing := self._listing(index):
            self.app.router.resume(listing.sitting)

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
            cut.rest.top(170 if canvas.low else 380)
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
            self._graph, lists = cut.top(280, Space.SNUG), cut
        else:
            self._graph, right = cut.rest.columns(2, Space.SNUG)
            lists = Cutter(right)
        if self._best_rows:
            height = section_height(canvas, min(_BESTS_IN_VIEW, len(self._best_rows)))
            self._bests_area = lists.top(height, Space.SNUG)
            self._bests.place(under_heading(self._bests_area), canvas)
        height = section_height(canvas, min(games, _GAMES_ON_A_PHONE) if canvas.compact else games)
        self._games_area = lists.top(min(height, lists.rest.h))
        self._games.place(under_heading(self._games_area), canvas)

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
        (self._draw_course if report.course[1:] else self._draw_chart)(canvas, self._graph)
        if self._best_rows:
            draw_section(canvas, self._bests_area, _(report.measure.title), "")
        draw_section(canvas, self._games_area, _("Games"), _("pick one to open it"))

    def _draw_chart(self, canvas: Canvas, area: Area) -> None:
        report, plot = self.report, under_heading(area)
        if report.recent:
            note = _("line: mean of {games} games · × lost", games=TREND_SPAN)
            draw_section(
                canvas,
                area,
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
        else:
            draw_emblem(canvas, report.spec.game, plot.top(plot.h * 0.55))
            canvas.paragraph(
                _("Finish a game to start the chart."),
                plot.bottom(plot.h * 0.32),
                Type.LEAD,
                align="center",
            )

    def _draw_course(self, canvas: Canvas, area: Area) -> None:
        course, plot = self.report.course, under_heading(area)
        draw_section(canvas, area, _("Rank over time"))
        ranks = [standing.rank for standing in course]
        spoken = _(
            "From rank {first} to rank {last}; the highest was {best}.",
            first=ranks[0],
            last=ranks[-1],
            best=max(ranks),
        )
        ends = plural("{n} puzzle ago", "{n} puzzles ago", len(course) - 1), _("Now")
        with canvas.told_as("text", spoken, plot):
            draw_course(canvas, plot, [rank + pips / PIPS for rank, pips in course], ends)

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
        won = _("Won") if self.report.measure.has_wins else _("Ended")
        return (
            {"won": won, "lost": _("Lost")}.get(listing.status, _("Open")),
            name,
            str(date_of(listing.updated)),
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
